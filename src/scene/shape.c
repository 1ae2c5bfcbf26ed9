#include "scene/shape.h"

#include <stdio.h>
#include <string.h>

enum { PEN = 1 }; /* font units */

Shape shape_of(const Object *object, int minute)
{
    Shape shape = {.form = KINDS[object->kind].form, .half = vec_scale(object->size, 0.5F)};
    if (shape.form != FORM_LETTERS)
        return shape;

    if (object->kind == KIND_CLOCK)
        snprintf(shape.spelling, sizeof shape.spelling, "%02d:%02d", minute / 60, minute % 60);
    else
        font_spell(object->say, shape.spelling, sizeof shape.spelling);
    shape.unit = object->height / (FONT_CAPITAL + PEN);
    shape.half = (Vec){(float)(font_width(shape.spelling) + PEN) * shape.unit, object->height};
    shape.half = vec_scale(shape.half, 0.5F);
    return shape;
}

Pose object_pose(const Object *object, double seconds)
{
    if (object->spin == 0)
        return (Pose){object->at, object->angle};
    return (Pose){object->at, wrap_degrees((double)object->angle + (double)object->spin * seconds)};
}

Slab shape_outline(const Shape *shape, Pose pose)
{
    const Vec half = {shape->half.x, shape->half.y + FONT_DESCENT * shape->unit};
    return (Slab){pose.at, vec_from_degrees(pose.angle), half, 0};
}

void pieces_start(Pieces *pieces, const Shape *shape, Pose pose)
{
    pieces->shape = shape;
    pieces->at = pose.at;
    pieces->axis = vec_from_degrees(pose.angle);
    pieces->next_letter = shape->spelling;
    pieces->next_stroke = 0;
    pieces->letter.stroke_count = 0;
    pieces->letter.width = -FONT_GAP;
    pieces->left = (float)font_width(shape->spelling) / -2;
}

static Vec on_stage(const Pieces *pieces, Vec point)
{
    const Vec centred = {pieces->left + point.x, point.y - (float)FONT_CAPITAL / 2};
    return vec_step(pieces->at, vec_turn(centred, pieces->axis), pieces->shape->unit);
}

bool pieces_next(Pieces *pieces)
{
    const Shape *shape = pieces->shape;
    if (shape->form != FORM_LETTERS) {
        pieces->slab = (Slab){pieces->at, pieces->axis, shape->half, 0};
        return shape->form == FORM_RECTANGLE && pieces->next_stroke++ == 0;
    }
    while (pieces->next_stroke == pieces->letter.stroke_count) {
        if (*pieces->next_letter == '\0')
            return false;
        pieces->left += (float)(pieces->letter.width + FONT_GAP);
        font_letter(*pieces->next_letter++, &pieces->letter);
        pieces->next_stroke = 0;
    }
    const Stroke stroke = pieces->letter.strokes[pieces->next_stroke++];
    pieces->slab = slab_capsule(on_stage(pieces, stroke.from), on_stage(pieces, stroke.to),
                                shape->unit * PEN / 2);
    return true;
}
