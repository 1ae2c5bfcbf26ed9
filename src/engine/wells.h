/* The pull of every well, summed on a grid, so that a particle pays for one well at most. */
#ifndef ENGINE_WELLS_H
#define ENGINE_WELLS_H

#include "engine/lattice.h"
#include "engine/particles.h"

/* A well of strength 1 pulls with this over the square of the distance, in units a second². */
#define WELL_PULL 1e5F

/* Within about this many units of its centre, the pull fades to nothing. */
#define WELL_CORE 4.0F

typedef struct {
    Lattice lattice;
    float *pull_x, *pull_y;
    int count;
} Wells;

/* Leaves no wells. All zeros is a field that is ready for this. */
void wells_cover(Wells *wells, Box box, float pitch);
void wells_free(Wells *wells);

/* `sign` is 1 to add a well, and -1 to take it away again. */
void wells_add(Wells *wells, Vec at, float strength, int sign);
void wells_pull(const Wells *wells, Particles *particles, Batch batch, float seconds);

#endif
