/* Moves particles through the collision bitmap. */
#ifndef ENGINE_DRIFT_H
#define ENGINE_DRIFT_H

#include "engine/glow.h"
#include "engine/world.h"

typedef struct {
    float seconds;
    float elasticity; /* scales every body's bounce: 1 for balls, 0 for water */
    Glow *glow;       /* where hits are recorded, or NULL */
} Drift;

/* Each moves by its velocity, bouncing off solids, and is dyed or drained by what it crosses. */
void drift_batch(const World *world, Particles *particles, Batch batch, Drift drift);
void drift_one(const World *world, Particles *particles, int index, Drift drift);

#endif
