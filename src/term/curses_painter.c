/* The curses painter: it works wherever terminfo does, and is the fast painter's reference. */
#include <curses.h>

#include "term/painter.h"
#include "term/screen.h"

void curses_clear(Painter *painter, Buffer *out)
{
    (void)painter;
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

void curses_send(Painter *painter, Buffer *out)
{
    for (int i = 0; i < painter->touch_count; i++) {
        const Touch touch = painter->touches[i];
        const Cell cell = as_character(*painter_cell(painter, touch));
        const wchar_t text[] = {cell.glyph, L'\0'};
        const attr_t attributes = (cell.style & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                                  (cell.style & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
        int pair = screen_pair(cell.fore, cell.back);
        cchar_t character;
        setcchar(&character, text, attributes, 0, &pair);
        mvadd_wchnstr(touch.row, touch.column, &character, 1);
    }
    screen_refresh(out);
}
