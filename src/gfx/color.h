/* Colours: packed for storing, as four floats for arithmetic, and by name. */
#ifndef GFX_COLOR_H
#define GFX_COLOR_H

#include <stdint.h>

#include "base/error.h"
#include "base/simd.h"
#include "base/vec.h"

/* 0xRRGGBB, in sRGB. */
typedef uint32_t Rgb;

enum { RGB_BLACK = 0x000000, RGB_WHITE = 0xffffff };

INLINE int rgb_red(Rgb rgb)
{
    return (int)(rgb >> 16 & 0xff);
}

INLINE int rgb_green(Rgb rgb)
{
    return (int)(rgb >> 8 & 0xff);
}

INLINE int rgb_blue(Rgb rgb)
{
    return (int)(rgb & 0xff);
}

/* The brightest channel, 0 to 255. */
INLINE int rgb_value(Rgb rgb)
{
    return maxi(rgb_red(rgb), maxi(rgb_green(rgb), rgb_blue(rgb)));
}

/* Channels run from 0 to 255; more is cut off. */
INLINE Rgb rgb_pack(float red, float green, float blue)
{
    return (Rgb)((int)clampf(red + 0.5F, 0, 255) << 16 | (int)clampf(green + 0.5F, 0, 255) << 8 |
                 (int)clampf(blue + 0.5F, 0, 255));
}

/* Red, green, blue and a weight of 1, so that sums of these carry their own count. */
INLINE Float4 rgb_unpack(Rgb rgb)
{
    const Int4 in_place = (int)rgb & (Int4){0xff0000, 0xff00, 0xff, 0};
    return __builtin_convertvector(in_place, Float4) * (Float4){0x1p-16F, 0x1p-8F, 1, 0} +
           (Float4){0, 0, 0, 1};
}

/* `share` runs from 0 (all `from`) to 256 (all `to`). */
INLINE Rgb rgb_blend(Rgb from, Rgb to, uint32_t share)
{
    const uint32_t outer = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    const uint32_t green = (from & 0x00ff00) * (256 - share) + (to & 0x00ff00) * share;
    return (outer >> 8 & 0xff00ff) | (green >> 8 & 0x00ff00);
}

INLINE Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return rgb_blend(from, to, (uint32_t)(int)(saturate(share) * 256));
}

/* The fully saturated colour this many turns round the wheel from red. */
Rgb rgb_from_hue(float turns);

/* A colour `along` (0 to 1) a ramp of evenly spaced stops. */
Rgb rgb_ramp(const Rgb *stops, int count, float along);

enum { RGB_TEXT_SIZE = 8 };

/* Reads a name or #rrggbb. `also` is another word that the caller accepts, or NULL. */
bool rgb_parse(const char *text, const char *also, Rgb *rgb, Error *error);

/* The colour's name, or #rrggbb written in `spare`. */
const char *rgb_format(Rgb rgb, char spare[static RGB_TEXT_SIZE]);

/* The names in turn, then NULL. */
const char *rgb_name(int index);

#endif
