/* Balls or drops of water, an array to a property so that loops over them vectorise. */
#ifndef ENGINE_PARTICLES_H
#define ENGINE_PARTICLES_H

#include "gfx/color.h"

/* The height given to a particle that is to be removed: so far down that no step changes it. */
#define GONE (-1e15F)

typedef struct {
    int count, capacity;
    float *x, *y;
    float *vx, *vy; /* over the step just taken */
    Rgb *color;
    union {
        float *idle; /* a ball's seconds at rest */
        float *foam; /* a drop's whiteness, 0 to 1 */
    };
    union {
        float *born;    /* a ball's time of birth */
        float *density; /* of the water round a drop; 1 at rest */
    };
} Particles;

/* Never shrinks. All zeros is a set that is ready for this. */
void particles_reserve(Particles *particles, int capacity);
void particles_free(Particles *particles);

/* Gives its index. There must be room. */
int particles_add(Particles *particles, Vec at, Vec velocity, Rgb color);

/* The last one takes its place. */
void particles_remove(Particles *particles, int index);

/* Removes those that are GONE. */
void particles_sweep(Particles *particles);

INLINE Vec particle_at(const Particles *particles, int index)
{
    return (Vec){particles->x[index], particles->y[index]};
}

INLINE Vec particle_velocity(const Particles *particles, int index)
{
    return (Vec){particles->vx[index], particles->vy[index]};
}

/* A run of at most BATCH particles. */
typedef struct {
    int first, count;
} Batch;

/* Starts a batch on its way from memory: a great many particles do not fit in the cache. */
INLINE void particles_prefetch(const Particles *particles, Batch batch)
{
    enum { PER_CACHE_LINE = 16 };
    for (int i = batch.first; i < batch.first + batch.count; i += PER_CACHE_LINE) {
        __builtin_prefetch(&particles->x[i]);
        __builtin_prefetch(&particles->y[i]);
        __builtin_prefetch(&particles->vx[i]);
        __builtin_prefetch(&particles->vy[i]);
        __builtin_prefetch(&particles->color[i]);
        __builtin_prefetch(&particles->idle[i]);
    }
}

INLINE Batch particles_batch(const Particles *particles, int first)
{
    return (Batch){first, mini(BATCH, particles->count - first)};
}

#endif
