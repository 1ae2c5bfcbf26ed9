/* Fountains pouring particles. */
#ifndef ENGINE_JETS_H
#define ENGINE_JETS_H

#include "engine/drift.h"

typedef struct {
    float per_ball; /* particles for each ball of a fountain's rate */
    float area;     /* square units that a particle takes up, which widens the jet; 0 for balls */
    int room;       /* the most to add; the fountains share it fairly */
    Drift drift;
} Pour;

/* Balls a second, from all the fountains together. */
float jets_rate(const World *world);

/* Adds a tick's particles, each as far along as its own moment of birth puts it. */
void jets_pour(World *world, Particles *particles, Pour pour);

#endif
