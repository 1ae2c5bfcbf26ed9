#include "ui/editor.h"

void editor_init(Editor *editor, Scene scene)
{
    editor->scene = scene;
    editor->selection = NO_OBJECT;
    scene_write(&scene, &editor->history.text);
}

void editor_free(Editor *editor)
{
    scene_free(&editor->scene);
    history_free(&editor->history);
}

static void record(Editor *editor, int sheet)
{
    Buffer text = {0};
    scene_write(&editor->scene, &text);
    editor->history.bookmark.selection = editor->selection_before;
    history_record(&editor->history, &text, (Bookmark){sheet, editor->selection});
    editor->changing = false;
    buffer_free(&text);
}

static void begin_change(Editor *editor)
{
    if (!editor->changing)
        editor->selection_before = editor->selection;
    editor->changing = true;
    editor->changes++;
}

void editor_open(Editor *editor, Scene scene, int sheet)
{
    begin_change(editor);
    scene_free(&editor->scene);
    editor->scene = scene;
    editor->selection = NO_OBJECT;
    record(editor, sheet);
}

const Object *editor_selected(const Editor *editor)
{
    return editor->selection == NO_OBJECT ? NULL : &editor->scene.objects[editor->selection];
}

const Object *editor_subject(const Editor *editor)
{
    return editor->selection == NO_OBJECT ? &editor->scene.stage : editor_selected(editor);
}

void editor_add(Editor *editor, const Object *object)
{
    begin_change(editor);
    Object *added = scene_add(&editor->scene, object);
    added->above = added->beside = (Note){0};
    object_clamp(added);
    editor->selection = editor->scene.count - 1;
}

void editor_replace(Editor *editor, const Object *object)
{
    Scene *scene = &editor->scene;
    Object *subject =
        editor->selection == NO_OBJECT ? &scene->stage : &scene->objects[editor->selection];
    begin_change(editor);
    *subject = *object;
    object_clamp(subject);
}

void editor_remove(Editor *editor)
{
    begin_change(editor);
    scene_remove(&editor->scene, editor->selection);
    editor->selection = NO_OBJECT;
}

/* Makes the scene what the history says it is. */
static void restore(Editor *editor)
{
    Scene scene;
    Error unused; /* it is text that was written here */
    if (scene_read(&scene, "", &editor->history.text, &unused)) {
        scene_free(&editor->scene);
        editor->scene = scene;
    }
    const int selection = editor->history.bookmark.selection;
    editor->selection = selection < editor->scene.count ? selection : NO_OBJECT;
    editor->changing = false;
    editor->changes++;
}

bool editor_commit(Editor *editor, Error *error)
{
    if (!editor->changing)
        return true;
    if (scene_within_limits(&editor->scene, error)) {
        record(editor, editor->history.bookmark.sheet);
        return true;
    }
    editor->history.bookmark.selection = editor->selection_before;
    restore(editor);
    return false;
}

bool editor_undo(Editor *editor)
{
    if (!history_undo(&editor->history))
        return false;
    restore(editor);
    return true;
}

bool editor_redo(Editor *editor)
{
    if (!history_redo(&editor->history))
        return false;
    restore(editor);
    return true;
}
