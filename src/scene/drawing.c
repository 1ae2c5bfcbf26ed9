#include "scene/drawing.h"

#include <string.h>

#include "base/alloc.h"
#include "base/lines.h"
#include "base/text.h"
#include "gfx/palette.h"

enum { TAB_WIDTH = 8, MOST_PARAMETERS = 32 };

typedef struct {
    int column, row;
    Rgb fore, back;
    bool reverse;
} Cursor;

/* Black is kept apart from the terminal's own colour, which is 0. */
static Rgb indexed_color(int index)
{
    return ink_rgb((Ink)index % PALETTE_SIZE) | (index == 0 || index == 16);
}

/* Reads "5;N" or "2;R;G;B", and gives how many numbers that took. */
static int extended_color(const int *numbers, Rgb *color)
{
    if (numbers[0] == 5) {
        *color = indexed_color(numbers[1]);
        return 2;
    }
    const Rgb rgb = rgb_pack((float)numbers[1], (float)numbers[2], (float)numbers[3]);
    *color = rgb ? rgb : indexed_color(0);
    return 4;
}

static void set_colors(Cursor *cursor, const int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const int code = numbers[i];
        const int tens = code / 10;
        const int units = code % 10;
        Rgb *color = tens == 3 || tens == 9 ? &cursor->fore : &cursor->back;
        if (code == 0)
            *cursor = (Cursor){.column = cursor->column, .row = cursor->row};
        else if (code == 7 || code == 27)
            cursor->reverse = code == 7;
        else if (code == 38 || code == 48)
            i += extended_color(&numbers[i + 1], color);
        else if (tens == 3 || tens == 4)
            *color = units == 9 ? RGB_BLACK : indexed_color(units);
        else if ((tens == 9 || tens == 10) && units < 8)
            *color = indexed_color(8 + units);
    }
}

/* `text` is just past an ESC. Gives the end of its sequence. */
static const char *obey_escape(Cursor *cursor, const char *text)
{
    if (*text == ']') { /* a title or a link, ended by BEL or by another escape */
        text += strcspn(text, "\a\033");
        return text;
    }
    if (*text != '[') {
        text += strspn(text, " #%()*+");
        return text + (*text >= ' ' && *text <= '~');
    }
    int numbers[MOST_PARAMETERS + 4] = {0};
    int count = 1;
    for (text++; *text >= ' ' && *text < '@'; text++) {
        if (*text == ';' || *text == ':')
            count += count < MOST_PARAMETERS;
        else if (*text >= '0' && *text <= '9')
            numbers[count - 1] = mini(numbers[count - 1] * 10 + *text - '0', 10 * MAX_COLUMNS);
    }
    if (*text == 'm')
        set_colors(cursor, numbers, count);
    else if (*text == 'C')
        cursor->column += maxi(numbers[0], 1);
    return text + (*text >= '@' && *text <= '~');
}

static bool put(Drawing *drawing, Cursor *cursor, wchar_t glyph, Error *error)
{
    const int column = cursor->column++;
    Mark mark = {glyph, cursor->fore, cursor->back};
    if (cursor->reverse)
        mark = (Mark){glyph, cursor->back ? cursor->back : indexed_color(0),
                      cursor->fore ? cursor->fore : indexed_color(7)};
    if (glyph == ' ' && !mark.back)
        return true;
    if (column >= MAX_COLUMNS || cursor->row >= MAX_ROWS)
        return fail(error, "the drawing is larger than the limit of %d columns by %d rows",
                    MAX_COLUMNS, MAX_ROWS);
    drawing->marks[cursor->row * MAX_COLUMNS + column] = mark;
    drawing->size = (Size){maxi(drawing->size.columns, column + 1), cursor->row + 1};
    return true;
}

static bool read_row(Drawing *drawing, Cursor *cursor, const char *text, Error *error)
{
    enum { NO_BREAK_SPACE = 0xa0, IDEOGRAPHIC_SPACE = 0x3000 };
    for (cursor->column = 0; *text;) {
        const wchar_t glyph = text_next(&text);
        const bool blank = glyph == NO_BREAK_SPACE || glyph == IDEOGRAPHIC_SPACE;
        if (glyph == '\033')
            text = obey_escape(cursor, text);
        else if (glyph == '\t')
            cursor->column += TAB_WIDTH - cursor->column % TAB_WIDTH;
        else if (glyph == '\b')
            cursor->column -= cursor->column > 0;
        for (int i = text_is_control(glyph) ? 0 : abs(wcwidth(glyph)); i > 0; i--)
            if (!put(drawing, cursor, blank ? ' ' : glyph, error))
                return false;
    }
    cursor->row++;
    return true;
}

bool drawing_read(Drawing *drawing, const char *name, const Buffer *text, Error *error)
{
    *drawing = (Drawing){.marks = NEW(Mark, MAX_COLUMNS * MAX_ROWS)};
    Cursor cursor = {0};
    Lines lines;
    for (lines_open(&lines, name, text); lines_remain(&lines);) {
        if (!lines_read(&lines, error) || !read_row(drawing, &cursor, lines.text, error)) {
            lines_blame(&lines, error);
            drawing_free(drawing);
            return false;
        }
    }
    return true;
}

void drawing_free(Drawing *drawing)
{
    free(drawing->marks);
}
