/* Events to their handlers, and the keys that edit. */
#include "ui/ui.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/dialogs.h"
#include "ui/mouse.h"
#include "ui/toolbox.h"

View ui_view(const Ui *ui)
{
    return view_fit(ui->editor.scene.stage.size, ui->size.columns, 2 * ui->size.rows);
}

bool ui_has_tools(const Ui *ui)
{
    return ui->scene_shown && !ui->tools_hidden;
}

void ui_say(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->message, sizeof ui->message, format, arguments);
    va_end(arguments);
    ui->message_warns = false;
    ui->message_seconds = 2 + overlay_width(ui->message) / 10.0; /* time to read it */
}

void ui_warn(Ui *ui, const Error *error)
{
    ui_say(ui, "%s", error->message);
    ui->message_warns = true;
    ui->message_seconds += 4;
}

void ui_wait(Ui *ui, double seconds)
{
    ui->message_seconds -= seconds;
}

void ui_commit(Ui *ui)
{
    Error error;
    if (!editor_commit(&ui->editor, &error))
        ui_warn(ui, &error);
}

void ui_let_go(Ui *ui)
{
    ui->drag.hold = HOLD_NOTHING;
    ui_commit(ui);
}

void ui_describe_selection(Ui *ui)
{
    const Object *object = editor_selected(&ui->editor);
    const char *name = KINDS[object->kind].name;
    if (object->kind == KIND_POOL && !ui->pools_filled)
        ui_say(ui, "pool: w fills it with water");
    else if (object->kind == KIND_FOUNTAIN)
        ui_say(ui, "%s: angle %.0f, speed %.0f; e edits", name, (double)object->angle,
               (double)object->speed);
    else if (object->kind == KIND_TEXT)
        ui_say(ui, "%s: e changes the words", name);
    else if (object->kind == KIND_DYE)
        ui_say(ui, "%s: c changes its colour; e edits", name);
    else if (object->kind == KIND_WELL)
        ui_say(ui, "%s: strength %.2f; e edits", name, (double)object->strength);
    else
        ui_say(ui, "%s: angle %.0f; e edits", name, (double)object->angle);
}

static bool is_taken(const Scene *scene, Vec place, float reach)
{
    for (int i = 0; i < scene->count; i++)
        if (vec_distance(scene->objects[i].at, place) < reach)
            return true;
    return false;
}

/* The nearest place that has no marker yet, searching outwards as a sunflower sets its seeds. */
static Vec free_place(const Scene *scene, Vec wanted)
{
    const Box stage = {{0, 0}, scene->stage.size};
    const float gap = minf(stage.max.x, stage.max.y) / 9;
    Vec place = wanted;
    for (int seed = 1; seed < 24 && is_taken(scene, place, 0.7F * gap); seed++) {
        const Vec way = vec_from_degrees(137.5F * (float)seed - 180);
        place = box_clamp(stage, vec_step(wanted, way, gap * sqrtf((float)seed)));
    }
    return (Vec){round_to(place.x, 10), round_to(place.y, 10)};
}

static void add(Ui *ui, const Object *object)
{
    editor_add(&ui->editor, object);
    ui_describe_selection(ui);
    ui_commit(ui);
}

void ui_place_part(Ui *ui, int part)
{
    const Scene *scene = &ui->editor.scene;
    const Object object =
        part_make(part, &scene->stage, free_place(scene, vec_scale(scene->stage.size, 0.5F)));
    add(ui, &object);
}

/* Going round passes through "nothing", which is how the keyboard reaches the stage. */
static void select_along(Ui *ui, int direction)
{
    Editor *editor = &ui->editor;
    editor->selection = wrapi(editor->selection + 1 + direction, editor->scene.count + 1) - 1;
    if (editor_selected(editor))
        ui_describe_selection(ui);
    else
        ui_say(ui, "nothing selected; e edits the stage");
}

