/* Scene files to scenes. */
#include <string.h>
#include <strings.h>

#include "base/lines.h"
#include "scene/scene.h"

/* Text that is copied from a web page often has these for spaces. */
static const char NO_BREAK_SPACE[] = "\xc2\xa0";

/* A place in a line, and the word or value last taken from it. */
typedef struct {
    const char *next;
    char token[MAX_LINE_BYTES + 1];
} Cursor;

typedef struct {
    Scene *scene;
    Note pending; /* comment lines waiting for what they stand above */
    bool begun, has_stage;
} Reader;

/* The bytes of the blank at `text`, or 0. */
static size_t blank_at(const char *text)
{
    if (strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0)
        return strlen(NO_BREAK_SPACE);
    return *text == ' ' || *text == '\t';
}

static const char *past_blanks(const char *text)
{
    while (blank_at(text))
        text += blank_at(text);
    return text;
}

/* The next blank, or one of `stops`, or the end. */
static const char *word_end(const char *text, const char *stops)
{
    while (!strchr(stops, *text) && !blank_at(text))
        text++;
    return text;
}

static void skip_blanks(Cursor *cursor)
{
    cursor->next = past_blanks(cursor->next);
}

static bool at_end(Cursor *cursor)
{
    skip_blanks(cursor);
    return *cursor->next == '\0' || *cursor->next == '#';
}

static const char *take_word(Cursor *cursor)
{
    skip_blanks(cursor);
    const size_t length = (size_t)(word_end(cursor->next, "=#") - cursor->next);
    *(char *)mempcpy(cursor->token, cursor->next, length) = '\0';
    cursor->next += length;
    return cursor->token;
}

static bool take_quoted(Cursor *cursor, Error *error)
{
    char *out = cursor->token;
    for (cursor->next++; *cursor->next != '"'; cursor->next++) {
        if (*cursor->next == '\0')
            return fail(error, "the closing \" is missing");
        if (cursor->next[0] == '\\' && (cursor->next[1] == '"' || cursor->next[1] == '\\'))
            cursor->next++;
        *out++ = *cursor->next;
    }
    *out = '\0';
    cursor->next++;
    return true;
}

/* A value ends at a blank, unless the blank is beside a pair's comma. */
static bool take_value(Cursor *cursor, const Field *field, Error *error)
{
    skip_blanks(cursor);
    if (*cursor->next == '"')
        return take_quoted(cursor, error);

    const char *start = cursor->next;
    const char *end = start + (field->type == TYPE_PAINT && *start == '#');
    end = word_end(end, field->type == TYPE_PAIR ? "#," : "#");
    char *out = mempcpy(cursor->token, start, (size_t)(end - start));
    if (field->type == TYPE_PAIR && *past_blanks(end) == ',') {
        const char *second = past_blanks(past_blanks(end) + 1);
        end = word_end(second, "#");
        *out++ = ',';
        out = mempcpy(out, second, (size_t)(end - second));
    }
    *out = '\0';
    cursor->next = end;
    return end > start || fail(error, "%s has no value (%s)", field->name, field->help);
}

static int find_slot(const KindInfo *kind, const char *name, Error *error)
{
    Guess guess = {.word = strcasecmp(name, "colour") == 0 ? "color" : name};
    for (int i = 0; kind->slots[i].field; i++)
        if (guess_offer(&guess, kind->slots[i].field->name))
            return i;

    guess_explain(&guess, "field", error);
    error_set(error, "%s (a %s has", error->message, kind->name);
    for (const Slot *slot = kind->slots; slot->field; slot++)
        error_set(error, "%s %s%s", error->message, slot->field->name, slot[1].field ? "," : ")");
    return -1;
}

static bool read_fields(Cursor *cursor, Object *object, bool given[MOST_SLOTS], Error *error)
{
    const KindInfo *kind = &KINDS[object->kind];
    while (!at_end(cursor)) {
        const int slot = find_slot(kind, take_word(cursor), error);
        if (slot < 0)
            return false;
        const Field *field = kind->slots[slot].field;
        skip_blanks(cursor);
        if (*cursor->next != '=')
            return fail(error, "%s needs '=' and a value (%s)", field->name, field->help);
        if (given[slot])
            return fail(error, "%s is given twice", field->name);
        given[slot] = true;
        cursor->next++;
        if (!take_value(cursor, field, error) || !field_parse(field, object, cursor->token, error))
            return false;
    }
    return true;
}

