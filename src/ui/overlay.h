/* Text over the picture. */
#ifndef UI_OVERLAY_H
#define UI_OVERLAY_H

#include "gfx/screening.h"
#include "ui/event.h"

typedef struct {
    Cells *cells;
    Screening *screening;
} Overlay;

typedef struct {
    Rgb fore, back;
    Style style;
    bool highlight; /* without colours, it is shown in reverse */
} Tone;

enum {
    UI_GROUND = 0x1c1c1c,
    UI_TEXT = 0xd0d0d0,
    UI_FAINT = 0xb2b2b2,
    UI_ACCENT = 0xffd75f,
    UI_CURSOR = 0x2040c0,
    UI_WARNING = 0xff8787,
};

bool overlay_has_color(Overlay overlay);

/* The cells that text takes. */
int overlay_width(const char *text);

/* Writes at most `width` cells and gives how many. What cannot be shown in one cell becomes '?'. */
int overlay_text(Overlay overlay, Spot spot, int width, Tone tone, const char *text);
void overlay_fill(Overlay overlay, Spot spot, int width, Tone tone);

/* One character on the picture's own colour, light or dark so that it shows. */
void overlay_mark(Overlay overlay, Spot spot, char glyph);

#endif
