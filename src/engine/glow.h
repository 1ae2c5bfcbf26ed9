/* The light that solids give off where they have been struck. */
#ifndef ENGINE_GLOW_H
#define ENGINE_GLOW_H

#include "engine/lattice.h"
#include "gfx/color.h"

typedef struct {
    Lattice lattice;
    Float4 *heat;    /* sums of colour, weighted by the force of each hit */
    float per_speed; /* the weight of a hit at a unit a second */
} Glow;

/* `span` is the world's. All zeros is a glow that is ready for this. */
void glow_cover(Glow *glow, Box box, float span);
void glow_free(Glow *glow);
void glow_cool(Glow *glow);

/* A surface's colour with the glow at `point` on it. */
Rgb glow_on(const Glow *glow, Vec point, Rgb surface);

INLINE void glow_add(Glow *glow, Vec point, Rgb color, float speed)
{
    lattice_splat4(glow->heat, glow->lattice.width, lattice_among(&glow->lattice, point),
                   rgb_unpack(color) * (speed * glow->per_speed));
}

/* Light that has faded this far is dropped, before it becomes a slow denormal number. */
INLINE void fade_light(Float4 *light, int count, float kept)
{
    float *channels = (float *)light;
    for (int i = 0; i < 4 * count; i++)
        channels[i] = channels[i] > 1e-4F ? channels[i] * kept : 0;
}

#endif
