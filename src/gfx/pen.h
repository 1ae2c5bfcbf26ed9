/* Cells as ECMA-48 text, sending only the colours that change. */
#ifndef GFX_PEN_H
#define GFX_PEN_H

#include "gfx/cells.h"

/* What the terminal will draw the next character with. */
typedef struct {
    Ink fore, back;
    uint16_t style;
} Pen;

/* As it is after "CSI m". */
#define PEN_PLAIN ((Pen){INK_DEFAULT, INK_DEFAULT, STYLE_PLAIN})

/* The most that one cell takes. */
enum { PEN_MOST_BYTES = 64 };

/* These write at `out`, and give the end of what they wrote. */
char *pen_number(char *out, unsigned number);

/* `next` is the cell that will follow, or NULL; it settles ties. */
char *pen_draw(Pen *pen, char *out, const Cell *cell, const Cell *next);

#endif
