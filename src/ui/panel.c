#include "ui/panel.h"

#include <string.h>

#include "base/text.h"

enum { MARGIN = 1, GAP = 2, LEAST_INPUT_WIDTH = 28, PAGE = 10 };

typedef struct {
    Area box; /* the title, the rows, and the footer */
    int label_width;
    int first_row, rows;
} Layout;

void panel_start(Panel *panel, const char *title, const char *footer)
{
    text_copy(panel->title, sizeof panel->title, title);
    panel_set_footer(panel, footer, false);
    panel->align = ALIGN_CENTRE;
    panel->count = panel->cursor = 0;
    panel->typing = false;
    panel->input[0] = '\0';
}

void panel_add(Panel *panel, const char *label, const char *detail)
{
    if (panel->count == MOST_PANEL_ROWS)
        return;
    PanelRow *row = &panel->rows[panel->count++];
    text_copy(row->label, sizeof row->label, label);
    text_copy(row->detail, sizeof row->detail, detail);
}

void panel_set_footer(Panel *panel, const char *footer, bool warns)
{
    text_copy(panel->footer, sizeof panel->footer, footer);
    panel->footer_warns = warns;
}

void panel_type(Panel *panel, const char *start)
{
    text_copy(panel->input, sizeof panel->input, start);
    panel->typing = true;
}

static bool seek_from(Panel *panel, int first)
{
    for (int i = 0; i < panel->count; i++) {
        const int row = (first + i) % panel->count;
        if (strncasecmp(panel->rows[row].label, panel->input, strlen(panel->input)) == 0) {
            panel->cursor = row;
            return true;
        }
    }
    return false;
}

bool panel_seek(Panel *panel, Key letter)
{
    /* A match is no longer than a label, so there is always room. */
    if (letter >= KEYCODE_UP || text_is_control(letter))
        return false;
    const size_t length = strlen(panel->input);
    text_encode(letter, panel->input + length);
    if (length > 0 && seek_from(panel, panel->cursor))
        return true;
    text_encode(letter, panel->input);
    return seek_from(panel, panel->cursor + 1);
}

static Layout lay_out(const Panel *panel, Size size)
{
    Layout layout = {.rows = clampi(size.rows - 2, 1, panel->count)};
    int detail_width = panel->typing ? maxi(overlay_width(panel->input) + 1, LEAST_INPUT_WIDTH) : 0;
    for (int i = 0; i < panel->count; i++) {
        layout.label_width = maxi(layout.label_width, overlay_width(panel->rows[i].label));
        detail_width = maxi(detail_width, overlay_width(panel->rows[i].detail));
    }
    const int wanted = maxi(layout.label_width + GAP + detail_width,
                            maxi(overlay_width(panel->title), overlay_width(panel->footer)));
    const int width = mini(wanted + 2 * MARGIN, size.columns);
    const int spare = size.columns - width;
    const int left = panel->align == ALIGN_LEFT    ? mini(spare, 15)
                     : panel->align == ALIGN_RIGHT ? maxi(spare - 1, 0)
                                                   : spare / 2;
    const int top = (size.rows - layout.rows - 2) / (panel->align == ALIGN_CENTRE ? 2 : 8);
    layout.box = (Area){left, top, left + width, top + layout.rows + 2};
    layout.first_row = panel->cursor / layout.rows * layout.rows;
    layout.first_row = mini(layout.first_row, panel->count - layout.rows);
    return layout;
}

static PanelResult type_key(Panel *panel, Event event)
{
    size_t length = strlen(panel->input);
    const Key key = event.key;
    if (!text_is_control(key) && key < KEYCODE_UP) {
        if (length + UTF8_MAX < sizeof panel->input)
            text_encode(key, panel->input + length);
    } else if (event.type == EVENT_PASTE) {
        return PANEL_HANDLED;
    } else if (key == KEYCODE_BACKSPACE && length > 0) {
        text_copy(panel->input, length, panel->input);
    } else if (key == CONTROL('U')) {
        panel->input[0] = '\0';
    } else if (key == KEYCODE_ENTER) {
        return PANEL_ENTERED;
    } else if (key == KEYCODE_ESCAPE) {
        return PANEL_CANCELLED;
    }
    return PANEL_HANDLED;
}

static PanelResult move_cursor(Panel *panel, int rows)
{
    const int to = panel->cursor + rows;
    panel->input[0] = '\0';
    panel->cursor = rows * rows == 1 ? wrapi(to, panel->count) : clampi(to, 0, panel->count - 1);
    return PANEL_HANDLED;
}

