#include "engine/particles.h"

#include "base/alloc.h"

void particles_reserve(Particles *particles, int capacity)
{
    if (capacity <= particles->capacity)
        return;
    particles->capacity = capacity;
    RESIZE(particles->x, capacity);
    RESIZE(particles->y, capacity);
    RESIZE(particles->vx, capacity);
    RESIZE(particles->vy, capacity);
    RESIZE(particles->color, capacity);
    RESIZE(particles->idle, capacity);
    RESIZE(particles->born, capacity);
}

void particles_free(Particles *particles)
{
    free(particles->x);
    free(particles->y);
    free(particles->vx);
    free(particles->vy);
    free(particles->color);
    free(particles->idle);
    free(particles->born);
}

static void set(Particles *particles, int index, Vec at, Vec velocity, Rgb color)
{
    particles->x[index] = at.x;
    particles->y[index] = at.y;
    particles->vx[index] = velocity.x;
    particles->vy[index] = velocity.y;
    particles->color[index] = color;
}

int particles_add(Particles *particles, Vec at, Vec velocity, Rgb color)
{
    const int index = particles->count++;
    set(particles, index, at, velocity, color);
    particles->idle[index] = 0;
    particles->born[index] = 0;
    return index;
}

void particles_remove(Particles *particles, int index)
{
    const int last = --particles->count;
    set(particles, index, particle_at(particles, last), particle_velocity(particles, last),
        particles->color[last]);
    particles->idle[index] = particles->idle[last];
    particles->born[index] = particles->born[last];
}

VECTORIZED void particles_sweep(Particles *particles)
{
    enum { GLANCE = 32 };
    for (int end = particles->count; end > 0; end -= GLANCE) {
        const int first = maxi(end - GLANCE, 0);
        int gone = 0;
        for (int i = first; i < end; i++)
            gone += particles->y[i] == GONE;
        for (int i = end - 1; gone > 0 && i >= first; i--)
            if (particles->y[i] == GONE)
                particles_remove(particles, i);
    }
}
