/* The things in a scene, and the one table of their kinds and fields. */
#ifndef SCENE_OBJECT_H
#define SCENE_OBJECT_H

#include "base/buffer.h"
#include "base/text.h"
#include "gfx/color.h"

typedef enum {
    KIND_STAGE,
    KIND_FOUNTAIN,
    KIND_BUMPER,
    KIND_POOL,
    KIND_WELL,
    KIND_DRAIN,
    KIND_DYE,
    KIND_TEXT,
    KIND_CLOCK,
    KIND_COUNT
} Kind;

typedef enum {
    MODE_FOUNTAINS,
    MODE_WATER,
    MODE_SPIRAL,
    MODE_ANTS,
    MODE_TRIANGLES,
    MODE_COUNT
} Mode;

extern const char *const MODE_NAMES[MODE_COUNT + 1];

/* A colour, or PAINT_RAINBOW. */
typedef Rgb Paint;

enum { PAINT_RAINBOW = 1 << 24, MAX_TEXT_BYTES = 255 };

/* A stretch of a scene's comments. */
typedef struct {
    size_t start, length;
} Note;

/* Fields that its kind lacks are zero. An object owns nothing, so it is copied by assignment. */
typedef struct {
    Kind kind;
    Vec at, size;
    float angle, spin, speed, spread, rate, bounce, strength, height, gravity;
    Paint color;
    Mode mode;
    bool mix;
    char say[MAX_TEXT_BYTES + 1];
    Note above, beside;
} Object;

typedef enum { TYPE_NUMBER, TYPE_PAIR, TYPE_PAINT, TYPE_WORDS, TYPE_MODE, TYPE_SWITCH } FieldType;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset; /* in an Object */
    Range range;   /* of a number, or of each half of a pair */
    float step;    /* a noticeable change */
    const char *help;
} Field;

typedef struct {
    const Field *field;
    const char *initial; /* the default, as a file would give it; NULL if there is none */
} Slot;

typedef enum { FORM_POINT, FORM_RECTANGLE, FORM_LETTERS } Form;

enum { MOST_SLOTS = 7 };

typedef struct {
    const char *name;
    Form form;
    bool solid;
    Slot slots[MOST_SLOTS + 1]; /* ended by one with no field */
} KindInfo;

extern const KindInfo KINDS[KIND_COUNT];

/* An object with every default. */
Object object_new(Kind kind);

/* NULL if its kind has no such field. */
const Field *object_field(const Object *object, const char *name);

/* Compares everything but comments. */
bool object_equal(const Object *a, const Object *b);

/* Brings every number into its range, for changes that were not typed. */
void object_clamp(Object *object);

/* On failure the object is unchanged. Words come and go without quotes. */
bool field_parse(const Field *field, Object *object, const char *text, Error *error);
void field_format(const Field *field, const Object *object, Buffer *out);

/* Steps a value up (+1) or down (-1), or a choice on or back. Pairs and words stay as they are. */
void field_nudge(const Field *field, Object *object, int direction);

/* The colours on offer in the tools, in turn. */
enum { SWATCH_COUNT = 9 };
Paint paint_swatch(int index);
Paint paint_next(Paint paint, int direction);

/* `turns` is how far round the colour wheel a rainbow has got. */
static inline Rgb paint_rgb(Paint paint, float turns)
{
    return paint == PAINT_RAINBOW ? rgb_from_hue(turns) : paint;
}

#endif
