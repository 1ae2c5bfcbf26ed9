/* The embedded font: pen strokes, so that it scales, turns and has a normal everywhere. */
#ifndef GFX_FONT_H
#define GFX_FONT_H

#include "base/vec.h"

/*
 * Font units, with y up from the baseline. Strokes run between whole units, so text whose unit is
 * a whole number of pixels is crisp.
 */
enum {
    FONT_CAPITAL = 6, /* from the baseline's stroke to a capital's top stroke */
    FONT_DESCENT = 2,
    FONT_GAP = 2, /* between the strokes of neighbouring letters */
    FONT_MOST_STROKES = 48,
    FONT_PLACEHOLDER = 0x7f, /* stands for any character that the font lacks */
};

typedef struct {
    Vec from, to;
} Stroke;

typedef struct {
    int width; /* from its leftmost stroke to its rightmost */
    int stroke_count;
    Stroke strokes[FONT_MOST_STROKES];
} Letter;

/* Respells UTF-8 text in the font's characters: printable ASCII and FONT_PLACEHOLDER. */
void font_spell(const char *text, char *spelling, int size);

void font_letter(char character, Letter *letter);
int font_width(const char *spelling);

#endif
