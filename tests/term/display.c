#include "display.h"

#include "base/buffer.h"

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    Display *display = user;
    if (property == VTERM_PROP_ALTSCREEN)
        display->alternate = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        display->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        display->mouse = value->number;
    return 1;
}

void display_open(Display *display, Size size)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    *display = (Display){vterm_new(size.rows, size.columns), .size = size};
    vterm_set_utf8(display->terminal, 1);
    display->screen = vterm_obtain_screen(display->terminal);
    vterm_screen_set_callbacks(display->screen, &CALLBACKS, display);
    vterm_screen_enable_altscreen(display->screen, 1);
    vterm_screen_reset(display->screen, 1);
}

void display_resize(Display *display, Size size)
{
    display->size = size;
    vterm_set_size(display->terminal, size.rows, size.columns);
}

void display_write(Display *display, const char *bytes, size_t length)
{
    vterm_input_write(display->terminal, bytes, length);
}

static Ink ink_of(VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color))
        return INK_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(&color))
        return color.indexed.idx;
    return (Ink)(INK_TRUE | color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue);
}

Cell display_cell(const Display *display, Spot spot)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(display->screen, (VTermPos){spot.row, spot.column}, &cell);
    const Ink fore = ink_of(cell.fg);
    const Ink back = ink_of(cell.bg);
    const uint16_t glyph = cell.chars[0] ? (uint16_t)cell.chars[0] : ' ';
    if (glyph == ' ' && !cell.attrs.reverse)
        return (Cell){back, back};
    if (glyph >= UPPER_HALF && fore != INK_DEFAULT)
        return (Cell){glyph == LOWER_HALF ? back : fore, glyph == UPPER_HALF ? back : fore};
    return (Cell){fore, back, glyph,
                  (uint16_t)(cell.attrs.bold * STYLE_BOLD | cell.attrs.reverse * STYLE_REVERSE)};
}

const char *display_text(const Display *display)
{
    static Buffer text;
    buffer_clear(&text);
    for (Spot spot = {0, 0}; spot.row < display->size.rows; spot.row++) {
        for (spot.column = 0; spot.column < display->size.columns; spot.column++) {
            const Cell cell = display_cell(display, spot);
            const int glyph = cell.glyph ? cell.glyph : cell.fore == cell.back ? ' ' : '#';
            buffer_add(&text, (char[]){(char)(glyph < 0x80 ? glyph : '#')}, 1);
        }
        buffer_add_text(&text, "\n");
    }
    return buffer_text(&text);
}

int display_count(const Display *display, Ink ink)
{
    int count = 0;
    for (Spot spot = {0, 0}; spot.row < display->size.rows; spot.row++) {
        for (spot.column = 0; spot.column < display->size.columns; spot.column++) {
            const Cell cell = display_cell(display, spot);
            count += (!cell.glyph && cell.fore == ink) + (cell.back == ink);
        }
    }
    return count;
}
