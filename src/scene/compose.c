#include "scene/compose.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "gfx/font.h"
#include "scene/art.h"

enum { MOST_LINES = 8, LINE_UNITS = 10, TALLEST = 35, NOZZLES_ABOVE = 7 };

static const Box CENTREPIECE = {{14, 8}, {146, 62}};

typedef struct {
    char lines[MOST_LINES][MAX_TEXT_BYTES + 1];
    int count;
    float unit; /* stage units a font unit */
} Setting;

Object *compose_add(Scene *scene, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    Object object = object_new(KIND_BUMPER);
    Error unused; /* the tests compose many */
    scene_read_object(line, &object, &unused);
    return scene_add(scene, &object);
}

Hop compose_hop(float gravity, Vec from, float apex, Vec to)
{
    const float rise = sqrtf(2 * gravity * (apex - from.y));
    const float seconds = rise / gravity + sqrtf(2 * (apex - to.y) / gravity);
    return (Hop){from, {(to.x - from.x) / seconds, rise}, seconds};
}

/*
 * A crown of jets. The inner ones splash on the box, and are thin and deep in colour so that what
 * falls between the letters is not read as strokes. The bright outer ones clear it, as a frame.
 */
static void surround(Scene *scene, Box box)
{
    const float gravity = scene->stage.gravity;
    const float middle = scene->stage.size.x / 2;
    const float top = box.max.y;
    const float headroom = minf(scene->stage.size.y - 2 - top, 38) - NOZZLES_ABOVE;
    const float edge = box_size(box).x / 2;
    const float clear = maxf(edge + 5, 30);
    const struct {
        float reach, height; /* from the middle, level with the top; a share of the headroom */
        const char *fields;
    } pairs[] = {
        {maxf(0.35F * edge, 5), 1, "spread=9 rate=36 color=#005fd7"},
        {maxf(0.75F * edge, 12), 0.9F, "spread=7 rate=36 color=#5f00ff"},
        {clear, 0.72F, "spread=1 rate=90 color=pink"},
        {clear + 22, 0.5F, "spread=1 rate=90 color=gold"},
    };
    for (int i = 0; i < COUNT(pairs); i++) {
        const float apex = top + NOZZLES_ABOVE + headroom * pairs[i].height;
        for (int side = -1; side <= 1; side += 2) {
            const Vec from = {middle + (float)side * (1 + 2.5F * (float)i), top + NOZZLES_ABOVE};
            const Vec to = {middle + (float)side * pairs[i].reach, top};
            const Vec velocity = compose_hop(gravity, from, apex, to).velocity;
            compose_add(scene, "fountain at=%.1f,%.1f angle=%.1f speed=%.1f %s", (double)from.x,
                        (double)from.y, (double)vec_degrees(velocity), (double)vec_length(velocity),
                        pairs[i].fields);
        }
    }
}

static int width_of(const char *text)
{
    char spelling[MAX_TEXT_BYTES + 1];
    font_spell(text, spelling, sizeof spelling);
    return font_width(spelling) + 1;
}

/* Breaks the words into lines of about `length` bytes, and sizes them to fit `room`. */
static Setting set_words(const char *words, size_t length, Vec room)
{
    Setting setting = {.unit = (float)TALLEST / (FONT_CAPITAL + 1)};
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        size_t taken = setting.count == MOST_LINES - 1 ? strlen(words) : strcspn(words, " ");
        for (size_t end = taken; end <= length && words[end - 1]; end++)
            if (words[end] == ' ' || words[end] == '\0')
                taken = end;
        char *line = setting.lines[setting.count++];
        text_copy(line, taken + 1, words);
        words += taken;
        setting.unit = minf(setting.unit, room.x / (float)width_of(text_trim(line)));
    }
    setting.unit = minf(setting.unit, room.y / (float)(LINE_UNITS * setting.count - 2));
    return setting;
}

/* Shrinks the box to the words. */
static void add_words(Scene *scene, Object text, Box *box)
{
    Setting best = {0};
    for (size_t length = strlen(text.say); length > 0; length--) {
        const Setting setting = set_words(text.say, length, box_size(*box));
        if (setting.unit > best.unit * 1.05F)
            best = setting;
    }
    const Vec centre = vec_lerp(box->min, box->max, 0.5F);
    Vec half = {0, best.unit * (float)(LINE_UNITS * best.count - 3) / 2};
    text.height = maxf(round_to(best.unit * (FONT_CAPITAL + 1), 100), 1);
    for (int i = 0; i < best.count; i++) {
        const float lines_up = (float)(best.count - 1) / 2 - (float)i;
        text.at = (Vec){centre.x, round_to(centre.y + lines_up * LINE_UNITS * best.unit, 100)};
        memcpy(text.say, best.lines[i], sizeof text.say);
        scene_add(scene, &text);
        half.x = maxf(half.x, (float)width_of(text.say) * best.unit / 2);
    }
    *box = box_around(centre, half);
}

bool compose_words(Scene *scene, const char *words, bool clock, Error *error)
{
    Object text = object_new(KIND_TEXT);
    text.bounce = 0.5F;
    text.color = RGB_WHITE;
    if (words && !field_parse(object_field(&text, "say"), &text, words, error))
        return false;
    if (words && text.say[strspn(text.say, " ")] == '\0')
        return fail(error, "there are no words to show");

    *scene = scene_new();
    Box box = CENTREPIECE;
    if (words && clock)
        box.max.y = 30;
    if (words)
        add_words(scene, text, &box);
    if (clock) {
        const Object *figures =
            compose_add(scene, "clock bounce=0.5 color=white at=80,%d height=%g", words ? 47 : 36,
                        words ? 26.25 : 33.0);
        box = box_around(figures->at, (Vec){2 * figures->height, figures->height / 2});
    }
    surround(scene, box);
    return true;
}

bool compose_art(Scene *scene, const char *name, const Buffer *text, Error *error)
{
    Box box = CENTREPIECE;
    *scene = scene_new();
    if (art_add(scene, &box, name, text, error)) {
        surround(scene, box);
        if (scene_within_limits(scene, error))
            return true;
        error_set(error, "%s: the drawing is too detailed: %s", name, error->message);
    }
    scene_free(scene);
    return false;
}
