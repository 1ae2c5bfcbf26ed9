#include "gfx/raster.h"

/* The first square whose centre is at or past `position`. */
static int first_centre(float position, int low, int high)
{
    const float held = clampf(position - 0.5F, (float)low, (float)high);
    const int below = (int)held;
    return below + ((float)below < held);
}

Scan scan_polygon(const Vec *corners, int count, Area clip)
{
    Scan scan = {.clip = clip};
    float bottom = INFINITY;
    float top = -INFINITY;
    for (int i = 0; i < count; i++) {
        const Vec a = corners[i];
        const Vec b = corners[i + 1 < count ? i + 1 : 0];
        bottom = minf(bottom, a.y);
        top = maxf(top, a.y);
        if (a.y == b.y)
            continue;
        /* Always from the low end, so that two neighbours round their shared edge alike. */
        const Vec low = a.y < b.y ? a : b;
        const Vec high = a.y < b.y ? b : a;
        scan.edges[scan.edge_count].low = low;
        scan.edges[scan.edge_count].high_y = high.y;
        scan.edges[scan.edge_count++].slope = (high.x - low.x) / (high.y - low.y);
    }
    scan.y = first_centre(bottom, clip.y0, clip.y1) - 1;
    scan.clip.y1 = first_centre(top, clip.y0, clip.y1);
    return scan;
}

bool scan_next(Scan *scan)
{
    while (++scan->y < scan->clip.y1) {
        const float y = (float)scan->y + 0.5F;
        float left = INFINITY;
        float right = -INFINITY;
        for (int i = 0; i < scan->edge_count; i++) {
            const Vec low = scan->edges[i].low;
            if (y >= low.y && y < scan->edges[i].high_y) {
                const float x = low.x + (y - low.y) * scan->edges[i].slope;
                left = minf(left, x);
                right = maxf(right, x);
            }
        }
        scan->x0 = first_centre(left, scan->clip.x0, scan->clip.x1);
        scan->x1 = first_centre(right, scan->clip.x0, scan->clip.x1);
        if (scan->x0 < scan->x1)
            return true;
    }
    return false;
}

Slab slab_capsule(Vec from, Vec to, float radius)
{
    const float length = vec_distance(from, to);
    const Vec axis = length > 1e-6F ? vec_scale(vec_sub(to, from), 1 / length) : (Vec){1, 0};
    return (Slab){vec_lerp(from, to, 0.5F), axis, {length / 2, 0}, radius};
}

Vec slab_reach(const Slab *slab)
{
    const Vec axis = {fabsf(slab->axis.x), fabsf(slab->axis.y)};
    return (Vec){axis.x * slab->half.x + axis.y * slab->half.y + slab->round,
                 axis.y * slab->half.x + axis.x * slab->half.y + slab->round};
}

void slab_corners(const Slab *slab, float margin, Vec corners[static 4])
{
    static const Vec SIGNS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Vec half = {slab->half.x + slab->round + margin, slab->half.y + slab->round + margin};
    for (int i = 0; i < 4; i++) {
        const Vec local = {SIGNS[i].x * half.x, SIGNS[i].y * half.y};
        corners[i] = vec_add(slab->centre, vec_turn(local, slab->axis));
    }
}
