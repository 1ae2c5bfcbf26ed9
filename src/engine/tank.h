/* The grid through which drops of water push on each other: splat, blur, Sobel. */
#ifndef ENGINE_TANK_H
#define ENGINE_TANK_H

#include "engine/particles.h"
#include "engine/world.h"

typedef struct {
    Lattice lattice; /* values sit on its corners */
    Box walls;       /* that hold the drops; above the top they fly free */
    float span;      /* the world's */
    float drop_mass; /* such that water at rest has a density of 1 */
    Area wet;        /* the nodes that the drops touched last; the rest are out of date */

    Float4 *flow;    /* momentum, nothing and mass; all zero between steps */
    Float4 *push;    /* change of velocity, share of the old one kept, and density */
    float *blocked;  /* how much of each node is solid */
    float *solid;    /* the same, blurred */
    float *smeared;  /* mass, blurred along the rows only */
    float *density;  /* of water and solid together, blurred */
    float *pressure; /* over the square of the speed of sound */
} Tank;

/* `spacing` is the distance between drops at rest. All zeros is a tank that is ready for this. */
void tank_cover(Tank *tank, const World *world, float spacing);
void tank_free(Tank *tank);

/* Catches up with what the world has redrawn in its bitmap. */
void tank_trace_solids(Tank *tank, const World *world);

typedef struct {
    float seconds;
    float sound; /* its speed, in units a second: how stiff the water is */
    float gravity;
    float weight; /* gravity, or the pull of wells if that is more */
} Substep;

/* Works out the push at every node. */
void tank_press(Tank *tank, const Particles *drops, Substep substep);

/* Changes the drops' velocities by that push, and notes the density round each. */
void tank_push(const Tank *tank, Particles *drops, Batch batch, Substep substep);

/* Puts drops that have passed a wall back inside. */
void tank_contain(const Tank *tank, Particles *drops, Batch batch);

/* The tallest unbroken column of water, in units. */
float tank_depth(const Tank *tank);

/* Where a point is on the grid, held far enough from the edge for the blur and the Sobel. */
INLINE Among tank_among(const Lattice *lattice, Box walls, Vec point)
{
    const Vec at = lattice_locate(lattice, box_clamp(walls, point));
    return (Among){(int)at.y * lattice->width + (int)at.x, at.x - (float)(int)at.x,
                   at.y - (float)(int)at.y};
}

INLINE float blur_row(const float *middle)
{
    return middle[-1] + 2 * middle[0] + middle[1];
}

INLINE float blur_column(const float *middle, int width)
{
    return middle[-width] + 2 * middle[0] + middle[width];
}

/* The Sobel operator: eight times the gradient, per square. */
INLINE Vec tank_slope(const float *here, int width)
{
    return (Vec){blur_column(here + 1, width) - blur_column(here - 1, width),
                 blur_row(here + width) - blur_row(here - width)};
}

#endif
