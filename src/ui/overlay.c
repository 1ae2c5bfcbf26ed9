#include "ui/overlay.h"

#include "base/text.h"

bool overlay_has_color(Overlay overlay)
{
    return overlay.screening->look.colors != COLORS_NONE;
}

int overlay_width(const char *text)
{
    int width = 0;
    for (; *text; width++)
        text_next(&text);
    return width;
}

static Cell *cell_at(Overlay overlay, Spot spot)
{
    const Size size = overlay.cells->size;
    if (!area_contains((Area){0, 0, size.columns, size.rows}, spot.column, spot.row))
        return NULL;
    return &cells_row(overlay.cells, spot.row)[spot.column];
}

/* A cell in a tone, with no character yet. */
static Cell blank_in(Overlay overlay, Tone tone)
{
    Palette *palette = &overlay.screening->palette;
    const bool reverse = tone.highlight && !overlay_has_color(overlay);
    Cell cell = {palette_ink(palette, tone.fore), palette_ink(palette, tone.back), ' ',
                 (uint16_t)(reverse ? tone.style | STYLE_REVERSE : tone.style)};
    if (cell.fore == INK_DEFAULT && cell.back != INK_DEFAULT) /* dark, not the terminal's text */
        cell.fore = palette->colors == COLORS_8 || palette->colors == COLORS_16 ? 0 : 232;
    return cell;
}

static void put(Overlay overlay, Spot spot, Cell blank, wchar_t glyph)
{
    Cell *cell = cell_at(overlay, spot);
    if (!cell)
        return;
    const wchar_t last = overlay.screening->look.glyphs == GLYPHS_ASCII ? '~' : UINT16_MAX;
    const bool fits = glyph <= '~' || (glyph <= last && wcwidth(glyph) == 1);
    *cell = blank;
    cell->glyph = fits && !text_is_control(glyph) ? (uint16_t)glyph : '?';
    overlay.cells->urgent[spot.row] = true;
}

int overlay_text(Overlay overlay, Spot spot, int width, Tone tone, const char *text)
{
    const Cell blank = blank_in(overlay, tone);
    int written = 0;
    for (; *text && written < width; written++)
        put(overlay, (Spot){spot.column + written, spot.row}, blank, text_next(&text));
    return written;
}

void overlay_fill(Overlay overlay, Spot spot, int width, Tone tone)
{
    const Cell blank = blank_in(overlay, tone);
    for (int i = 0; i < width; i++)
        put(overlay, (Spot){spot.column + i, spot.row}, blank, ' ');
}

void overlay_mark(Overlay overlay, Spot spot, char glyph)
{
    const Cell *cell = cell_at(overlay, spot);
    if (!cell)
        return;
    const Rgb upper = cell->glyph ? RGB_BLACK : ink_rgb(cell->fore);
    const Rgb lower = ink_rgb(cell->back);
    const Rgb back = rgb_value(upper) > rgb_value(lower) ? upper : lower;
    const bool light = 2 * rgb_red(back) + 5 * rgb_green(back) + rgb_blue(back) > 8 * 130;
    const Tone tone = {light ? RGB_BLACK : UI_TEXT, back, .highlight = true};
    put(overlay, spot, blank_in(overlay, tone), glyph);
}
