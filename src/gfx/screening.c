#include "gfx/screening.h"

#include <string.h>

#include "base/alloc.h"

/* Of 255 in any channel. The palette's own steps are 40, and 10 among the greys. */
enum { STEADY_WITHIN = 14, STEADY_WITHIN_TRUE = 5 };

enum { STRETCH = 32 }; /* pixels, whose changes fit in a word */

Screening *screening_create(Look look)
{
    Screening *screening = NEW(Screening, 1);
    screening->look = look;
    palette_init(&screening->palette, look.colors, look.backdrop);
    return screening;
}

void screening_destroy(Screening *screening)
{
    canvas_free(&screening->held);
    cells_free(&screening->picture);
    free(screening);
}

void screening_set_look(Screening *screening, Look look)
{
    const Look old = screening->look;
    screening->stale = true;
    screening->look = look;
    if (look.colors != old.colors || look.backdrop.rgb != old.backdrop.rgb ||
        look.backdrop.painted != old.backdrop.painted)
        palette_init(&screening->palette, look.colors, look.backdrop);
}

/* Takes in the pixels that have changed enough, and gives a bit for each that has. */
INLINE uint32_t hold_steady(Rgb *restrict held, const Rgb *restrict pixels, int count, int within)
{
    uint32_t changes = 0;
    for (int i = 0; i < count; i++) {
        const Rgb old = held[i];
        const Rgb new = pixels[i];
        const int change =
            maxi(abs(rgb_red(new) - rgb_red(old)),
                 maxi(abs(rgb_green(new) - rgb_green(old)), abs(rgb_blue(new) - rgb_blue(old))));
        const bool taken = (change > within) | ((new == RGB_BLACK) != (old == RGB_BLACK));
        held[i] = taken ? new : old;
        changes |= (uint32_t)taken << i;
    }
    return changes;
}

/* 0 to 255: half the eye's weighting, half the brightest channel, so that blue still shows. */
static int brightness(Rgb rgb)
{
    return (rgb_value(rgb) + (2 * rgb_red(rgb) + 5 * rgb_green(rgb) + rgb_blue(rgb)) / 8) / 2;
}

static bool dithered(Rgb rgb, int x, int y)
{
    static const uint8_t THRESHOLDS[2][2] = {{48, 125}, {155, 85}};
    return brightness(rgb) > THRESHOLDS[y & 1][x & 1];
}

static Cell mono_cell(Rgb upper, Rgb lower, int x)
{
    static const uint16_t BLOCKS[2][2] = {{0, LOWER_HALF}, {UPPER_HALF, FULL_BLOCK}};
    return (Cell){INK_DEFAULT, INK_DEFAULT, BLOCKS[dithered(upper, x, 0)][dithered(lower, x, 1)],
                  STYLE_PLAIN};
}

/*
 * The character carries the brightness and which half is lit; the ink carries the hue. The markers'
 * + and o are left out.
 */
static Cell ascii_cell(Palette *palette, Rgb upper, Rgb lower)
{
    static const char EVEN[] = " .:-=x*#%@";
    static const char HIGH[] = " ``''\"\"\"**";
    static const char LOW[] = " ...,,__ww";
    const int top = brightness(upper);
    const int bottom = brightness(lower);
    const char *ramp = top > 2 * bottom ? HIGH : bottom > 2 * top ? LOW : EVEN;
    const char glyph = ramp[maxi(top, bottom) * (int)strlen(EVEN) / 256];
    if (glyph == ' ')
        return (Cell){.fore = palette->background, .back = palette->background};

    const Rgb stronger = top > bottom ? upper : lower;
    const float value = (float)rgb_value(stronger);
    const Float4 hue = rgb_unpack(stronger) * (lerp(value, 255, 0.6F) / value);
    return (Cell){palette_ink(palette, rgb_pack(hue[0], hue[1], hue[2])), palette->background,
                  (uint16_t)glyph, STYLE_PLAIN};
}

INLINE Cell screen_cell(Screening *screening, Rgb upper, Rgb lower, int x)
{
    Palette *palette = &screening->palette;
    if (screening->look.glyphs == GLYPHS_ASCII)
        return ascii_cell(palette, upper, lower);
    if (screening->look.colors == COLORS_NONE)
        return mono_cell(upper, lower, x);
    return (Cell){.fore = palette_ink(palette, upper), .back = palette_ink(palette, lower)};
}

VECTORIZED static void screen_row(Screening *screening, const Canvas *canvas, int row)
{
    const int within = screening->look.colors == COLORS_TRUE ? STEADY_WITHIN_TRUE : STEADY_WITHIN;
    Rgb *upper = canvas_row(&screening->held, 2 * row);
    Rgb *lower = canvas_row(&screening->held, 2 * row + 1);
    Cell *cells = cells_row(&screening->picture, row);
    for (int first = 0; first < canvas->width; first += STRETCH) {
        const int count = mini(canvas->width - first, STRETCH);
        uint32_t changes = screening->stale ? UINT32_MAX >> (STRETCH - count) : 0;
        changes |= hold_steady(&upper[first], canvas_row(canvas, 2 * row) + first, count, within);
        changes |=
            hold_steady(&lower[first], canvas_row(canvas, 2 * row + 1) + first, count, within);
        for (; changes; changes &= changes - 1) {
            const int x = first + __builtin_ctz(changes);
            cells[x] = screen_cell(screening, upper[x], lower[x], x);
        }
    }
}

void screening_apply(Screening *screening, const Canvas *canvas, Cells *cells)
{
    if (screening->held.width != canvas->width || screening->held.height != canvas->height) {
        canvas_resize(&screening->held, canvas->width, canvas->height);
        cells_resize(&screening->picture, cells->size);
        screening->stale = true;
    }
    for (int row = 0; row < cells->size.rows; row++)
        screen_row(screening, canvas, row);
    screening->stale = false;

    memcpy(cells->cells, screening->picture.cells,
           (size_t)(cells->size.columns * cells->size.rows) * sizeof(Cell));
    memset(cells->urgent, 0, sizeof cells->urgent);
}
