/* The fountains engine: balls under gravity, bouncing through the collision bitmap. */
#ifndef ENGINE_FOUNTAINS_H
#define ENGINE_FOUNTAINS_H

#include "engine/mixer.h"
#include "engine/scenery.h"
#include "engine/trails.h"

typedef struct {
    Engine engine;
    World world;
    Particles balls;
    int most_balls;
    int next_to_retire;
    Mixer mixer;
    Trails trails;
    Glow glow;
    Scenery scenery;
} Fountains;

#endif
