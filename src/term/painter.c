#include "term/painter.h"

#include <string.h>

Painter painter_new(PainterKind kind)
{
    return (Painter){.kind = kind, .stale = true};
}

void painter_free(Painter *painter)
{
    cells_free(&painter->shown);
}

static void start_afresh(Painter *painter, Size size, Buffer *out)
{
    cells_resize(&painter->shown, size);
    for (int i = 0; i < size.columns * size.rows; i++)
        painter->shown.cells[i] = (Cell){.fore = INK_DEFAULT, .back = INK_DEFAULT};
    painter->stale = false;
    painter->next_row = 0;
    if (painter->kind == PAINTER_FAST)
        fast_clear(painter, out);
    else
        curses_clear(out);
}

/* Gives the bytes that it takes. */
static size_t paint_row(Painter *painter, const Cells *cells, int row, Buffer *out)
{
    const size_t before = out->length;
    size_t bytes = 0;
    if (painter->kind == PAINTER_FAST) {
        fast_paint_row(painter, cells, row, out);
        bytes = out->length - before;
    } else {
        bytes = curses_paint_row(painter, cells, row);
    }
    memcpy(cells_row(&painter->shown, row), cells_row(cells, row),
           (size_t)cells->size.columns * sizeof(Cell));
    painter->shown.urgent[row] = cells->urgent[row];
    return bytes;
}

static bool differs(const Painter *painter, const Cells *cells, int row)
{
    return memcmp(cells_row(&painter->shown, row), cells_row(cells, row),
                  (size_t)cells->size.columns * sizeof(Cell)) != 0;
}

/* True if text has come, gone or changed: a key or a drag is waiting to be seen. */
static bool text_differs(const Painter *painter, const Cells *cells, int row)
{
    const Cell *old = cells_row(&painter->shown, row);
    const Cell *new = cells_row(cells, row);
    if (!cells->urgent[row] && !painter->shown.urgent[row])
        return false;
    for (int x = 0; x < cells->size.columns; x++)
        if (old[x].glyph != new[x].glyph)
            return true;
    return false;
}

bool painter_paint(Painter *painter, const Cells *cells, size_t budget, Buffer *out)
{
    const Size size = cells->size;
    if (painter->stale || size.columns != painter->shown.size.columns ||
        size.rows != painter->shown.size.rows)
        start_afresh(painter, size, out);

    size_t spent = 0;
    for (int row = 0; row < size.rows && spent < budget / 2; row++)
        if (text_differs(painter, cells, row))
            spent += paint_row(painter, cells, row, out);

    bool complete = true;
    const int first = painter->next_row;
    painter->next_row = 0;
    for (int i = 0, painted = 0; i < size.rows && complete; i++) {
        const int row = (first + i) % size.rows;
        if (!differs(painter, cells, row))
            continue;
        complete = painted++ == 0 || spent < budget;
        if (complete)
            spent += paint_row(painter, cells, row, out);
        else
            painter->next_row = row;
    }
    if (painter->kind == PAINTER_CURSES)
        curses_flush(out);
    return complete;
}
