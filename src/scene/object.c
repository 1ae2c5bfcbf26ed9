#include "scene/object.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char RAINBOW[] = "rainbow";

/* The member of `object` that `field` describes. */
#define VALUE(type, object, field) ((type *)((char *)(object) + (field)->offset))

Object object_new(Kind kind)
{
    Object object = {.kind = kind};
    Error unused;
    for (const Slot *slot = KINDS[kind].slots; slot->field; slot++)
        if (slot->initial)
            field_parse(slot->field, &object, slot->initial, &unused);
    return object;
}

const Field *object_field(const Object *object, const char *name)
{
    for (const Slot *slot = KINDS[object->kind].slots; slot->field; slot++)
        if (strcmp(slot->field->name, name) == 0)
            return slot->field;
    return NULL;
}

static bool field_equal(const Field *field, const Object *a, const Object *b)
{
    switch (field->type) {
    case TYPE_NUMBER:
        return *VALUE(const float, a, field) == *VALUE(const float, b, field);
    case TYPE_PAIR:
        return vec_equal(*VALUE(const Vec, a, field), *VALUE(const Vec, b, field));
    case TYPE_PAINT:
        return *VALUE(const Paint, a, field) == *VALUE(const Paint, b, field);
    case TYPE_WORDS:
        return strcmp(VALUE(const char, a, field), VALUE(const char, b, field)) == 0;
    case TYPE_MODE:
        return *VALUE(const Mode, a, field) == *VALUE(const Mode, b, field);
    case TYPE_SWITCH:
        return *VALUE(const bool, a, field) == *VALUE(const bool, b, field);
    }
    return false;
}

bool object_equal(const Object *a, const Object *b)
{
    bool equal = a->kind == b->kind;
    for (const Slot *slot = KINDS[a->kind].slots; equal && slot->field; slot++)
        equal = field_equal(slot->field, a, b);
    return equal;
}

static float within(const Field *field, float value)
{
    return clampf(value, (float)field->range.low, (float)field->range.high);
}

void object_clamp(Object *object)
{
    for (const Slot *slot = KINDS[object->kind].slots; slot->field; slot++) {
        const Field *field = slot->field;
        if (field->type == TYPE_NUMBER) {
            float *number = VALUE(float, object, field);
            *number = within(field, *number);
        } else if (field->type == TYPE_PAIR) {
            Vec *pair = VALUE(Vec, object, field);
            *pair = (Vec){within(field, pair->x), within(field, pair->y)};
        }
    }
}

static bool parse_number(const Field *field, const char *text, float *number, Error *error)
{
    double value = 0;
    if (!text_to_number(text, field->name, field->range, &value, error))
        return false;
    *number = (float)value;
    return true;
}

static bool parse_pair(const Field *field, const char *text, Vec *pair, Error *error)
{
    char halves[MAX_TEXT_BYTES + 1];
    text_copy(halves, sizeof halves, text);
    char *comma = strchr(halves, ',');
    if (!comma || strchr(comma + 1, ','))
        return fail(error, "%s needs two numbers (%s), not '%.40s'", field->name, field->help,
                    text);
    *comma = '\0';
    Vec value;
    if (!parse_number(field, text_trim(halves), &value.x, error) ||
        !parse_number(field, text_trim(comma + 1), &value.y, error))
        return false;
    *pair = value;
    return true;
}

static bool parse_paint(const char *text, Paint *paint, Error *error)
{
    if (strcasecmp(text, RAINBOW) != 0)
        return rgb_parse(text, RAINBOW, paint, error);
    *paint = PAINT_RAINBOW;
    return true;
}

static bool parse_words(const char *text, char *words, Error *error)
{
    char clean[MAX_TEXT_BYTES + 1] = "";
    text_copy(clean, sizeof clean, text);
    for (char *tab = strchr(clean, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    text_sanitize(clean);
    if (strlen(text) > MAX_TEXT_BYTES)
        return fail(error, "the text is longer than the limit of %d bytes", MAX_TEXT_BYTES);
    memcpy(words, clean, sizeof clean);
    return true;
}

bool field_parse(const Field *field, Object *object, const char *text, Error *error)
{
    int choice = -1;
    if (field->type != TYPE_WORDS && strlen(text) > MAX_TEXT_BYTES)
        return fail(error, "%s is longer than the limit of %d bytes", field->name, MAX_TEXT_BYTES);
    switch (field->type) {
    case TYPE_NUMBER:
        return parse_number(field, text, VALUE(float, object, field), error);
    case TYPE_PAIR:
        return parse_pair(field, text, VALUE(Vec, object, field), error);
    case TYPE_PAINT:
        return parse_paint(text, VALUE(Paint, object, field), error);
    case TYPE_WORDS:
        return parse_words(text, VALUE(char, object, field), error);
    case TYPE_MODE:
        choice = text_choose(text, MODE_NAMES, "mode", error);
        if (choice >= 0)
            *VALUE(Mode, object, field) = (Mode)choice;
        break;
    case TYPE_SWITCH:
        choice = text_choose(text, SWITCH_NAMES, "setting", error);
        if (choice >= 0)
            *VALUE(bool, object, field) = choice == 1;
        break;
    }
    return choice >= 0;
}

/* The fewest digits that read back as the same number. */
static void format_number(float number, Buffer *out)
{
    enum { PLAIN_DIGITS = 6, EXACT_DIGITS = 9 };
    char text[32];
    if (number == roundf(number)) { /* most are, and this is many times quicker */
        snprintf(text, sizeof text, "%d", (int)number);
        buffer_add_text(out, text);
        return;
    }
    for (int digits = PLAIN_DIGITS; digits <= EXACT_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)number);
        if ((float)strtod(text, NULL) == number)
            break;
    }
    buffer_add_text(out, text);
}

static void format_paint(Paint paint, Buffer *out)
{
    char spare[RGB_TEXT_SIZE];
    buffer_add_text(out, paint == PAINT_RAINBOW ? RAINBOW : rgb_format(paint, spare));
}

void field_format(const Field *field, const Object *object, Buffer *out)
{
    switch (field->type) {
    case TYPE_NUMBER:
        format_number(*VALUE(const float, object, field), out);
        break;
    case TYPE_PAIR:
        format_number(VALUE(const Vec, object, field)->x, out);
        buffer_add_text(out, ",");
        format_number(VALUE(const Vec, object, field)->y, out);
        break;
    case TYPE_PAINT:
        format_paint(*VALUE(const Paint, object, field), out);
        break;
    case TYPE_WORDS:
        buffer_add_text(out, VALUE(const char, object, field));
        break;
    case TYPE_MODE:
        buffer_add_text(out, MODE_NAMES[*VALUE(const Mode, object, field)]);
        break;
    case TYPE_SWITCH:
        buffer_add_text(out, SWITCH_NAMES[*VALUE(const bool, object, field)]);
        break;
    }
}

void field_nudge(const Field *field, Object *object, int direction)
{
    if (field->type == TYPE_NUMBER) {
        float *number = VALUE(float, object, field);
        *number = within(field, round_to(*number + field->step * (float)direction, 100));
    } else if (field->type == TYPE_PAINT) {
        Paint *paint = VALUE(Paint, object, field);
        *paint = paint_next(*paint, direction);
    } else if (field->type == TYPE_MODE) {
        Mode *mode = VALUE(Mode, object, field);
        *mode = (Mode)wrapi((int)*mode + direction, MODE_COUNT);
    } else if (field->type == TYPE_SWITCH) {
        bool *on = VALUE(bool, object, field);
        *on = !*on;
    }
}
