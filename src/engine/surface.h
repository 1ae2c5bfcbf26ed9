/* Draws drops as a body of water: shaded by depth, with a bright surface, foam and spray. */
#ifndef ENGINE_SURFACE_H
#define ENGINE_SURFACE_H

#include "engine/tank.h"

typedef struct {
    Float4 *tint; /* the drops' colours, summed at the tank's nodes; all zero between frames */
} Surface;

/* All zeros is ready for this. */
void surface_cover(Surface *surface, const Tank *tank);
void surface_free(Surface *surface);

void surface_draw(Surface *surface, const Tank *tank, const World *world, const Particles *drops,
                  Canvas *canvas);

/* The workings: LENS_DENSITY or LENS_GRADIENT. */
void surface_draw_lens(const Tank *tank, const View *view, Lens lens, Canvas *canvas);

#endif
