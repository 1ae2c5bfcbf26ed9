/* The spiral: each pixel's place in the wave is worked out once, and time only shifts the wave. */
#include "base/alloc.h"
#include "engine/coil.h"
#include "engine/engine.h"

enum {
    CYCLE = 1 << 16,  /* of a phase */
    CYCLE_TICKS = 54, /* for a pixel to go from light to dark and back */
};

/* Faster flashing than this can bring on seizures (WCAG 2, success criterion 2.3.1). */
#define MOST_CYCLES_A_SECOND 3.0F

typedef struct {
    Engine engine;
    Coil coil;
    int tick; /* within the cycle */
    uint16_t *phases;
    Rgb *colors; /* of the light bands */
} Spiral;

static Engine *create(const Setup *setup)
{
    (void)setup;
    return &NEW(Spiral, 1)->engine;
}

static void destroy(Engine *engine)
{
    Spiral *spiral = (Spiral *)engine;
    free(spiral->phases);
    free(spiral->colors);
    free(spiral);
}

static void update(Engine *engine, const Setup *setup)
{
    static const Rgb RAMP[] = {0xffffff, 0xafffff, 0x5fd7ff, 0x5f87ff, 0xaf5fff, 0xff5fd7};
    Spiral *spiral = (Spiral *)engine;
    const Coil coil = spiral->coil = coil_fit(setup->width, setup->height);
    RENEW(spiral->phases, setup->width * setup->height);
    RENEW(spiral->colors, setup->width * setup->height);
    for (int y = 0; y < setup->height; y++) {
        for (int x = 0; x < setup->width; x++) {
            const CoilPoint point = coil_locate(&coil, x, y);
            const Rgb color = rgb_ramp(RAMP, COUNT(RAMP), point.radius / vec_length(coil.centre));
            const float clear_of_centre = smoothstep(0.1F, 0.34F, point.radius / coil.pitch);
            spiral->phases[y * setup->width + x] = (uint16_t)lroundf(point.arms * CYCLE);
            spiral->colors[y * setup->width + x] = rgb_mix(RGB_BLACK, color, clear_of_centre);
        }
    }
}

static void step(Engine *engine)
{
    Spiral *spiral = (Spiral *)engine;
    spiral->tick = (spiral->tick + 1) % CYCLE_TICKS;
}

VECTORIZED static void draw_bands(const Spiral *spiral, Rgb *restrict pixels, int count)
{
    const uint16_t *phases = spiral->phases;
    const Rgb *colors = spiral->colors;
    const int shift = spiral->tick * CYCLE / CYCLE_TICKS;
    /* An edge is a little over a pixel wide, in quarters: smooth, but cheap to send. */
    const float sharpness = 4 * spiral->coil.pitch / 1.3F / CYCLE;
    for (int i = 0; i < count; i++) {
        const int inside = abs(((phases[i] + shift) & (CYCLE - 1)) - CYCLE / 2) - CYCLE / 4;
        const int quarters = (int)clampf((float)inside * sharpness + 2.5F, 0, 4);
        pixels[i] = rgb_blend(RGB_BLACK, colors[i], quarters ? 48 + 52 * (uint32_t)quarters : 0);
    }
}

static void draw(Engine *engine, Canvas *canvas, Lens lens)
{
    const Spiral *spiral = (const Spiral *)engine;
    (void)lens;
    draw_bands(spiral, canvas->pixels, canvas->width * canvas->height);
    coil_draw_centre(&spiral->coil, canvas);
}

const EngineClass SPIRAL_ENGINE = {
    create, destroy, update,
    step,   draw,    .top_speed = 0.9F * MOST_CYCLES_A_SECOND * CYCLE_TICKS / TICKS_PER_SECOND};