/* The kind's name has been taken. */
static bool read_object(Cursor *cursor, Object *object, bool given[MOST_SLOTS], Error *error)
{
    const char *names[KIND_COUNT + 1] = {NULL};
    for (int i = 0; i < KIND_COUNT; i++)
        names[i] = KINDS[i].name;
    const int kind = text_choose(cursor->token, names, "object", error);
    if (kind < 0)
        return false;
    *object = object_new((Kind)kind);
    return read_fields(cursor, object, given, error);
}

bool scene_read_object(const char *line, Object *object, Error *error)
{
    Cursor cursor;
    bool given[MOST_SLOTS] = {false};
    cursor.next = line;
    take_word(&cursor);
    return read_object(&cursor, object, given, error);
}

static bool read_version(const Reader *reader, Cursor *cursor, Error *error)
{
    double version = 0;
    if (reader->begun)
        return fail(error, "the '" PACKAGE "' line must come before the stage and objects");
    if (!text_to_number(take_word(cursor), "the format version", (Range){1, 1e9}, &version, error))
        return false;
    if (version > SCENE_FORMAT)
        return fail(error, "this is format version %g, from a later " PACKAGE "; this one reads %d",
                    version, SCENE_FORMAT);
    return at_end(cursor) || fail(error, "unexpected '%.40s' after the version", cursor->next);
}

static bool place(Reader *reader, const Object *object, const bool given[MOST_SLOTS], Error *error)
{
    Scene *scene = reader->scene;
    const KindInfo *kind = &KINDS[object->kind];
    for (int i = 0; kind->slots[i].field; i++)
        if (!given[i] && !kind->slots[i].initial)
            return fail(error, "a %s needs %s= (%s)", kind->name, kind->slots[i].field->name,
                        kind->slots[i].field->help);

    if (object->kind != KIND_STAGE) {
        scene_add(scene, object);
        return scene->count <= MAX_OBJECTS || scene_within_limits(scene, error);
    }
    if (reader->has_stage)
        return fail(error, "there is already a stage");
    reader->has_stage = true;
    scene->stage = *object;
    return scene_within_limits(scene, error);
}

static bool refuse_controls(const char *text, Error *error)
{
    while (*text) {
        const wchar_t character = text_next(&text);
        if (character != '\t' && text_is_control(character))
            return fail(error, "there is a control code (U+%04X) in this line",
                        (unsigned)character);
    }
    return true;
}

static bool limit_comments(const Scene *scene, Error *error)
{
    return scene->comments.length <= (size_t)MAX_COMMENTS_MIB << 20 ||
           fail(error, "the comments are longer than the limit of %d MiB", MAX_COMMENTS_MIB);
}

static bool read_line(Reader *reader, const char *line, Error *error)
{
    Scene *scene = reader->scene;
    Cursor cursor;
    cursor.next = line;
    if (at_end(&cursor)) {
        if (*cursor.next == '#')
            reader->pending =
                scene_annotate(scene, scene_annotate(scene, reader->pending, line), "\n");
        return true;
    }

    const Note above = reader->pending;
    reader->pending = (Note){0};
    if (strcasecmp(take_word(&cursor), PACKAGE) == 0) {
        if (!read_version(reader, &cursor, error))
            return false;
        scene->heading = above;
        scene->beside_version = scene_annotate(scene, (Note){0}, cursor.next);
        reader->begun = true;
        return true;
    }

    Object object;
    bool given[MOST_SLOTS] = {false};
    if (!read_object(&cursor, &object, given, error))
        return false;
    *(reader->begun ? &object.above : &scene->heading) = above;
    object.beside = scene_annotate(scene, (Note){0}, cursor.next);
    reader->begun = true;
    return place(reader, &object, given, error);
}

bool scene_read(Scene *scene, const char *name, const Buffer *text, Error *error)
{
    *scene = scene_new();
    Reader reader = {.scene = scene};
    Lines lines;
    bool good = true;
    for (lines_open(&lines, name, text); good && lines_remain(&lines);)
        good = lines_read(&lines, error) && refuse_controls(lines.text, error) &&
               read_line(&reader, text_trim(lines.text), error) && limit_comments(scene, error);
    scene->footing = reader.pending;
    if (good && scene_within_limits(scene, error))
        return true;
    lines_blame(&lines, error);
    scene_free(scene);
    return false;
}
