/* Painters turn cells into the bytes that change the screen to match. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/buffer.h"
#include "gfx/pen.h"

typedef enum { PAINTER_AUTO, PAINTER_CURSES, PAINTER_FAST } PainterKind;

/* A cell that is to be sent. */
typedef struct {
    uint16_t row, column;
    uint16_t keys[2]; /* for the fast painter to sort by */
} Touch;

typedef struct {
    PainterKind kind;
    Cells shown;        /* what the terminal has, once it is not stale */
    bool stale;         /* the screen may hold anything */
    int next_row;       /* to go first, after a frame that was cut short */
    double bytes_a_run; /* of like cells, in the last frame */
    Touch *touches;     /* of the frame in hand, whose cells are already in `shown` */
    int touch_count;

    /* The fast painter's. */
    Touch *spare;
    Pen pen;
    int cursor_row, cursor_column; /* the row is -1 if unknown */
} Painter;

/* The curses painter needs an open screen. */
Painter painter_new(PainterKind kind);
void painter_free(Painter *painter);

/*
 * Adds to `out` what brings the screen up to date, stopping at the end of a row once about `budget`
 * bytes are used. True if the screen is then complete.
 */
bool painter_paint(Painter *painter, const Cells *cells, size_t budget, Buffer *out);

/* For painter.c: each painter's way to clear the screen, and to send the touches. */
void fast_clear(Painter *painter, Buffer *out);
void fast_send(Painter *painter, Buffer *out);
void curses_clear(Painter *painter, Buffer *out);
void curses_send(Painter *painter, Buffer *out);

static inline const Cell *painter_cell(const Painter *painter, Touch touch)
{
    return &cells_row(&painter->shown, touch.row)[touch.column];
}

#endif
