/* Reading, writing, limits and the property editor all work from this table. */
#include "scene/object.h"

const char *const MODE_NAMES[] = {"fountains", "water", "spiral", "ants", "triangles", NULL};

#define MEMBER(member, type) #member, type, offsetof(Object, member)

/* clang-format off */
static const Field
    STAGE    = {MEMBER(size,     TYPE_PAIR),   {16, 4000},    0,     "width,height"},
    GRAVITY  = {MEMBER(gravity,  TYPE_NUMBER), {0, 2000},     10,    "units a second, each second"},
    MODE     = {MEMBER(mode,     TYPE_MODE),   {0, 0},        0,     "the engine to start in"},
    MIX      = {MEMBER(mix,      TYPE_SWITCH), {0, 0},        0,     "blend colours"},
    AT       = {MEMBER(at,       TYPE_PAIR),   {-1e5, 1e5},   0,     "x,y of the centre"},
    SIZE     = {MEMBER(size,     TYPE_PAIR),   {0.01, 1e4},   0,     "length,thickness"},
    ANGLE    = {MEMBER(angle,    TYPE_NUMBER), {-3600, 3600}, 5,     "degrees anticlockwise"},
    SPIN     = {MEMBER(spin,     TYPE_NUMBER), {-3600, 3600}, 15,    "degrees a second"},
    SPEED    = {MEMBER(speed,    TYPE_NUMBER), {0, 5000},     5,     "units a second"},
    SPREAD   = {MEMBER(spread,   TYPE_NUMBER), {0, 360},      2,     "the jet's width in degrees"},
    RATE     = {MEMBER(rate,     TYPE_NUMBER), {0, 5e6},      50,    "balls a second"},
    BOUNCE   = {MEMBER(bounce,   TYPE_NUMBER), {0, 2},        0.1F,  "share of speed kept"},
    STRENGTH = {MEMBER(strength, TYPE_NUMBER), {-100, 100},   0.25F, "negative repels"},
    HEIGHT   = {MEMBER(height,   TYPE_NUMBER), {1, 4000},     1,     "of a capital letter"},
    SAY      = {MEMBER(say,      TYPE_WORDS),  {0, 0},        0,     "the words"},
    COLOR    = {MEMBER(color,    TYPE_PAINT),  {0, 0},        0,     "a name, #rrggbb or rainbow"};

/* Saved scenes rely on these defaults. */
const KindInfo KINDS[KIND_COUNT] = {
    [KIND_STAGE] = {"stage", FORM_POINT, false,
        {{&STAGE, "160,90"}, {&GRAVITY, "100"}, {&MODE, "fountains"}, {&MIX, "off"}}},
    [KIND_FOUNTAIN] = {"fountain", FORM_POINT, false,
        {{&AT, NULL}, {&ANGLE, "90"}, {&SPEED, "100"}, {&SPREAD, "4"}, {&RATE, "200"},
         {&COLOR, "sky"}, {&SPIN, "0"}}},
    [KIND_BUMPER] = {"bumper", FORM_RECTANGLE, true,
        {{&AT, NULL}, {&SIZE, "30,3"}, {&ANGLE, "0"}, {&BOUNCE, "0.7"}, {&COLOR, "gray"},
         {&SPIN, "0"}}},
    [KIND_POOL] = {"pool", FORM_RECTANGLE, false,
        {{&AT, NULL}, {&SIZE, "36,24"}, {&ANGLE, "0"}, {&COLOR, "#2070ff"}}},
    [KIND_WELL] = {"well", FORM_POINT, false,
        {{&AT, NULL}, {&STRENGTH, "1"}}},
    [KIND_DRAIN] = {"drain", FORM_RECTANGLE, false,
        {{&AT, NULL}, {&SIZE, "20,4"}, {&ANGLE, "0"}}},
    [KIND_DYE] = {"dye", FORM_RECTANGLE, false,
        {{&AT, NULL}, {&SIZE, "20,4"}, {&ANGLE, "0"}, {&COLOR, "yellow"}}},
    [KIND_TEXT] = {"text", FORM_LETTERS, true,
        {{&AT, NULL}, {&HEIGHT, "14"}, {&SAY, "Hello"}, {&ANGLE, "0"}, {&BOUNCE, "0.7"},
         {&COLOR, "silver"}, {&SPIN, "0"}}},
    [KIND_CLOCK] = {"clock", FORM_LETTERS, true,
        {{&AT, NULL}, {&HEIGHT, "26"}, {&ANGLE, "0"}, {&BOUNCE, "0.7"}, {&COLOR, "silver"},
         {&SPIN, "0"}}},
};
/* clang-format on */

Paint paint_swatch(int index)
{
    /* The first few named colours go round the wheel. */
    Paint paint = PAINT_RAINBOW;
    Error unused;
    if (index < SWATCH_COUNT - 1)
        rgb_parse(rgb_name(index), NULL, &paint, &unused);
    return paint;
}

Paint paint_next(Paint paint, int direction)
{
    for (int i = 0; i < SWATCH_COUNT; i++)
        if (paint_swatch(i) == paint)
            return paint_swatch(wrapi(i + direction, SWATCH_COUNT));
    return paint_swatch(0);
}
