/* The water engine: the same world as the fountains', with drops that push on each other. */
#ifndef ENGINE_WATER_H
#define ENGINE_WATER_H

#include "engine/mixer.h"
#include "engine/scenery.h"
#include "engine/surface.h"

typedef struct {
    Engine engine;
    World world;
    Particles drops;
    float spacing; /* between drops at rest */
    int most_drops;
    float sound; /* its speed, which follows the water's depth */
    Tank tank;
    Mixer mixer;
    Surface surface;
    Scenery scenery;
} Water;

#endif
