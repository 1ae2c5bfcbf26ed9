/* Triangles and other convex shapes, cut into rows. */
#ifndef GFX_RASTER_H
#define GFX_RASTER_H

#include "base/vec.h"

enum { MOST_CORNERS = 4 };

/*
 * Visits the squares whose centres lie inside a shape. Shapes that share an edge share no square
 * and leave none out.
 *
 *     for (Scan scan = scan_polygon(corners, 3, clip); scan_next(&scan);)
 *         fill(scan.y, scan.x0, scan.x1);
 */
typedef struct {
    int y, x0, x1; /* the row in hand: x0 <= x < x1 */
    Area clip;
    int edge_count;
    struct {
        Vec low;
        float high_y, slope;
    } edges[MOST_CORNERS];
} Scan;

Scan scan_polygon(const Vec *corners, int count, Area clip);
bool scan_next(Scan *scan);

/* A rectangle at any angle, swollen by `round`: also a capsule or a disc. */
typedef struct {
    Vec centre;
    Vec axis; /* unit vector along its length */
    Vec half; /* half its length and thickness */
    float round;
} Slab;

Slab slab_capsule(Vec from, Vec to, float radius);

/* Half the sides of the upright box that holds it. */
Vec slab_reach(const Slab *slab);

/* The corners, anticlockwise, of the rectangle that holds it with a margin. */
void slab_corners(const Slab *slab, float margin, Vec corners[static 4]);

/* Negative inside. */
static inline float slab_distance(const Slab *slab, Vec point)
{
    const Vec offset = vec_sub(point, slab->centre);
    const Vec beyond = {fabsf(vec_dot(offset, slab->axis)) - slab->half.x,
                        fabsf(vec_cross(slab->axis, offset)) - slab->half.y};
    return vec_length((Vec){maxf(beyond.x, 0), maxf(beyond.y, 0)}) +
           minf(maxf(beyond.x, beyond.y), 0) - slab->round;
}

#endif
