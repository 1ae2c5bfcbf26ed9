#include "gfx/palette.h"

#include <string.h>

enum {
    CUBE_START = 16,
    GRAY_START = 232,
    FIRST_UNTHEMED = 22, /* themes redefine 0 to 15, and base16 themes also 16 to 21 */
};

/* A wrong hue or a lost colour shows more than a wrong brightness does. */
static const float CHROMA_WEIGHT = 1.7F;

Rgb ink_rgb(Ink ink)
{
    static const Rgb BASIC[CUBE_START] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const Rgb LEVELS[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};

    if (ink & INK_TRUE)
        return ink & RGB_WHITE;
    if (ink == INK_DEFAULT)
        return RGB_BLACK;
    if (ink < CUBE_START)
        return BASIC[ink];
    if (ink >= GRAY_START)
        return (8 + 10 * (ink - GRAY_START)) * 0x010101;
    const Ink cube = ink - CUBE_START;
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

static float linear_light(int channel)
{
    const float value = (float)channel / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

/* Björn Ottosson's Oklab, in which distance follows what the eye sees. */
static Float4 oklab(Rgb rgb)
{
    const float r = linear_light(rgb_red(rgb));
    const float g = linear_light(rgb_green(rgb));
    const float b = linear_light(rgb_blue(rgb));
    /* A screen's black is never quite dark; without this, the darkest greys seem far apart. */
    const float glare = 0.004F;
    const float l = cbrtf(0.41222147F * r + 0.53633254F * g + 0.05144599F * b + glare);
    const float m = cbrtf(0.21190350F * r + 0.68069955F * g + 0.10739696F * b + glare);
    const float s = cbrtf(0.08830246F * r + 0.28171884F * g + 0.62997870F * b + glare);
    return (Float4){0.21045426F * l + 0.79361779F * m - 0.00407205F * s,
                    (1.97799850F * l - 2.42859221F * m + 0.45059371F * s) * CHROMA_WEIGHT,
                    (0.02590404F * l + 0.78277177F * m - 0.80867577F * s) * CHROMA_WEIGHT};
}

static void add_candidate(Palette *palette, Ink ink, Rgb rgb)
{
    const Float4 lab = oklab(rgb);
    palette->inks[palette->count] = ink;
    palette->lightness[palette->count] = lab[0];
    palette->green_red[palette->count] = lab[1];
    palette->blue_yellow[palette->count++] = lab[2];
}

VECTORIZED static Ink nearest(const Palette *palette, int first, Rgb rgb)
{
    const Float4 lab = oklab(rgb);
    int best = INT32_MAX; /* the distance, with the candidate in its low byte */
    for (int i = first; i < palette->count; i++) {
        const float dl = palette->lightness[i] - lab[0];
        const float da = palette->green_red[i] - lab[1];
        const float db = palette->blue_yellow[i] - lab[2];
        best = mini(best, (int)((dl * dl + da * da + db * db) * 0x1p20F) * PALETTE_SIZE + i);
    }
    return palette->inks[best % PALETTE_SIZE];
}

void palette_init(Palette *palette, Colors colors, Backdrop backdrop)
{
    const Ink first = colors == COLORS_256 ? FIRST_UNTHEMED : 0;
    const Ink end = colors == COLORS_256 ? PALETTE_SIZE : colors == COLORS_16 ? 16 : 8;
    memset(palette, 0, sizeof *palette);
    palette->colors = colors;
    palette->backdrop = backdrop;
    add_candidate(palette, INK_DEFAULT, backdrop.rgb);
    for (Ink ink = first; ink < end; ink++)
        add_candidate(palette, ink, ink_rgb(ink));

    if (!backdrop.painted || colors == COLORS_NONE)
        palette->background = INK_DEFAULT;
    else if (colors == COLORS_TRUE)
        palette->background = INK_TRUE | backdrop.rgb;
    else
        palette->background = nearest(palette, 1, backdrop.rgb);
    palette->inks[0] = palette->background;
}

/* A dim pixel is a faint one: the backdrop shows through it. */
static Rgb over_backdrop(const Palette *palette, Rgb pixel)
{
    const uint32_t cover = (uint32_t)rgb_value(pixel) + 1;
    return pixel + rgb_blend(palette->backdrop.rgb, RGB_BLACK, cover);
}

/* Eight or sixteen colours have no dark shades, so dim pixels are lifted rather than lost. */
static Rgb lifted(Rgb pixel)
{
    const float value = (float)rgb_value(pixel);
    const Float4 bright = rgb_unpack(pixel) * (value < 56 ? 0 : lerp(value, 255, 0.6F) / value);
    return rgb_pack(bright[0], bright[1], bright[2]);
}

Ink palette_find(Palette *palette, Rgb pixel, uint32_t key)
{
    if (palette->colors == COLORS_NONE)
        return INK_DEFAULT;
    if (palette->colors == COLORS_TRUE)
        return key ? INK_TRUE | over_backdrop(palette, pixel) : palette->background;

    /* The same for every pixel with this key, whichever comes first. */
    const Rgb high_bits = pixel & 0xf8f8f8;
    pixel = high_bits | (high_bits >> 5 & 0x070707);
    if (palette->colors != COLORS_256)
        pixel = lifted(pixel);
    const Ink ink =
        pixel ? nearest(palette, 0, over_backdrop(palette, pixel)) : palette->background;
    palette->table[key] = (uint16_t)(ink + 1);
    return ink;
}
