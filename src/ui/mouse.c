#include "ui/mouse.h"

#include "ui/toolbox.h"

static const float WHEEL_DEGREES = 5, WHEEL_STRENGTH = 0.25F;

/* Cells are coarse, so an angle this near to a multiple of 45 degrees is taken to mean it. */
static const float SNAP_DEGREES = 2.5F;

static Request stir(Action action, Spot spot)
{
    return (Request){action, .pixel = spot_pixel(spot)};
}

static int part_at(const Ui *ui, Spot spot)
{
    return ui_has_tools(ui) ? toolbox_part_at(ui->size, spot) : NO_TOOL;
}

static int swatch_at(const Ui *ui, Spot spot)
{
    return ui_has_tools(ui) ? toolbox_swatch_at(ui->size, spot) : NO_TOOL;
}

/* The tools lie over the objects, but under their markers. */
static Pick pick(const Ui *ui, Spot spot)
{
    const View view = ui_view(ui);
    const Pick none = {.object = NO_OBJECT};
    const Pick found = ui->scene_shown ? pick_at(&ui->editor, &view, ui->seconds, spot) : none;
    const bool on_tool = part_at(ui, spot) != NO_TOOL || swatch_at(ui, spot) != NO_TOOL;
    return on_tool && !(found.exact && found.object == ui->editor.selection) ? none : found;
}

static void paint_selection(Ui *ui, int swatch)
{
    const Object *selected = editor_selected(&ui->editor);
    if (!selected || !object_field(selected, "color")) {
        ui_say(ui, "select something to colour, or drag a fountain here");
        return;
    }
    Object object = *selected;
    object.color = paint_swatch(swatch);
    editor_replace(&ui->editor, &object);
    ui_commit(ui);
}

static void pick_up(Ui *ui, Pick picked)
{
    const View view = ui_view(ui);
    Drag *drag = &ui->drag;
    ui->editor.selection = picked.object;
    drag->hold = HOLD_OBJECT;
    drag->grip = picked.grip;
    drag->start_at = editor_selected(&ui->editor)->at;
    /* Something out of sight comes to the pointer. */
    const Vec from =
        picked.grip == GRIP_BODY ? drag->start_at : box_clamp(view.window, drag->start_at);
    drag->offset = vec_sub(from, spot_point(&view, drag->start));
}

static Request press(Ui *ui, Spot spot)
{
    const Pick picked = pick(ui, spot);
    ui->drag = (Drag){.start = spot, .spot = spot, .part = part_at(ui, spot)};
    if (picked.object != NO_OBJECT) {
        pick_up(ui, picked);
    } else if (ui->drag.part != NO_TOOL) {
        ui->drag.hold = HOLD_PART;
    } else if (swatch_at(ui, spot) != NO_TOOL) {
        paint_selection(ui, swatch_at(ui, spot));
    } else {
        ui->drag.hold = HOLD_SPACE;
        if (ui->scene_shown && editor_selected(&ui->editor)) {
            ui->editor.selection = NO_OBJECT;
            ui->message_seconds = 0;
        }
        return stir(ACTION_STIR_PRESS, spot);
    }
    return (Request){ACTION_NONE};
}

static void carry(Ui *ui, Vec point)
{
    Drag *drag = &ui->drag;
    Object object = *editor_selected(&ui->editor);
    if (drag->grip == GRIP_HANDLE) {
        handle_move(&object, point, SNAP_DEGREES);
    } else {
        const Vec at = vec_add(point, drag->offset);
        const int swatch = swatch_at(ui, drag->spot);
        object.at = (Vec){round_to(at.x, 10), round_to(at.y, 10)};
        if (swatch != NO_TOOL && object_field(&object, "color"))
            object.color = paint_swatch(swatch);
        drag->may_bin |= part_at(ui, drag->start) == NO_TOOL || part_at(ui, drag->spot) == NO_TOOL;
    }
    editor_replace(&ui->editor, &object);
    ui_describe_selection(ui);
}

static Request drag_to(Ui *ui, Spot spot)
{
    Drag *drag = &ui->drag;
    if (spot.column == drag->spot.column && spot.row == drag->spot.row)
        return (Request){ACTION_NONE};
    drag->spot = spot;
    drag->moved = true;
    if (drag->hold == HOLD_SPACE)
        return stir(ACTION_STIR_DRAG, spot);

    const View view = ui_view(ui);
    const Vec point = spot_point(&view, spot);
    if (drag->hold == HOLD_PART && part_at(ui, spot) == NO_TOOL) {
        const Object object = part_make(drag->part, &ui->editor.scene.stage, point);
        editor_add(&ui->editor, &object);
        drag->hold = HOLD_OBJECT;
        drag->is_new = true;
    }
    if (drag->hold == HOLD_OBJECT)
        carry(ui, point);
    return (Request){ACTION_NONE};
}

bool mouse_is_over_bin(const Ui *ui)
{
    const Drag *drag = &ui->drag;
    return drag->hold == HOLD_OBJECT && drag->may_bin && part_at(ui, drag->spot) != NO_TOOL;
}

static Request release(Ui *ui, Spot spot)
{
    drag_to(ui, spot);
    const Drag drag = ui->drag;
    if (mouse_is_over_bin(ui)) {
        ui_delete_selection(ui);
    } else if (drag.hold == HOLD_PART && !drag.moved) {
        ui_place_part(ui, drag.part);
    } else if (drag.hold == HOLD_OBJECT && drag.moved && !drag.is_new && drag.grip != GRIP_HANDLE &&
               swatch_at(ui, spot) != NO_TOOL) {
        /* It only came for the colour. */
        Object object = *editor_selected(&ui->editor);
        object.at = drag.start_at;
        editor_replace(&ui->editor, &object);
    }
    ui_let_go(ui);
    return drag.hold == HOLD_SPACE ? stir(ACTION_STIR_RELEASE, spot) : (Request){ACTION_NONE};
}

static void turn(Ui *ui, float direction)
{
    Object object = *editor_selected(&ui->editor);
    if (object.kind == KIND_WELL)
        object.strength = round_to(object.strength + direction * WHEEL_STRENGTH, 100);
    else
        object.angle =
            round_to(wrap_degrees((double)(object.angle + direction * WHEEL_DEGREES)), 10);
    editor_replace(&ui->editor, &object);
    ui_describe_selection(ui);
}

/* The right button and the wheel act on what is held, or else on what is under them. */
static void act_on(Ui *ui, Event event, Spot spot)
{
    const bool holding = ui->drag.hold == HOLD_OBJECT;
    const int target = holding ? ui->editor.selection : pick(ui, spot).object;
    if (target == NO_OBJECT)
        return;
    ui->editor.selection = target;
    if (event.type == EVENT_RIGHT_PRESS)
        ui_delete_selection(ui);
    else
        turn(ui, event.type == EVENT_WHEEL_UP ? 1 : -1);
    if (!holding || event.type == EVENT_RIGHT_PRESS)
        ui_let_go(ui);
}

Request mouse_handle(Ui *ui, Event event)
{
    const Spot spot = {clampi(event.spot.column, 0, ui->size.columns - 1),
                       clampi(event.spot.row, 0, ui->size.rows - 1)};
    switch (event.type) {
    case EVENT_PRESS:
        ui_let_go(ui); /* the last release may have been lost */
        return press(ui, spot);
    case EVENT_DRAG:
        return drag_to(ui, spot);
    case EVENT_RELEASE:
        return release(ui, spot);
    default:
        act_on(ui, event, spot);
        return (Request){ACTION_NONE};
    }
}
