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

static void put(Overlay overlay, Spot spot, Tone tone, wchar_t glyph)
{
    Cell *cell = cell_at(overlay, spot);
    if (!cell)
        return;
    Palette *palette = &overlay.screening->palette;
    const wchar_t last = overlay.screening->look.glyphs == GLYPHS_ASCII ? '~' : UINT16_MAX;
    if (glyph > last || text_is_control(glyph) || wcwidth(glyph) != 1)
        glyph = '?';
    if (tone.highlight && !overlay_has_color(overlay))
        tone.style |= STYLE_REVERSE;
    *cell = (Cell){palette_ink(palette, tone.fore), palette_ink(palette, tone.back),
                   (uint16_t)glyph, (uint16_t)tone.style};
    if (cell->fore == INK_DEFAULT && cell->back != INK_DEFAULT) /* dark, not the terminal's text */
        cell->fore = palette->colors == COLORS_8 || palette->colors == COLORS_16 ? 0 : 232;
    overlay.cells->urgent[spot.row] = true;
}

int overlay_text(Overlay overlay, Spot spot, int width, Tone tone, const char *text)
{
    int written = 0;
    for (; *text && written < width; written++)
        put(overlay, (Spot){spot.column + written, spot.row}, tone, text_next(&text));
    return written;
}

void overlay_fill(Overlay overlay, Spot spot, int width, Tone tone)
{
    for (int i = 0; i < width; i++)
        put(overlay, (Spot){spot.column + i, spot.row}, tone, ' ');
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
    put(overlay, spot, (Tone){light ? RGB_BLACK : UI_TEXT, back, .highlight = true}, glyph);
}