int panel_rows_moved(Key key)
{
    switch (key) {
    case KEYCODE_UP:
    case KEYCODE_BACK_TAB:
        return -1;
    case KEYCODE_DOWN:
    case KEYCODE_TAB:
        return 1;
    case KEYCODE_PAGE_UP:
        return -PAGE;
    case KEYCODE_PAGE_DOWN:
        return PAGE;
    default:
        return 0;
    }
}

static PanelResult list_key(Panel *panel, Key key)
{
    if (panel_rows_moved(key))
        return move_cursor(panel, panel_rows_moved(key));
    if (key == KEYCODE_ENTER)
        return PANEL_CHOSEN;
    return key == KEYCODE_ESCAPE ? PANEL_CANCELLED : PANEL_IGNORED;
}

static PanelResult click(Panel *panel, Size size, Spot spot)
{
    const Layout layout = lay_out(panel, size);
    const int row = spot.row - layout.box.y0 - 1;
    if (!area_contains(layout.box, spot.column, spot.row))
        return PANEL_CANCELLED;
    if (row < 0 || row >= layout.rows)
        return PANEL_HANDLED;
    panel->cursor = layout.first_row + row;
    return PANEL_CHOSEN;
}

PanelResult panel_handle(Panel *panel, Size size, Event event)
{
    if (panel->typing) /* a stray click must not throw away what was typed */
        return event.type <= EVENT_PASTE ? type_key(panel, event) : PANEL_HANDLED;
    switch (event.type) {
    case EVENT_KEY:
        return list_key(panel, event.key);
    case EVENT_PRESS:
        return click(panel, size, event.spot);
    case EVENT_WHEEL_UP:
        return move_cursor(panel, -1);
    case EVENT_WHEEL_DOWN:
        return move_cursor(panel, 1);
    default:
        return PANEL_HANDLED;
    }
}

/* The end of the input, and a cursor after it. */
static void draw_input(const Panel *panel, Overlay overlay, Spot spot, int width)
{
    const Tone tone = {RGB_WHITE, RGB_BLACK, STYLE_PLAIN, false};
    const char *text = panel->input;
    for (int hidden = overlay_width(text) + 1 - width; hidden > 0 && *text; hidden--)
        text_next(&text);
    overlay_fill(overlay, spot, width, tone);
    spot.column += overlay_text(overlay, spot, width, tone, text);
    overlay_fill(overlay, spot, 1, (Tone){RGB_BLACK, UI_ACCENT, STYLE_PLAIN, true});
}

void panel_draw(const Panel *panel, Overlay overlay)
{
    const Layout layout = lay_out(panel, overlay.cells->size);
    const Area box = layout.box;
    const int left = box.x0 + MARGIN;
    const int width = box.x1 - MARGIN - left;
    const int indent = layout.label_width + GAP;

    const Tone title = {UI_ACCENT, 0x303030, STYLE_BOLD, false};
    const Tone footer = {panel->footer_warns ? UI_WARNING : UI_FAINT, 0x303030, STYLE_PLAIN, false};
    overlay_fill(overlay, (Spot){box.x0, box.y0}, box.x1 - box.x0, title);
    overlay_text(overlay, (Spot){left, box.y0}, width, title, panel->title);
    overlay_fill(overlay, (Spot){box.x0, box.y1 - 1}, box.x1 - box.x0, footer);
    overlay_text(overlay, (Spot){left, box.y1 - 1}, width, footer, panel->footer);

    for (int i = 0; i < layout.rows; i++) {
        const PanelRow *row = &panel->rows[layout.first_row + i];
        const bool current = layout.first_row + i == panel->cursor;
        const Rgb back = current ? UI_CURSOR : UI_GROUND;
        const Tone label = {RGB_WHITE, back, STYLE_PLAIN, current};
        const Tone detail = {current ? RGB_WHITE : 0xa8a8a8, back, STYLE_PLAIN, current};
        const int y = box.y0 + 1 + i;
        overlay_fill(overlay, (Spot){box.x0, y}, box.x1 - box.x0, label);
        overlay_text(overlay, (Spot){left, y}, width, label, row->label);
        if (current && panel->typing)
            draw_input(panel, overlay, (Spot){left + indent, y}, width - indent);
        else
            overlay_text(overlay, (Spot){left + indent, y}, width - indent, detail, row->detail);
    }
    if (layout.first_row + layout.rows < panel->count)
        overlay_text(overlay, (Spot){box.x1 - 6, box.y1 - 1}, 6, title, " more ");
}
