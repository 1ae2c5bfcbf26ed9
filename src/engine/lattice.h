/* A grid of squares laid over part of the stage. Rows run from the bottom. */
#ifndef ENGINE_LATTICE_H
#define ENGINE_LATTICE_H

#include "base/simd.h"
#include "base/vec.h"

typedef struct {
    Vec origin;
    float pitch, per_unit; /* units a square, and its inverse */
    int width, height;
} Lattice;

/* Covers `box` with `border` squares to spare. The pitch widens to keep to about `most` squares. */
static inline Lattice lattice_over(Box box, float pitch, int border, int most)
{
    const Vec size = box_size(box);
    pitch = maxf(pitch, sqrtf(size.x * size.y / (float)most));
    return (Lattice){box_grow(box, (float)border * pitch).min, pitch, 1 / pitch,
                     (int)(size.x / pitch) + 1 + 2 * border,
                     (int)(size.y / pitch) + 1 + 2 * border};
}

static inline int lattice_size(const Lattice *lattice)
{
    return lattice->width * lattice->height;
}

static inline Area lattice_area(const Lattice *lattice)
{
    return (Area){0, 0, lattice->width, lattice->height};
}

/* From stage units to squares. */
INLINE Vec lattice_locate(const Lattice *lattice, Vec point)
{
    return vec_scale(vec_sub(point, lattice->origin), lattice->per_unit);
}

/* From squares to stage units. */
INLINE Vec lattice_point(const Lattice *lattice, Vec squares)
{
    return vec_step(lattice->origin, squares, lattice->pitch);
}

static inline Area lattice_under(const Lattice *lattice, Box box)
{
    return area_under((Box){lattice_locate(lattice, box.min), lattice_locate(lattice, box.max)},
                      lattice_area(lattice));
}

/* The square under a point, or the nearest on the edge. */
INLINE int lattice_index(const Lattice *lattice, Vec point)
{
    const Vec at = lattice_locate(lattice, point);
    return (int)clampf(at.y, 0, (float)(lattice->height - 1)) * lattice->width +
           (int)clampf(at.x, 0, (float)(lattice->width - 1));
}

/* A point among four corners: the lower left one, and how far it is towards the others. */
typedef struct {
    int index;
    float right, up;
} Among;

INLINE Among lattice_among(const Lattice *lattice, Vec point)
{
    const Vec at = lattice_locate(lattice, point);
    const float x = clampf(at.x, 0, (float)(lattice->width - 2));
    const float y = clampf(at.y, 0, (float)(lattice->height - 2));
    return (Among){(int)y * lattice->width + (int)x, x - (float)(int)x, y - (float)(int)y};
}

INLINE float lattice_sample(const float *values, int width, Among at)
{
    const float *low = &values[at.index];
    return lerp(lerp(low[0], low[1], at.right), lerp(low[width], low[width + 1], at.right), at.up);
}

INLINE Float4 lattice_sample4(const Float4 *values, int width, Among at)
{
    const Float4 *low = &values[at.index];
    const Float4 left = low[0] + (low[width] - low[0]) * at.up;
    const Float4 right = low[1] + (low[width + 1] - low[1]) * at.up;
    return left + (right - left) * at.right;
}

/* Shares `amount` among the four corners. */
INLINE void lattice_splat4(Float4 *values, int width, Among at, Float4 amount)
{
    Float4 *low = &values[at.index];
    const Float4 right = amount * at.right;
    const Float4 left = amount - right;
    low[0] += left - left * at.up;
    low[1] += right - right * at.up;
    low[width] += left * at.up;
    low[width + 1] += right * at.up;
}

#endif
