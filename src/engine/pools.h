/* Where water comes from, how fine it is, and how much of it there may be. */
#ifndef ENGINE_POOLS_H
#define ENGINE_POOLS_H

#include "engine/tank.h"

/* The distance between drops at rest, for `wanted` of them in the pools; 0 suits the canvas. */
float pools_spacing(const World *world, int wanted);

/* How many drops would fill the pools, were nothing in the way. */
int pools_volume(const World *world, float spacing);

/* Fills new and edited pools wherever they are dry and open, and dyes the water in them. */
void pools_fill(World *world, const Tank *tank, float spacing, Particles *drops);

/* Takes drops from deep in the water, where they are not missed, until `count` are left. */
void pools_recycle(Particles *drops, int count, Rng *rng);

/* After the walls have moved in, sets the drops that they left outside on top of the rest. */
void pools_gather(World *world, const Tank *tank, float spacing, Particles *drops);

#endif
