/* What every engine offers. Engines read no clock and do no I/O: ticks decide the picture. */
#ifndef ENGINE_ENGINE_H
#define ENGINE_ENGINE_H

#include "gfx/canvas.h"
#include "scene/scene.h"

enum { TICKS_PER_SECOND = 60, MAX_BALLS = 4000000, MAX_WATER = 200000 };

#define TICK (1.0F / TICKS_PER_SECOND)

/* An engine copies what it needs of this. */
typedef struct {
    const Scene *scene;
    int width, height; /* of the canvas */
    uint64_t seed;
    int particles; /* as asked for, or 0 */
    int minute;    /* of the day, for clocks */
    bool mix;      /* blend colours, whatever the stage says */
    bool held;     /* something is being dragged, so more changes are coming */
} Setup;

typedef enum { LENS_PICTURE, LENS_BITMAP, LENS_DENSITY, LENS_GRADIENT } Lens;

typedef enum { STIR_PRESS, STIR_DRAG, STIR_RELEASE, STIR_CANCEL } StirPhase;

/* The pointer on empty space. */
typedef struct {
    StirPhase phase;
    Vec pixel;
} Stir;

typedef struct Engine Engine;

typedef struct {
    Engine *(*create)(const Setup *setup);
    void (*destroy)(Engine *engine);
    /* The scene or the canvas's size has changed. This is where an engine allocates. */
    void (*update)(Engine *engine, const Setup *setup);
    void (*step)(Engine *engine);
    void (*draw)(Engine *engine, Canvas *canvas, Lens lens);
    void (*stir)(Engine *engine, Stir stir); /* NULL if the pointer does nothing */

    bool uses_scene;
    Lens last_lens;
    float top_speed; /* the most that time may be sped up, or 0 for no limit of its own */
} EngineClass;

/* The first member of every engine's own structure. */
struct Engine {
    const EngineClass *class;
    int particles; /* alive now */
};

extern const EngineClass FOUNTAINS_ENGINE, WATER_ENGINE, SPIRAL_ENGINE, ANTS_ENGINE,
    TRIANGLES_ENGINE;

const EngineClass *engine_class(Mode mode);
Engine *engine_create(Mode mode, const Setup *setup);
void engine_destroy(Engine *engine);

#endif
