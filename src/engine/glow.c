#include "engine/glow.h"

#include "base/alloc.h"

enum { MOST_NODES = 1 << 14 };

static const float KEPT_EACH_TICK = 0.95F;

void glow_cover(Glow *glow, Box box, float span)
{
    glow->lattice = lattice_over(box, span / 40, 1, MOST_NODES);
    glow->per_speed = 0.35F / span;
    RENEW(glow->heat, lattice_size(&glow->lattice));
}

void glow_free(Glow *glow)
{
    free(glow->heat);
}

VECTORIZED void glow_cool(Glow *glow)
{
    fade_light(glow->heat, lattice_size(&glow->lattice), KEPT_EACH_TICK);
}

Rgb glow_on(const Glow *glow, Vec point, Rgb surface)
{
    const Float4 heat =
        lattice_sample4(glow->heat, glow->lattice.width, lattice_among(&glow->lattice, point));
    if (heat[3] < 0.02F)
        return surface;
    const float strength = heat[3] / (heat[3] + 0.6F);
    const float paleness = 0.25F + 0.45F * strength * strength;
    const Float4 hue = heat * (255 / maxf(maxf(heat[0], heat[1]), maxf(heat[2], 1e-3F)));
    const Float4 hot = hue + (255 - hue) * paleness;
    return rgb_mix(surface, rgb_pack(hot[0], hot[1], hot[2]), strength);
}
