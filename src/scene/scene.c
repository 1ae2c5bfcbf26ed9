#include "scene/scene.h"

#include <string.h>

#include "base/alloc.h"
#include "scene/shape.h"

Scene scene_new(void)
{
    return (Scene){.stage = object_new(KIND_STAGE)};
}

void scene_free(Scene *scene)
{
    free(scene->objects);
    buffer_free(&scene->comments);
    *scene = (Scene){0};
}

Object *scene_add(Scene *scene, const Object *object)
{
    const Object copy = *object; /* it may be one of those about to move */
    if (scene->count == scene->capacity) {
        scene->capacity = 2 * scene->capacity + 16;
        RESIZE(scene->objects, scene->capacity);
    }
    scene->objects[scene->count] = copy;
    return &scene->objects[scene->count++];
}

static void copy_to_end(Buffer *comments, Note note)
{
    char *end = buffer_reserve(comments, note.length);
    buffer_commit(comments, mempcpy(end, comments->bytes + note.start, note.length));
}

Note scene_annotate(Scene *scene, Note note, const char *text)
{
    Buffer *comments = &scene->comments;
    if (note.start + note.length != comments->length) {
        copy_to_end(comments, note);
        note.start = comments->length - note.length;
    }
    buffer_add_text(comments, text);
    return (Note){note.start, comments->length - note.start};
}

void scene_remove(Scene *scene, int index)
{
    const Note orphan = scene->objects[index].above;
    scene->count--;
    memmove(&scene->objects[index], &scene->objects[index + 1],
            (size_t)(scene->count - index) * sizeof(Object));
    if (orphan.length == 0)
        return;

    Note *heir = index < scene->count ? &scene->objects[index].above : &scene->footing;
    const size_t start = scene->comments.length;
    copy_to_end(&scene->comments, orphan);
    copy_to_end(&scene->comments, *heir);
    *heir = (Note){start, orphan.length + heir->length};
}

bool scene_within_limits(const Scene *scene, Error *error)
{
    const Vec stage = scene->stage.size;
    const float longer = maxf(stage.x, stage.y);
    if (longer > MAX_STAGE_ASPECT * minf(stage.x, stage.y))
        return fail(error, "the stage's proportions are past the limit of %d to 1",
                    MAX_STAGE_ASPECT);
    if (scene->count > MAX_OBJECTS)
        return fail(error, "there are more objects than the limit of %d", MAX_OBJECTS);

    const float least = sqrtf(stage.x * stage.y) / 120;
    size_t letters = 0;
    float covered = 0;
    for (int i = 0; i < scene->count && letters <= MAX_LETTERS; i++) {
        const Shape shape = shape_of(&scene->objects[i], 0);
        letters += strlen(shape.spelling);
        /* What is far longer than the stage is mostly unseen; a hair costs what a rod does. */
        covered += 4 * clampf(shape.half.x, least, longer) * clampf(shape.half.y, least, longer);
    }
    if (letters > MAX_LETTERS)
        return fail(error, "there are more letters than the limit of %d", MAX_LETTERS);
    if (covered > MAX_COVER * stage.x * stage.y)
        return fail(error, "the objects cover the stage more than the limit of %d times",
                    MAX_COVER);
    return true;
}
