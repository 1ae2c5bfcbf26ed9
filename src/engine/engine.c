#include "engine/engine.h"

static const EngineClass *const ENGINES[MODE_COUNT] = {
    [MODE_FOUNTAINS] = &FOUNTAINS_ENGINE, [MODE_WATER] = &WATER_ENGINE,
    [MODE_SPIRAL] = &SPIRAL_ENGINE,       [MODE_ANTS] = &ANTS_ENGINE,
    [MODE_TRIANGLES] = &TRIANGLES_ENGINE,
};

const EngineClass *engine_class(Mode mode)
{
    return ENGINES[mode];
}

Engine *engine_create(Mode mode, const Setup *setup)
{
    Engine *engine = ENGINES[mode]->create(setup);
    engine->class = ENGINES[mode];
    engine->class->update(engine, setup);
    return engine;
}

void engine_destroy(Engine *engine)
{
    if (engine)
        engine->class->destroy(engine);
}
