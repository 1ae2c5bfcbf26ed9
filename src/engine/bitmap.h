/*
 * The collision bitmap. Every solid is drawn here face by face, so one look at the texel under a
 * particle says whether it has hit anything and which way that thing faces, however many there are.
 */
#ifndef ENGINE_BITMAP_H
#define ENGINE_BITMAP_H

#include <stdint.h>

#include "engine/lattice.h"
#include "gfx/raster.h"

/* 0, or flags with a body and one of its faces. */
typedef uint32_t Texel;

enum {
    FACE_COUNT = 64, /* directions that a face may have, from its body's axis */
    TEXEL_NEAR = 1 << 28,
    TEXEL_ZONE = 1 << 29, /* something that particles pass through */
    TEXEL_SOLID = 1 << 30,
};

/* A path is clear if it is sampled this many texels apart and every sample is 0. */
#define BITMAP_STRIDE 4.0F

/* How far, in texels, drawing a slab may reach beyond it. */
#define BITMAP_REACH (BITMAP_STRIDE / 2 + 3)

typedef struct {
    Lattice lattice; /* its outermost texels stay 0, and stand for everything beyond */
    Texel *texels;
    Vec normals[FACE_COUNT];
} Bitmap;

static inline int texel_body(Texel texel)
{
    return (int)(texel % TEXEL_NEAR / FACE_COUNT);
}

static inline int texel_face(Texel texel)
{
    return (int)(texel % FACE_COUNT);
}

INLINE Texel bitmap_at(const Bitmap *bitmap, Vec point)
{
    return bitmap->texels[lattice_index(&bitmap->lattice, point)];
}

/* Leaves it empty. All zeros is a bitmap that is ready for this. */
void bitmap_cover(Bitmap *bitmap, Box box, float texel_size);
void bitmap_free(Bitmap *bitmap);
void bitmap_clear(Bitmap *bitmap, Area area);

/* Drawn in this order, later layers over earlier ones. */
typedef enum { LAYER_HALO, LAYER_ZONE, LAYER_ROUND_ENDS, LAYER_FACES, LAYER_COUNT } Layer;

/* Draws one layer of a slab of body number `body`, whose own axis is `axis`. */
void bitmap_draw(Bitmap *bitmap, Area clip, Layer layer, const Slab *slab, int body, Vec axis);

#endif
