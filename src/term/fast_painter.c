/*
 * The fast painter. Naming a colour takes 11 bytes and a move about 6, so cells go out sorted by
 * their colours, and the cursor does the travelling.
 */
#include <string.h>

#include "base/alloc.h"
#include "term/painter.h"

enum { MOST_MOVE_BYTES = 16, KEY_VALUES = INK_DEFAULT + 1, LONGEST_CRAWL = 3 };

void fast_clear(Painter *painter, Buffer *out)
{
    buffer_add_text(out, "\033[0m\033[H\033[2J");
    painter->pen = PEN_PLAIN;
    painter->cursor_row = painter->cursor_column = 0;
    RENEW(painter->spare, painter->shown.size.columns * painter->shown.size.rows + 1);
}

/* Either half may be the foreground. Text and true colours gain nothing, and keep their order. */
static void set_keys(Touch *touch, const Cell *cell)
{
    const bool sorted = !cell->glyph && cell->fore < KEY_VALUES && cell->back < KEY_VALUES;
    touch->keys[0] = (uint16_t)(sorted ? mini((int)cell->fore, (int)cell->back) : 0);
    touch->keys[1] = (uint16_t)(sorted ? maxi((int)cell->fore, (int)cell->back) : 0);
}

/* A counting sort, which keeps the order of equals. */
static void sort_by(int key, const Touch *from, Touch *to, int count)
{
    int starts[KEY_VALUES + 1] = {0};
    for (int i = 0; i < count; i++)
        starts[from[i].keys[key] + 1]++;
    for (int i = 1; i < KEY_VALUES; i++)
        starts[i] += starts[i - 1];
    for (int i = 0; i < count; i++)
        to[starts[from[i].keys[key]]++] = from[i];
}

static int digits(int number)
{
    return 1 + (number > 9) + (number > 99);
}

static char *put_control(char *out, int number, char final)
{
    *out++ = '\033';
    *out++ = '[';
    out = number > 1 ? pen_number(out, (unsigned)number) : out;
    *out++ = final;
    return out;
}

/* A short way down or back is cheapest by line feeds or backspaces. */
static bool can_crawl(int distance)
{
    return distance >= 0 && distance <= LONGEST_CRAWL;
}

static int step_bytes(int distance)
{
    return can_crawl(distance) ? distance : 3 + (distance == -1 ? 0 : digits(abs(distance)));
}

/* `finals` are those of the controls that go the crawl's way, and the other way. */
static char *step(char *out, int distance, char crawl, const char finals[static 2])
{
    if (can_crawl(distance))
        return (char *)memset(out, crawl, LONGEST_CRAWL) + distance;
    return put_control(out, abs(distance), finals[distance < 0]);
}

static char *move(const Painter *painter, char *out, Touch to)
{
    const int down = to.row - painter->cursor_row;
    const int left = painter->cursor_column - to.column;
    const int jump_bytes = 4 + digits(to.row + 1) + digits(to.column + 1);
    if (painter->cursor_row >= 0 && step_bytes(down) + step_bytes(left) < jump_bytes)
        return step(step(out, down, '\n', "BA"), left, '\b', "DC");
    out = pen_number(put_control(out, to.row + 1, ';'), to.column + 1U);
    *out++ = 'H';
    return out;
}

void fast_send(Painter *painter, Buffer *out)
{
    Touch *touches = painter->touches;
    const int count = painter->touch_count;
    for (int i = 0; i < count; i++)
        set_keys(&touches[i], painter_cell(painter, touches[i]));
    sort_by(0, touches, painter->spare, count);
    sort_by(1, painter->spare, touches, count);

    char *end = buffer_reserve(out, (size_t)count * (PEN_MOST_BYTES + MOST_MOVE_BYTES));
    for (int i = 0; i < count; i++) {
        const Cell *next = i + 1 < count ? painter_cell(painter, touches[i + 1]) : NULL;
        end = move(painter, end, touches[i]);
        end = pen_draw(&painter->pen, end, painter_cell(painter, touches[i]), next);
        painter->cursor_column = touches[i].column + 1;
        /* Terminals differ on where the cursor is after the last column. */
        painter->cursor_row =
            painter->cursor_column < painter->shown.size.columns ? touches[i].row : -1;
    }
    buffer_commit(out, end);
}
