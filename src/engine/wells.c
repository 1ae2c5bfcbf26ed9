#include "engine/wells.h"

#include "base/alloc.h"

enum { MOST_NODES = 1 << 15 };

void wells_cover(Wells *wells, Box box, float pitch)
{
    wells->lattice = lattice_over(box, pitch, 1, MOST_NODES);
    wells->count = 0;
    RENEW(wells->pull_x, lattice_size(&wells->lattice));
    RENEW(wells->pull_y, lattice_size(&wells->lattice));
}

void wells_free(Wells *wells)
{
    free(wells->pull_x);
    free(wells->pull_y);
}

VECTORIZED void wells_add(Wells *wells, Vec at, float strength, int sign)
{
    const Lattice lattice = wells->lattice;
    const float mass = WELL_PULL * strength * (float)sign;
    wells->count += sign;
    for (int y = 0; y < lattice.height; y++) {
        float *restrict pull_x = &wells->pull_x[y * lattice.width];
        float *restrict pull_y = &wells->pull_y[y * lattice.width];
        for (int x = 0; x < lattice.width; x++) {
            const Vec towards = vec_sub(at, lattice_point(&lattice, (Vec){(float)x, (float)y}));
            const float squared = vec_dot(towards, towards) + WELL_CORE * WELL_CORE;
            const float pull = mass / (squared * sqrtf(squared));
            pull_x[x] += towards.x * pull;
            pull_y[x] += towards.y * pull;
        }
    }
}

VECTORIZED void wells_pull(const Wells *wells, Particles *particles, Batch batch, float seconds)
{
    if (wells->count == 0)
        return;
    const Lattice lattice = wells->lattice;
    const float top = lattice_point(&lattice, (Vec){0, (float)lattice.height}).y;
    for (int i = batch.first; i < batch.first + batch.count; i++) {
        const Among at = lattice_among(&lattice, particle_at(particles, i));
        /* Above the grid, the pull at its edge falls off with distance. */
        const float fade = top / maxf(particles->y[i], top);
        const float time = seconds * fade * fade;
        particles->vx[i] += lattice_sample(wells->pull_x, lattice.width, at) * time;
        particles->vy[i] += lattice_sample(wells->pull_y, lattice.width, at) * time;
    }
}
