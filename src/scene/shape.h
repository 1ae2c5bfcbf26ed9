/* The ground that an object covers, for colliding with it, drawing it and picking it up. */
#ifndef SCENE_SHAPE_H
#define SCENE_SHAPE_H

#include "gfx/font.h"
#include "gfx/raster.h"
#include "scene/object.h"

typedef struct {
    Vec at;
    float angle; /* degrees */
} Pose;

/* A point has no size. */
typedef struct {
    Form form;
    Vec half;   /* of the rectangle, or of the capitals' box */
    float unit; /* letters: stage units a font unit, and so the width of the pen */
    char spelling[MAX_TEXT_BYTES + 1];
} Shape;

/* A clock shows `minute`, counted from midnight. */
Shape shape_of(const Object *object, int minute);

/* Where an object is when it has been spinning for so long. */
Pose object_pose(const Object *object, double seconds);

/* The rectangle that holds all of it. */
Slab shape_outline(const Shape *shape, Pose pose);

/*
 * A shape's slabs in turn: one for a rectangle, and a capsule for each stroke of its letters.
 *
 *     Pieces pieces;
 *     for (pieces_start(&pieces, shape, pose); pieces_next(&pieces);)
 *         draw(&pieces.slab);
 */
typedef struct {
    Slab slab;
    const Shape *shape;
    Vec at, axis;
    const char *next_letter;
    Letter letter;
    int next_stroke;
    float left; /* of the letter in hand, in font units from the centre */
} Pieces;

void pieces_start(Pieces *pieces, const Shape *shape, Pose pose);
bool pieces_next(Pieces *pieces);

#endif
