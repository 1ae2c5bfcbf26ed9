/* Scenes to scene files. */
#include <string.h>

#include "base/lines.h"
#include "scene/scene.h"

static void write_note(const Scene *scene, Note note, Buffer *out)
{
    buffer_add(out, buffer_text(&scene->comments) + note.start, note.length);
}

/* Comment lines start a paragraph. */
static void write_comment_lines(const Scene *scene, Note note, Buffer *out)
{
    if (note.length > 0 && out->length > 0)
        buffer_add_text(out, "\n");
    write_note(scene, note, out);
}

static void end_line(const Scene *scene, size_t line_start, Note beside, Buffer *out)
{
    const bool fits = out->length - line_start + strlen("  ") + beside.length <= MAX_LINE_BYTES;
    if (beside.length > 0)
        buffer_add_text(out, fits ? "  " : "\n");
    write_note(scene, beside, out);
    buffer_add_text(out, "\n");
}

static void write_quoted(const Field *field, const Object *object, Buffer *out)
{
    Buffer words = {0};
    field_format(field, object, &words);
    buffer_add_text(out, "\"");
    for (const char *next = buffer_text(&words); *next; next++) {
        if (*next == '"' || *next == '\\')
            buffer_add_text(out, "\\");
        buffer_add(out, next, 1);
    }
    buffer_add_text(out, "\"");
    buffer_free(&words);
}

static void write_object(const Scene *scene, const Object *object, Buffer *out)
{
    write_comment_lines(scene, object->above, out);
    const size_t line_start = out->length;
    buffer_add_text(out, KINDS[object->kind].name);
    for (const Slot *slot = KINDS[object->kind].slots; slot->field; slot++) {
        buffer_add_text(out, " ");
        buffer_add_text(out, slot->field->name);
        buffer_add_text(out, "=");
        if (slot->field->type == TYPE_WORDS)
            write_quoted(slot->field, object, out);
        else
            field_format(slot->field, object, out);
    }
    end_line(scene, line_start, object->beside, out);
}

void scene_write(const Scene *scene, Buffer *text)
{
    buffer_clear(text);
    write_comment_lines(scene, scene->heading, text);
    const size_t line_start = text->length;
    buffer_printf(text, PACKAGE " %d", SCENE_FORMAT);
    end_line(scene, line_start, scene->beside_version, text);
    write_object(scene, &scene->stage, text);
    for (int i = 0; i < scene->count; i++)
        write_object(scene, &scene->objects[i], text);
    write_comment_lines(scene, scene->footing, text);
}
