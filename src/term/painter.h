/* Painters turn cells into the bytes that change the screen to match. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/buffer.h"
#include "gfx/pen.h"

typedef enum { PAINTER_AUTO, PAINTER_CURSES, PAINTER_FAST } PainterKind;

typedef struct {
    PainterKind kind;
    Cells shown;  /* what the terminal has, once it is not stale */
    bool stale;   /* the screen may hold anything */
    int next_row; /* to go first, after a frame that was cut short */

    /* The fast painter's idea of the terminal. */
    Pen pen;
    int cursor_row, cursor_column; /* the row is -1 if unknown */
} Painter;

/* The curses painter needs an open screen. */
Painter painter_new(PainterKind kind);
void painter_free(Painter *painter);

/*
 * Adds to `out` what brings the screen up to date, stopping at the end of a row once `budget` bytes
 * are used. True if the screen is then complete.
 */
bool painter_paint(Painter *painter, const Cells *cells, size_t budget, Buffer *out);

/* For painter.c: each painter's way to clear the screen, and to send a row. */
void fast_clear(Painter *painter, Buffer *out);
void fast_paint_row(Painter *painter, const Cells *cells, int row, Buffer *out);

void curses_clear(Buffer *out);
/* Gives a guess at the bytes that curses_flush() will send for it. */
size_t curses_paint_row(const Painter *painter, const Cells *cells, int row);
void curses_flush(Buffer *out);

#endif
