/* Everything that the interface shows, from the bottom up. */
#include "scene/shape.h"
#include "ui/dialogs.h"
#include "ui/mouse.h"
#include "ui/toolbox.h"

static const double FADE_SECONDS = 0.8;

/* A pool cannot otherwise be seen while it is empty or being moved. */
static void draw_outline(Overlay overlay, const View *view, const Object *pool)
{
    const Shape shape = shape_of(pool, 0);
    const Slab slab = shape_outline(&shape, object_pose(pool, 0));
    Vec corners[4];
    slab_corners(&slab, 0, corners);
    for (int side = 0; side < 4; side++) {
        const Vec from = view_to_pixel(view, corners[side]);
        const Vec to = view_to_pixel(view, corners[(side + 1) % 4]);
        const int dots = (int)minf(vec_distance(from, to) / 2 + 1, MAX_COLUMNS);
        for (int i = 0; i < dots; i++) {
            const Vec dot = vec_lerp(from, to, (float)i / (float)dots);
            overlay_mark(overlay, (Spot){(int)floorf(dot.x), (int)floorf(dot.y / 2)}, '.');
        }
    }
}

static char marker_glyph(const Object *object, Grip grip)
{
    if (grip == GRIP_HANDLE)
        return 'o';
    return object->kind == KIND_POOL ? '~' : '+'; /* it may be all that shows of a pool */
}

static void draw_markers(const Ui *ui, Overlay overlay, const View *view)
{
    const Editor *editor = &ui->editor;
    for (int i = 0; i < editor->scene.count; i++)
        for (Grip grip = GRIP_HANDLE; grip >= GRIP_CENTRE; grip--)
            if (marker_is_shown(editor, view, i, grip))
                overlay_mark(overlay, marker_spot(view, &editor->scene.objects[i], grip),
                             marker_glyph(&editor->scene.objects[i], grip));
}

static void draw_tools(const Ui *ui, Overlay overlay)
{
    const View view = ui_view(ui);
    const Object *selected = editor_selected(&ui->editor);
    if (selected && selected->kind == KIND_POOL)
        draw_outline(overlay, &view, selected);
    draw_markers(ui, overlay, &view);
    toolbox_draw(overlay, mouse_is_over_bin(ui));
    if (!selected)
        return;

    /* Without colours, the selection's markers are told apart by their shape. */
    const Tone tone = {RGB_BLACK, UI_ACCENT, STYLE_PLAIN, true};
    const bool color = overlay_has_color(overlay);
    overlay_text(overlay, marker_spot(&view, selected, GRIP_HANDLE), 1, tone, color ? "o" : "O");
    overlay_text(overlay, marker_spot(&view, selected, GRIP_CENTRE), 1, tone, color ? "+" : "X");
}

static void draw_label(Overlay overlay, int row, Tone tone, const char *text)
{
    const int columns = overlay.cells->size.columns;
    const int width = mini(overlay_width(text) + 2, columns);
    overlay_fill(overlay, (Spot){columns - width, row}, width, tone);
    overlay_text(overlay, (Spot){columns - width + 1, row}, width - 1, tone, text);
}

/* At the bottom right; if it is long, on the rows above the colour markers. */
static void draw_message(const Ui *ui, Overlay overlay)
{
    const float strength = saturate((float)(ui->message_seconds / FADE_SECONDS));
    const Tone tone = {rgb_mix(0x444444, ui->message_warns ? UI_WARNING : UI_TEXT, strength),
                       UI_GROUND, STYLE_PLAIN, false};
    const int room = maxi(ui->size.columns - 2, 1);
    const int width = overlay_width(ui->message);
    const int lines = mini((width + room - 1) / room, ui->message_warns ? 4 : 1);
    const int taken = ui_has_tools(ui) ? toolbox_swatches_width(ui->size) : 0;
    int row = ui->size.rows - lines - (taken > 0 && width > room - taken);

    for (const char *text = ui->message; *text && row < ui->size.rows && lines > 0; row++) {
        char line[sizeof ui->message];
        const char *start = text;
        for (int i = 0; i < room && *text; i++)
            text_next(&text);
        text_copy(line, (size_t)(text - start) + 1, start);
        draw_label(overlay, row, tone, line);
        if (lines == 1)
            break;
    }
}

void ui_draw(const Ui *ui, Overlay overlay)
{
    if (ui_has_tools(ui))
        draw_tools(ui, overlay);
    if (ui->status[0] && !ui->tools_hidden && ui->size.rows > 2)
        draw_label(overlay, 0, (Tone){UI_ACCENT, UI_GROUND, STYLE_PLAIN, false}, ui->status);
    if (ui->message_seconds > 0 && ui->size.rows > 2 && ui->size.columns >= 20)
        draw_message(ui, overlay);
    dialog_draw(ui, overlay);
}
