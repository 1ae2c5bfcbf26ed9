#include "engine/bitmap.h"

#include <string.h>

#include "base/alloc.h"

enum { MOST_TEXELS = 2 << 20, BORDER = 2, QUARTER = FACE_COUNT / 4 };

/* Half a texel's diagonal. Swollen by this, a shape takes every texel that it touches. */
static const float SWELL = 0.71F;

/* Texels; any thinner, and its two sides would not each have a row of their own. */
static const float LEAST_HALF_THICKNESS = 1.5F;

typedef struct {
    Bitmap *bitmap;
    Area clip;
    Texel texel; /* without its face */
    int face;    /* the one that looks along the slab's axis */
    Slab slab;   /* in texels */
} Brush;

void bitmap_cover(Bitmap *bitmap, Box box, float texel_size)
{
    bitmap->lattice = lattice_over(box, texel_size, BORDER, MOST_TEXELS);
    RENEW(bitmap->texels, lattice_size(&bitmap->lattice));
    for (int i = 0; i < FACE_COUNT; i++) {
        /* Quarter turns are exact, so that a level floor does not lean. */
        const Vec within_quarter = vec_from_degrees((float)(i % QUARTER) * 90 / QUARTER);
        bitmap->normals[i] = i < QUARTER ? within_quarter : vec_left(bitmap->normals[i - QUARTER]);
    }
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->texels);
}

void bitmap_clear(Bitmap *bitmap, Area area)
{
    for (int y = area.y0; y < area.y1; y++)
        memset(&bitmap->texels[y * bitmap->lattice.width + area.x0], 0,
               (size_t)(area.x1 - area.x0) * sizeof(Texel));
}

/* The corners are measured along and across the slab. */
static void fill(const Brush *brush, const Vec *local, int count, int turn)
{
    const Texel texel = brush->texel | (Texel)wrapi(brush->face + turn, FACE_COUNT);
    Vec corners[MOST_CORNERS];
    for (int i = 0; i < count; i++)
        corners[i] = vec_add(brush->slab.centre, vec_turn(local[i], brush->slab.axis));
    for (Scan scan = scan_polygon(corners, count, brush->clip); scan_next(&scan);) {
        Texel *row = &brush->bitmap->texels[scan.y * brush->bitmap->lattice.width];
        for (int x = scan.x0; x < scan.x1; x++)
            row[x] = texel;
    }
}

static void fill_rectangle(const Brush *brush, float half_length, float from, float to, int turn)
{
    const Vec corners[] = {
        {-half_length, from}, {half_length, from}, {half_length, to}, {-half_length, to}};
    fill(brush, corners, 4, turn);
}

static void draw_plain(const Brush *brush, float margin)
{
    const Slab *slab = &brush->slab;
    const float least = LEAST_HALF_THICKNESS - SWELL;
    const Vec half = {maxf(slab->half.x + slab->round, least) + margin,
                      maxf(slab->half.y + slab->round, least) + margin};
    fill_rectangle(brush, half.x, -half.y, half.y, 0);
}

/* Each long side takes its half; then a triangle at each end takes what is nearer to that end. */
static void draw_rectangle(Brush brush)
{
    Vec half = {maxf(brush.slab.half.x + SWELL, LEAST_HALF_THICKNESS),
                maxf(brush.slab.half.y + SWELL, LEAST_HALF_THICKNESS)};
    if (half.y > half.x) {
        half = (Vec){half.y, half.x};
        brush.slab.axis = vec_left(brush.slab.axis);
        brush.face += QUARTER;
    }
    fill_rectangle(&brush, half.x, 0, half.y, QUARTER);
    fill_rectangle(&brush, half.x, -half.y, 0, -QUARTER);

    /* A plank's ends keep clear of its sides, so that a ball rolls over a joint unhindered. */
    const float end = half.x > 2 * half.y ? half.y - 1 : half.y;
    fill(&brush, (const Vec[]){{half.x, -end}, {half.x, end}, {half.x - end, 0}}, 3, 0);
    fill(&brush, (const Vec[]){{-half.x, -end}, {-half.x, end}, {end - half.x, 0}}, 3, 2 * QUARTER);
}

static float capsule_radius(const Slab *slab)
{
    return maxf(slab->round + SWELL, LEAST_HALF_THICKNESS);
}

static void draw_capsule_sides(const Brush *brush)
{
    const float radius = capsule_radius(&brush->slab);
    fill_rectangle(brush, brush->slab.half.x, 0, radius, QUARTER);
    fill_rectangle(brush, brush->slab.half.x, -radius, 0, -QUARTER);
}

/* A fan of triangles round each end. */
static void draw_capsule_ends(const Brush *brush)
{
    const float radius = capsule_radius(&brush->slab) * 1.02F; /* chords cut inside the circle */
    const int wedge = radius > 12 ? 2 : 4;                     /* faces */
    const Vec *normals = brush->bitmap->normals;
    for (int from = 0; from < FACE_COUNT; from += wedge) {
        const int middle = from + wedge / 2;
        const Vec hub = {copysignf(brush->slab.half.x, normals[middle].x), 0};
        const Vec corners[] = {hub, vec_step(hub, normals[from], radius),
                               vec_step(hub, normals[(from + wedge) % FACE_COUNT], radius)};
        fill(brush, corners, 3, middle);
    }
}

void bitmap_draw(Bitmap *bitmap, Area clip, Layer layer, const Slab *slab, int body, Vec axis)
{
    const Lattice *lattice = &bitmap->lattice;
    const Box reach =
        box_grow(box_around(slab->centre, slab_reach(slab)), (BITMAP_REACH + 2) * lattice->pitch);
    Brush brush = {
        .bitmap = bitmap,
        .clip = area_overlap(clip, (Area){1, 1, lattice->width - 1, lattice->height - 1}),
        .texel = TEXEL_SOLID | (Texel)body * FACE_COUNT,
        .slab = {lattice_locate(lattice, slab->centre), slab->axis,
                 vec_scale(slab->half, lattice->per_unit), slab->round * lattice->per_unit},
    };
    if (area_is_empty(area_overlap(lattice_under(lattice, reach), brush.clip)))
        return;

    if (layer == LAYER_HALO) {
        brush.texel = TEXEL_NEAR;
        draw_plain(&brush, BITMAP_STRIDE / 2 + 3 * SWELL);
    } else if (layer == LAYER_ZONE) {
        brush.texel ^= TEXEL_SOLID | TEXEL_ZONE;
        draw_plain(&brush, SWELL);
    } else if (slab->round > 0) {
        const Vec turn = {vec_dot(axis, slab->axis), vec_cross(axis, slab->axis)};
        brush.face = (int)lroundf(vec_degrees(turn) * FACE_COUNT / 360);
        (layer == LAYER_FACES ? draw_capsule_sides : draw_capsule_ends)(&brush);
    } else if (layer == LAYER_FACES) {
        draw_rectangle(brush);
    }
}
