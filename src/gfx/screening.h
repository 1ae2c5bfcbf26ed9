/* Turns a canvas into cells, with whatever colours and glyphs the terminal has. */
#ifndef GFX_SCREENING_H
#define GFX_SCREENING_H

#include "gfx/cells.h"

typedef enum { GLYPHS_AUTO, GLYPHS_BLOCKS, GLYPHS_ASCII } Glyphs;

/* What a terminal can show. Neither field is "auto" here. */
typedef struct {
    Colors colors;
    Glyphs glyphs;
    Backdrop backdrop;
} Look;

typedef struct {
    Look look;
    Palette palette;
    Canvas held;   /* each pixel as it was when it last changed enough to matter */
    Cells picture; /* made from those, and so only where they change */
    bool stale;
} Screening;

Screening *screening_create(Look look);
void screening_destroy(Screening *screening);
void screening_set_look(Screening *screening, Look look);

/*
 * The canvas must be twice as tall as the cells. A pixel that has barely changed since the last
 * call keeps its colour, so that it cannot flicker between two near inks and waste bytes.
 */
void screening_apply(Screening *screening, const Canvas *canvas, Cells *cells);

#endif
