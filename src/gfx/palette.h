/* The colours that a terminal has, and the nearest of them to any other. */
#ifndef GFX_PALETTE_H
#define GFX_PALETTE_H

#include "gfx/color.h"

typedef enum { COLORS_AUTO, COLORS_TRUE, COLORS_256, COLORS_16, COLORS_8, COLORS_NONE } Colors;

/* A colour as the terminal names it: a palette index, INK_DEFAULT, or INK_TRUE with an Rgb. */
typedef uint32_t Ink;

enum { PALETTE_SIZE = 256, INK_DEFAULT = PALETTE_SIZE, INK_TRUE = 1 << 24 };

/* What shows where the canvas is empty. */
typedef struct {
    Rgb rgb;      /* its colour, as far as is known */
    bool painted; /* false if it is the terminal's own */
} Backdrop;

enum { PALETTE_TABLE_SIZE = 1 << 15 };

typedef struct {
    Colors colors;
    Backdrop backdrop;
    Ink background;
    int count; /* of candidates; the first is the background */
    Ink inks[PALETTE_SIZE];
    float lightness[PALETTE_SIZE], green_red[PALETTE_SIZE], blue_yellow[PALETTE_SIZE];
    uint16_t table[PALETTE_TABLE_SIZE]; /* by five bits a channel: ink + 1, or 0 until needed */
} Palette;

void palette_init(Palette *palette, Colors colors, Backdrop backdrop);

/* For palette_ink(): those that are not in the table. */
Ink palette_find(Palette *palette, Rgb pixel, uint32_t key);

/* The ink for a canvas pixel, seen over the backdrop. */
INLINE Ink palette_ink(Palette *palette, Rgb pixel)
{
    const uint32_t key = (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x03e0) | (pixel >> 3 & 0x001f);
    return palette->table[key] ? palette->table[key] - 1U : palette_find(palette, pixel, key);
}

/* What an ink looks like in xterm's default palette, on black. */
Rgb ink_rgb(Ink ink);

#endif
