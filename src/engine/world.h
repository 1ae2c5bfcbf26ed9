/* A scene in motion: what the fountains and the water both play in. */
#ifndef ENGINE_WORLD_H
#define ENGINE_WORLD_H

#include "base/rng.h"
#include "engine/bitmap.h"
#include "engine/damage.h"
#include "engine/engine.h"
#include "engine/wells.h"
#include "gfx/view.h"
#include "scene/shape.h"

/* An object, and how it is moving. A dragged one glides after the pointer, to push what it meets.
 */
typedef struct {
    Pose pose, last_pose; /* now, and a tick ago */
    Vec axis, velocity;
    float turning; /* radians a second */
    Pose anchor;   /* the pose without its spin, which glides to the object's */
    Area texels;   /* that it may have drawn */
    float owed;    /* a fountain's part of a particle, left from the last tick */
    bool filled;   /* a pool, since it was last edited */
    bool edited;   /* by the last update */
    Object object;
    Shape shape;
} Body;

/* The pointer, when it is down on empty space. */
typedef struct {
    bool pressed, down; /* the button; and the hand, which lags behind it */
    Vec at, target, velocity;
} Hand;

typedef struct {
    View view;
    Object stage;
    float span; /* the side of a square as large as the stage: the measure of "near" and "fast" */
    Box bounds; /* the window, and some sky above it */
    Body *bodies;
    int body_count;
    int obstacles; /* bodies that are in the bitmap */
    int minute;
    long ticks;
    Rng rng;
    Hand hand;
    Bitmap bitmap;
    Damage redrawn; /* in the bitmap, by the last update or step */
    Wells wells;
} World;

typedef enum {
    CHANGED_FIELDS, /* of the bodies marked as edited, if any */
    CHANGED_BODIES, /* they have been renumbered; those marked as edited are new */
    CHANGED_VIEW,   /* and with it every grid */
} Change;

/* All zeros, with a seeded rng, is a world that is ready for this. */
Change world_update(World *world, const Setup *setup);
void world_free(World *world);

/* Moves the bodies and the hand on by a tick. */
void world_step(World *world);
void world_stir(World *world, Stir stir);

static inline double world_seconds(const World *world)
{
    return (double)world->ticks / TICKS_PER_SECOND;
}

/* True if no solid lies between two points. */
bool world_in_sight(const World *world, Vec from, Vec to);

/* The colour that a body gives to particles just now. */
Rgb world_paint(const World *world, const Body *body);

#endif
