#include "gfx/color.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"

/* Each is one of the terminal's 256 colours, so it shows exactly. Saved scenes rely on them. */
static const struct {
    const char *name;
    Rgb rgb;
} NAMED[] = {
    {"red", 0xff0000},    {"orange", 0xff8700}, {"yellow", 0xffff00},  {"green", 0x00ff00},
    {"cyan", 0x00ffff},   {"blue", 0x005fff},   {"magenta", 0xff00ff}, {"white", 0xffffff},
    {"gold", 0xffd700},   {"lime", 0xafff00},   {"mint", 0x00ffaf},    {"teal", 0x00afaf},
    {"sky", 0x00afff},    {"violet", 0xaf5fff}, {"purple", 0x8700ff},  {"pink", 0xff5faf},
    {"coral", 0xff5f5f},  {"brown", 0xaf5f00},  {"sand", 0xd7af87},    {"slate", 0x5f5f87},
    {"silver", 0xc6c6c6}, {"gray", 0x8a8a8a},   {"grey", 0x8a8a8a},    {"black", 0x080808},
};

Rgb rgb_from_hue(float turns)
{
    static const Rgb WHEEL[] = {0xff0000, 0xff8700, 0xffff00, 0x00ff00, 0x00ffff,
                                0x005fff, 0xaf00ff, 0xff00af, 0xff0000};
    return rgb_ramp(WHEEL, COUNT(WHEEL), turns - floorf(turns));
}

Rgb rgb_ramp(const Rgb *stops, int count, float along)
{
    const float position = saturate(along) * (float)(count - 1);
    const int stop = mini((int)position, count - 2);
    return rgb_mix(stops[stop], stops[stop + 1], position - (float)stop);
}

bool rgb_parse(const char *text, const char *also, Rgb *rgb, Error *error)
{
    if (text[0] == '#') {
        if (strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
            return fail(error, "a colour needs six hex digits, as in #2070ff, not '%.40s'", text);
        *rgb = (Rgb)strtoul(text + 1, NULL, 16);
        return true;
    }
    Guess guess = {.word = text};
    for (int i = 0; i < COUNT(NAMED); i++) {
        if (guess_offer(&guess, NAMED[i].name)) {
            *rgb = NAMED[i].rgb;
            return true;
        }
    }
    if (also)
        guess_offer(&guess, also);
    guess_explain(&guess, "colour", error);
    return false;
}

const char *rgb_format(Rgb rgb, char spare[static RGB_TEXT_SIZE])
{
    for (int i = 0; i < COUNT(NAMED); i++)
        if (NAMED[i].rgb == rgb)
            return NAMED[i].name;
    snprintf(spare, RGB_TEXT_SIZE, "#%06x", rgb & RGB_WHITE);
    return spare;
}

const char *rgb_name(int index)
{
    return index < COUNT(NAMED) ? NAMED[index].name : NULL;
}
