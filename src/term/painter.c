/* Which cells a frame sends. How they are sent is each painter's business. */
#include "term/painter.h"

#include <string.h>

#include "base/alloc.h"

enum { FIRST_BYTES_A_RUN = 20 };

Painter painter_new(PainterKind kind)
{
    return (Painter){.kind = kind, .stale = true, .bytes_a_run = FIRST_BYTES_A_RUN};
}

void painter_free(Painter *painter)
{
    cells_free(&painter->shown);
    free(painter->touches);
    free(painter->spare);
}

static void start_afresh(Painter *painter, Size size, Buffer *out)
{
    cells_resize(&painter->shown, size);
    for (int i = 0; i < size.columns * size.rows; i++)
        painter->shown.cells[i] = (Cell){.fore = INK_DEFAULT, .back = INK_DEFAULT};
    RENEW(painter->touches, size.columns * size.rows + 1);
    painter->stale = false;
    painter->next_row = 0;
    (painter->kind == PAINTER_FAST ? fast_clear : curses_clear)(painter, out);
}

/* Adds a row's changes to the frame. Gives how many runs of like cells they make. */
static int touch_row(Painter *painter, const Cells *cells, int row)
{
    const Cell *new = cells_row(cells, row);
    Cell *old = cells_row(&painter->shown, row);
    Touch *touches = &painter->touches[painter->touch_count];

    /* Without branching: which cells change is too random to predict. */
    int count = 0;
    for (int x = 0; x < cells->size.columns; x++) {
        touches[count] = (Touch){(uint16_t)row, (uint16_t)x};
        count += !cell_equal(&new[x], &old[x]);
    }
    int runs = 0;
    for (int i = 0, last = -2; i < count; last = touches[i++].column) {
        const int x = touches[i].column;
        runs += x != last + 1 || !cell_equal(&new[x], &new[last]);
        old[x] = new[x];
    }
    painter->touch_count += count;
    painter->shown.urgent[row] = cells->urgent[row];
    return runs;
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

static double likely_bytes(const Painter *painter, int runs)
{
    return painter->touch_count + runs * painter->bytes_a_run;
}

bool painter_paint(Painter *painter, const Cells *cells, size_t budget, Buffer *out)
{
    const Size size = cells->size;
    if (painter->stale || size.columns != painter->shown.size.columns ||
        size.rows != painter->shown.size.rows)
        start_afresh(painter, size, out);

    int runs = 0;
    painter->touch_count = 0;
    for (int row = 0; row < size.rows && likely_bytes(painter, runs) < (double)budget / 2; row++)
        if (text_differs(painter, cells, row))
            runs += touch_row(painter, cells, row);

    bool complete = true;
    const int first = painter->next_row;
    painter->next_row = 0;
    for (int i = 0, touched = 0; i < size.rows && complete; i++) {
        const int row = (first + i) % size.rows;
        if (!differs(painter, cells, row))
            continue;
        complete = touched++ == 0 || likely_bytes(painter, runs) < (double)budget;
        if (complete)
            runs += touch_row(painter, cells, row);
        else
            painter->next_row = row;
    }

    const size_t before = out->length;
    (painter->kind == PAINTER_FAST ? fast_send : curses_send)(painter, out);
    if (runs > 0)
        painter->bytes_a_run =
            fmax((double)(out->length - before) - painter->touch_count, 0) / runs;
    return complete;
}
