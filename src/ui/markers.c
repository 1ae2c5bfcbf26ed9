#include "ui/markers.h"

#include "scene/shape.h"

enum { CROWD = 40 };

/* Units from centre to marker, for each unit of speed or of strength. */
static const float PER_SPEED = 0.14F, PER_STRENGTH = 9;

/* Pixels. */
static const float MARKER_REACH = 3.2F, BODY_REACH = 1.6F, LEAST_ARM = 3;

Vec spot_pixel(Spot spot)
{
    return (Vec){(float)spot.column + 0.5F, 2 * (float)spot.row + 1};
}

Vec spot_point(const View *view, Spot spot)
{
    return view_to_stage(view, spot_pixel(spot));
}

static float arm_length(const Object *object)
{
    if (object->kind == KIND_FOUNTAIN)
        return object->speed * PER_SPEED;
    if (object->kind == KIND_WELL)
        return object->strength * PER_STRENGTH;
    return shape_of(object, 0).half.x;
}

Vec handle_point(const Object *object)
{
    return vec_step(object->at, vec_from_degrees(object->angle), arm_length(object));
}

void handle_move(Object *object, Vec point, float snap_degrees)
{
    const Vec arm = vec_sub(point, object->at);
    if (object->kind == KIND_WELL) {
        object->strength = round_to(arm.x / PER_STRENGTH, 100);
        return;
    }
    const float length = maxf(vec_length(arm), 0.5F);
    const float angle = vec_degrees(arm);
    const float snapped = 45 * roundf(angle / 45);
    object->angle = fabsf(angle - snapped) < snap_degrees ? snapped : round_to(angle, 10);
    if (object->kind == KIND_FOUNTAIN)
        object->speed = round_to(length / PER_SPEED, 10);
    else if (KINDS[object->kind].form == FORM_LETTERS)
        object->height = round_to(object->height * length / arm_length(object), 10);
    else
        object->size.x = round_to(2 * length, 10);
}

static Vec in_window(const View *view, Vec pixel)
{
    return box_clamp((Box){{0, 0}, {(float)view->width - 0.5F, (float)view->height - 0.5F}}, pixel);
}

static Spot spot_at(Vec pixel)
{
    return (Spot){(int)pixel.x, (int)pixel.y / 2};
}

Spot marker_spot(const View *view, const Object *object, Grip grip)
{
    const Vec centre = in_window(view, view_to_pixel(view, object->at));
    if (grip != GRIP_HANDLE)
        return spot_at(centre);
    const Vec direction = vec_from_degrees(-object->angle); /* pixels run down */
    const float arm = arm_length(object) * view->scale;
    return spot_at(
        in_window(view, vec_step(centre, direction, copysignf(maxf(fabsf(arm), LEAST_ARM), arm))));
}

bool marker_is_shown(const Editor *editor, const View *view, int index, Grip grip)
{
    const Object *object = &editor->scene.objects[index];
    const Vec centre = view_to_pixel(view, object->at);
    if (index == editor->selection)
        return true;
    if (!vec_equal(centre, in_window(view, centre)) || object->kind == KIND_POOL)
        return grip == GRIP_CENTRE;
    const bool bodiless = KINDS[object->kind].form == FORM_POINT;
    if (editor->scene.count > CROWD)
        return bodiless && editor->scene.count <= 10 * CROWD;
    return bodiless || arm_length(object) * view->scale > LEAST_ARM;
}

/* Pixels from the pointer. A pool has no body, so that dragging in it stirs the water. */
static float body_distance(const View *view, const Object *object, double seconds, Spot spot)
{
    if (object->kind == KIND_POOL)
        return INFINITY;
    const Shape shape = shape_of(object, 0);
    Slab outline = shape_outline(&shape, object_pose(object, seconds));
    outline.half = shape.half;
    return slab_distance(&outline, spot_point(view, spot)) * view->scale;
}

Pick pick_at(const Editor *editor, const View *view, double seconds, Spot spot)
{
    Pick best = {.object = NO_OBJECT};
    float best_cost = INFINITY;
    for (int i = 0; i < editor->scene.count; i++) {
        const Object *object = &editor->scene.objects[i];
        const float favour = i == editor->selection ? 0.01F : 0;
        for (Grip grip = GRIP_CENTRE; grip <= GRIP_HANDLE; grip++) {
            if (!marker_is_shown(editor, view, i, grip))
                continue;
            const float away =
                vec_distance(spot_pixel(marker_spot(view, object, grip)), spot_pixel(spot));
            const float cost = away - favour + (grip == GRIP_HANDLE ? 0.001F : 0);
            if (away <= MARKER_REACH && cost <= best_cost) {
                best = (Pick){i, grip, away == 0};
                best_cost = cost;
            }
        }
        /* A body ranks below a marker that is right beside the pointer; later ones lie on top. */
        const float away = body_distance(view, object, seconds, spot);
        const float cost = 2.3F + maxf(away, 0);
        if (away <= BODY_REACH && cost <= best_cost) {
            best = (Pick){i, GRIP_BODY, false};
            best_cost = cost;
        }
    }
    return best;
}
