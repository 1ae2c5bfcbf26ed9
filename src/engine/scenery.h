/* Draws the objects themselves, over the balls or the water. */
#ifndef ENGINE_SCENERY_H
#define ENGINE_SCENERY_H

#include "engine/glow.h"
#include "engine/world.h"

/* They are kept drawn on a layer, where only what has changed is drawn again. */
typedef struct {
    Canvas layer; /* with how much of the picture each pixel hides in its top byte */
    Area *drawn;  /* by each body */
    Area *runs;   /* of the layer's pixels that are not empty, each within a row */
    int run_count;
    Damage damage;
} Scenery;

/* Call it after each world_update(). All zeros is scenery that is ready for this. */
void scenery_update(Scenery *scenery, const World *world, Change change);
void scenery_free(Scenery *scenery);

/* `glow` may be NULL. */
void scenery_draw(Scenery *scenery, const World *world, const Glow *glow, Canvas *canvas);

/* Shows the collision bitmap instead, with each face in a colour of its own. */
void scenery_draw_bitmap(const World *world, Canvas *canvas);

#endif
