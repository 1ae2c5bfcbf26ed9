/* The fast painter: changed cells only, with the pen's colours kept from one to the next. */
#include "term/painter.h"

enum { MOST_MOVE_BYTES = 16, SHORTEST_JUMP = 3 };

void fast_clear(Painter *painter, Buffer *out)
{
    buffer_add_text(out, "\033[0m\033[H\033[2J");
    painter->pen = PEN_PLAIN;
    painter->cursor_row = painter->cursor_column = 0;
}

/* True if spaces would leave these cells as they are. */
static bool are_blank(const Pen *pen, const Cell *cells, int count)
{
    bool blank = pen->style == STYLE_PLAIN;
    for (int i = 0; blank && i < count; i++)
        blank = !cells[i].glyph && cells[i].fore == pen->back && cells[i].back == pen->back;
    return blank;
}

static char *move(const Painter *painter, char *out, const Cell *cells, int row, int column)
{
    const int gap = column - painter->cursor_column;
    const bool onward = row == painter->cursor_row && gap >= 0;
    if (onward && gap <= SHORTEST_JUMP && are_blank(&painter->pen, &cells[column - gap], gap)) {
        for (int i = 0; i < gap; i++)
            *out++ = ' ';
        return out;
    }
    *out++ = '\033';
    *out++ = '[';
    if (onward) {
        out = gap > 1 ? pen_number(out, (unsigned)gap) : out;
        *out++ = 'C';
        return out;
    }
    out = pen_number(out, (unsigned)row + 1);
    if (column > 0) {
        *out++ = ';';
        out = pen_number(out, (unsigned)column + 1);
    }
    *out++ = 'H';
    return out;
}

void fast_paint_row(Painter *painter, const Cells *cells, int row, Buffer *out)
{
    const int columns = cells->size.columns;
    const Cell *new = cells_row(cells, row);
    const Cell *old = cells_row(&painter->shown, row);

    /* Listed first, without branching: which cells change is too random to predict. */
    int changed[MAX_COLUMNS];
    int count = 0;
    for (int x = 0; x < columns; x++) {
        changed[count] = x;
        count += !cell_equal(&new[x], &old[x]);
    }

    char *end = buffer_reserve(out, (size_t)count * (PEN_MOST_BYTES + MOST_MOVE_BYTES));
    for (int i = 0; i < count; i++) {
        const int x = changed[i];
        if (x != painter->cursor_column || row != painter->cursor_row)
            end = move(painter, end, new, row, x);
        end = pen_draw(&painter->pen, end, &new[x], i + 1 < count ? &new[changed[i + 1]] : NULL);
        painter->cursor_column = x + 1;
        painter->cursor_row = x + 1 < columns ? row : -1; /* terminals differ at the margin */
    }
    buffer_commit(out, end);
}