static void nudge(const Ui *ui, Object *object, Event event)
{
    static const Vec DIRECTIONS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const View view = ui_view(ui);
    const float pixel = 1 / view.scale;
    const Vec step = vec_scale(DIRECTIONS[event.key - KEYCODE_UP],
                               pixel > 0.7F ? roundf(pixel) : maxf(round_to(pixel, 10), 0.1F));
    if (event.shift) {
        handle_move(object, vec_add(handle_point(object), step), 0);
    } else {
        const Vec at = box_clamp(view.window, vec_add(object->at, step));
        object->at = (Vec){round_to(at.x, 100), round_to(at.y, 100)};
    }
}

static void change_selection(Ui *ui, Action action, Event event)
{
    Editor *editor = &ui->editor;
    if (!editor_selected(editor)) {
        ui_say(ui, "select something first: click it, or press Tab");
        return;
    }
    Object object = *editor_selected(editor);
    if (action == ACTION_DELETE) {
        ui_delete_selection(ui);
    } else if (action == ACTION_DUPLICATE) {
        object.at = free_place(&editor->scene, object.at);
        add(ui, &object);
    } else if (action == ACTION_MOVE) {
        nudge(ui, &object, event);
        editor_replace(editor, &object);
        ui_describe_selection(ui);
    } else if (object_field(&object, "color")) {
        object.color = paint_next(object.color, 1);
        editor_replace(editor, &object);
    } else {
        ui_say(ui, "a %s has no colour", KINDS[object.kind].name);
    }
    ui_commit(ui);
}

void ui_delete_selection(Ui *ui)
{
    ui_say(ui, "deleted the %s; u undoes", KINDS[editor_selected(&ui->editor)->kind].name);
    editor_remove(&ui->editor);
}

static void edit(Ui *ui, Action action, Event event)
{
    switch (action) {
    case ACTION_SELECT_NEXT:
    case ACTION_SELECT_PREVIOUS:
        select_along(ui, action == ACTION_SELECT_NEXT ? 1 : -1);
        break;
    case ACTION_NEW_FOUNTAIN:
    case ACTION_NEW_BUMPER:
        ui_place_part(ui, action == ACTION_NEW_BUMPER ? PART_BUMPER : PART_FOUNTAIN);
        break;
    case ACTION_INSERT:
        dialog_open_parts(ui);
        break;
    case ACTION_EDIT:
        dialog_open_fields(ui);
        break;
    default:
        change_selection(ui, action, event);
        break;
    }
}

static Request handle_key(Ui *ui, Event event)
{
    const Action action = key_action(event.key);
    const bool edits = action >= ACTION_SELECT_NEXT && action <= ACTION_REDO;
    if (edits || action == ACTION_HELP)
        ui_let_go(ui);

    if (action == ACTION_NONE) {
        ui_say(ui, "? for help, q to quit");
    } else if (action == ACTION_HELP) {
        dialog_open_help(ui);
    } else if (action == ACTION_HIDE_TOOLS) {
        ui->tools_hidden = !ui->tools_hidden;
        ui->message_seconds = 0;
    } else if (action == ACTION_UNDO) {
        ui_say(ui, editor_undo(&ui->editor) ? "undone; Ctrl-R redoes" : "nothing to undo");
    } else if (action == ACTION_REDO) {
        ui_say(ui, editor_redo(&ui->editor) ? "redone" : "nothing to redo");
    } else if (edits && !ui->scene_shown) {
        ui_say(ui, "Esc goes back to the scene; ? for help, q to quit");
    } else if (edits) {
        ui->tools_hidden = false;
        edit(ui, action, event);
    } else {
        return (Request){action, .number = event.key - '1'};
    }
    return (Request){ACTION_NONE};
}

Request ui_handle(Ui *ui, Event event)
{
    Request request = {ACTION_NONE};
    if ((ui->dialog != DIALOG_NONE && dialog_handle(ui, event, &request)) ||
        event.type == EVENT_PASTE)
        return request;
    return event.type == EVENT_KEY ? handle_key(ui, event) : mouse_handle(ui, event);
}
