/* The curses painter: it works wherever terminfo does, and is the fast painter's reference. */
#include <curses.h>

#include "term/painter.h"
#include "term/screen.h"

enum { BYTES_A_COLOR_CHANGE = 22, BYTES_A_CELL = 4 };

void curses_clear(Buffer *out)
{
    screen_reset_pen(out); /* ncurses assumes that nobody else has written */
    erase();
    clearok(curscr, TRUE);
}

/* Halves come in one order only, which halves the colour pairs needed: some terminals have 64. */
static Cell as_character(Cell cell)
{
    if (!cell.glyph && cell.fore > cell.back)
        return (Cell){cell.back, cell.fore, LOWER_HALF, STYLE_PLAIN};
    return cell_as_character(cell);
}

size_t curses_paint_row(const Painter *painter, const Cells *cells, int row)
{
    const Cell *new = cells_row(cells, row);
    const Cell *old = cells_row(&painter->shown, row);
    size_t guess = 0;
    int last_pair = -1;
    for (int x = 0; x < cells->size.columns; x++) {
        if (cell_equal(&new[x], &old[x]))
            continue;
        const Cell cell = as_character(new[x]);
        const wchar_t text[] = {cell.glyph, L'\0'};
        const attr_t attributes = (cell.style & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                                  (cell.style & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
        int pair = screen_pair(cell.fore, cell.back);
        cchar_t character;
        setcchar(&character, text, attributes, 0, &pair);
        mvadd_wchnstr(row, x, &character, 1);
        guess += BYTES_A_CELL + (size_t)(pair != last_pair) * BYTES_A_COLOR_CHANGE;
        last_pair = pair;
    }
    return guess;
}

void curses_flush(Buffer *out)
{
    screen_refresh(out);
}
