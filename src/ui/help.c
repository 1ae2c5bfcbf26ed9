#include "ui/help.h"

#include "base/alloc.h"
#include "ui/keys.h"

enum { LABEL_WIDTH = 11, COLUMN_WIDTH = 34, COLUMNS = 2, MARGIN = 2 };
enum { WIDTH = COLUMNS * COLUMN_WIDTH + MARGIN };

static const char *const MOUSE_HELP[] = {
    "Drag a part out of the toolbox. Drag + to move it and o to aim it.",
    "Drag it onto a colour to paint it. Right-click deletes it.",
    "The wheel turns things. Dragging on empty space blows or stirs.",
};

static int count_key_rows(void)
{
    return (BINDING_COUNT + COLUMNS - 1) / COLUMNS;
}

bool help_fits(Size size)
{
    return size.columns >= WIDTH && size.rows >= count_key_rows() + COUNT(MOUSE_HELP) + 2;
}

void help_draw(Overlay overlay)
{
    const Size size = overlay.cells->size;
    const int key_rows = count_key_rows();
    const int height = key_rows + COUNT(MOUSE_HELP) + 3;
    const int left = (size.columns - WIDTH) / 2;
    const int top = maxi((size.rows - height) / 2, 0);

    const Tone title = {UI_ACCENT, 0x303030, STYLE_BOLD, false};
    const Tone key = {UI_ACCENT, UI_GROUND, STYLE_BOLD, false};
    const Tone text = {UI_TEXT, UI_GROUND, STYLE_PLAIN, false};
    for (int row = 0; row < height; row++)
        overlay_fill(overlay, (Spot){left, top + row}, WIDTH, row ? text : title);
    overlay_text(overlay, (Spot){left + MARGIN, top}, WIDTH - MARGIN, title,
                 PACKAGE " " VERSION ": keys and mouse (q quits)");

    for (int i = 0; i < BINDING_COUNT; i++) {
        Spot spot = {left + MARGIN + i / key_rows * COLUMN_WIDTH, top + 1 + i % key_rows};
        overlay_text(overlay, spot, LABEL_WIDTH, key, BINDINGS[i].label);
        spot.column += LABEL_WIDTH;
        overlay_text(overlay, spot, COLUMN_WIDTH - LABEL_WIDTH - 1, text, BINDINGS[i].help);
    }
    for (int i = 0; i < COUNT(MOUSE_HELP); i++)
        overlay_text(overlay, (Spot){left + MARGIN, top + key_rows + 2 + i}, WIDTH - MARGIN, text,
                     MOUSE_HELP[i]);
}
