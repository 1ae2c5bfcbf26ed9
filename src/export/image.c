#include "export/image.h"

#include "gfx/font.h"
#include "gfx/raster.h"

enum { PLAIN_TEXT_INK = 7, LETTER_COLUMNS = 6, LETTER_ROWS = 11 };

static bool letter_covers(const Letter *letter, int scale, int x, int y)
{
    const Vec unit = {(float)scale / LETTER_COLUMNS, 2 * (float)scale / LETTER_ROWS};
    const Vec origin = {((float)scale - (float)letter->width * unit.x) / 2,
                        (LETTER_ROWS - FONT_DESCENT - 1) * unit.y};
    for (int i = 0; i < letter->stroke_count; i++) {
        const Stroke *stroke = &letter->strokes[i];
        const Slab pen = slab_capsule(
            (Vec){origin.x + stroke->from.x * unit.x, origin.y - stroke->from.y * unit.y},
            (Vec){origin.x + stroke->to.x * unit.x, origin.y - stroke->to.y * unit.y},
            maxf(unit.x / 2, 0.6F));
        if (slab_distance(&pen, (Vec){(float)x + 0.5F, (float)y + 0.5F}) <= 0)
            return true;
    }
    return false;
}

void image_row(const Cells *cells, int scale, int y, Ink *inks)
{
    const Cell *row = cells_row(cells, y / (2 * scale));
    const int within = y % (2 * scale);
    const uint16_t half = within < scale ? UPPER_HALF : LOWER_HALF;
    for (int column = 0; column < cells->size.columns; column++) {
        const Cell cell = cell_as_character(row[column]);
        const Ink fore = cell.fore == INK_DEFAULT ? PLAIN_TEXT_INK : cell.fore;
        const Ink ground = cell.glyph == half || cell.glyph == FULL_BLOCK ? fore : cell.back;
        Ink *out = &inks[column * scale];
        for (int x = 0; x < scale; x++)
            out[x] = ground;

        if (cell.glyph > ' ' && cell.glyph <= '~') {
            Letter letter;
            font_letter((char)cell.glyph, &letter);
            for (int x = 0; x < scale; x++)
                out[x] = letter_covers(&letter, scale, x, within) ? fore : ground;
        }
    }
}
