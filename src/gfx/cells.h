/* A terminal's screen: what painters send and exporters write. */
#ifndef GFX_CELLS_H
#define GFX_CELLS_H

#include "gfx/canvas.h"
#include "gfx/palette.h"

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

typedef enum { STYLE_PLAIN = 0, STYLE_BOLD = 1, STYLE_REVERSE = 2 } Style;

/*
 * A cell is two pixels (glyph 0) or a character. Pixels leave the painter free to choose whichever
 * of space, upper half, lower half and full block is cheapest to send.
 */
typedef struct {
    Ink fore; /* or the upper pixel; there, INK_DEFAULT is the terminal's background */
    Ink back; /* or the lower pixel */
    uint16_t glyph;
    uint16_t style;
} Cell;

typedef struct {
    Size size;
    Cell *cells;
    bool urgent[MAX_ROWS]; /* rows with tools on them, which a slow link is sent first */
} Cells;

/* All zeros is a screen that is ready for this. */
void cells_resize(Cells *cells, Size size);
void cells_free(Cells *cells);

static inline Cell *cells_row(const Cells *cells, int row)
{
    return &cells->cells[row * cells->size.columns];
}

static inline bool cell_equal(const Cell *a, const Cell *b)
{
    return ((a->fore ^ b->fore) | (a->back ^ b->back) | (Ink)(a->glyph ^ b->glyph) |
            (Ink)(a->style ^ b->style)) == 0;
}

/* The plain way to show a cell as a character. */
static inline Cell cell_as_character(Cell cell)
{
    if (cell.glyph)
        return cell;
    if (cell.fore == cell.back)
        return (Cell){INK_DEFAULT, cell.back, ' ', STYLE_PLAIN};
    if (cell.fore == INK_DEFAULT)
        return (Cell){cell.back, INK_DEFAULT, LOWER_HALF, STYLE_PLAIN};
    return (Cell){cell.fore, cell.back, UPPER_HALF, STYLE_PLAIN};
}

#endif
