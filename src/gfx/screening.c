#include "gfx/screening.h"

#include <string.h>

#include "base/alloc.h"

/* Of 255 in any channel. The palette's own steps are 40, and 10 among the greys. */
enum { STEADY_WITHIN = 14, STEADY_WITHIN_TRUE = 5 };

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
    free(screening);
}

void screening_set_look(Screening *screening, Look look)
{
    const Look old = screening->look;
    screening->look = look;
    if (look.colors != old.colors || look.backdrop.rgb != old.backdrop.rgb ||
        look.backdrop.painted != old.backdrop.painted)
        palette_init(&screening->palette, look.colors, look.backdrop);
}

VECTORIZED static void hold_steady(Rgb *restrict held, const Rgb *restrict pixels, int count,
                                   int within)
{
    for (int i = 0; i < count; i++) {
        const Rgb old = held[i];
        const Rgb new = pixels[i];
        const int change =
            maxi(abs(rgb_red(new) - rgb_red(old)),
                 maxi(abs(rgb_green(new) - rgb_green(old)), abs(rgb_blue(new) - rgb_blue(old))));
        held[i] = ((change > within) | (new == RGB_BLACK) | (old == RGB_BLACK)) ? new : old;
    }
}

static void screen_blocks(Palette *palette, const Rgb *upper, const Rgb *lower, Cell *cells,
                          int count)
{
    Ink uppers[MAX_COLUMNS];
    Ink lowers[MAX_COLUMNS];
    palette_map(palette, upper, uppers, count);
    palette_map(palette, lower, lowers, count);
    for (int x = 0; x < count; x++)
        cells[x] = (Cell){.fore = uppers[x], .back = lowers[x]};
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

/* The character carries the brightness and which half is lit; the ink carries the hue. */
static Cell ascii_cell(Palette *palette, Rgb upper, Rgb lower)
{
    static const char EVEN[] = " .:-=+*#%@";
    static const char HIGH[] = " ``''\"\"\"**";
    static const char LOW[] = " ...,,__oo";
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

void screening_apply(Screening *screening, const Canvas *canvas, Cells *cells)
{
    const Look look = screening->look;
    Canvas *held = &screening->held;
    if (held->width != canvas->width || held->height != canvas->height)
        canvas_resize(held, canvas->width, canvas->height);
    hold_steady(held->pixels, canvas->pixels, canvas->width * canvas->height,
                look.colors == COLORS_TRUE ? STEADY_WITHIN_TRUE : STEADY_WITHIN);

    memset(cells->urgent, 0, sizeof cells->urgent);
    for (int row = 0; row < cells->size.rows; row++) {
        const Rgb *upper = canvas_row(held, 2 * row);
        const Rgb *lower = canvas_row(held, 2 * row + 1);
        Cell *out = cells_row(cells, row);
        if (look.glyphs == GLYPHS_ASCII) {
            for (int x = 0; x < canvas->width; x++)
                out[x] = ascii_cell(&screening->palette, upper[x], lower[x]);
        } else if (look.colors == COLORS_NONE) {
            for (int x = 0; x < canvas->width; x++)
                out[x] = mono_cell(upper[x], lower[x], x);
        } else {
            screen_blocks(&screening->palette, upper, lower, out, canvas->width);
        }
    }
}
