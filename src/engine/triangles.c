/* The triangles: a mesh that grows level by level, drifts, and gives way to a new one. */
#include <string.h>

#include "base/alloc.h"
#include "engine/engine.h"
#include "engine/mesh.h"
#include "gfx/raster.h"

enum {
    LEVEL_TICKS = 75, /* from one level to the next */
    GROWTH_TICKS = 55,
    LIFE_TICKS = 24 * TICKS_PER_SECOND,
    FADE_TICKS = 50,
    RAMP_STOPS = 8,
    TONES = 256,
};

/* Each follows the palette, from dark to white. */
static const Rgb RAMPS[][RAMP_STOPS] = {
    {0x000000, 0x5f005f, 0x870087, 0xd7005f, 0xff5f00, 0xffaf00, 0xffff87, 0xffffff},
    {0x000000, 0x005f5f, 0x005f87, 0x0087d7, 0x00afff, 0x5fd7ff, 0xafffff, 0xffffff},
    {0x000000, 0x5f0087, 0x5f00d7, 0x5f5fff, 0x00afff, 0x00ffd7, 0xafffd7, 0xffffff},
    {0x000000, 0x5f0000, 0x870000, 0xd70000, 0xff5f00, 0xffaf00, 0xffd787, 0xffffff},
    {0x000000, 0x005f5f, 0x00875f, 0x00af5f, 0x5fd75f, 0xafff5f, 0xffffaf, 0xffffff},
    {0x000000, 0x5f005f, 0x8700af, 0xaf00d7, 0xff5fd7, 0xff87af, 0xffd7d7, 0xffffff},
};

typedef struct {
    Engine engine;
    Rng rng;
    int width, height;
    int tick, last_tick; /* of this picture */
    int ramp;
    Rgb tones[TONES];
    Vec pressed_at;
    int held; /* the triangle whose point is being dragged, or -1 */
    float *light;
    float inherited[MOST_FACETS]; /* each triangle's light, with that of those it lies in */
    Mesh mesh;
} Triangles;

static void lay_out(Triangles *triangles)
{
    mesh_lay_out(&triangles->mesh, (Vec){(float)triangles->width, (float)triangles->height},
                 triangles->tick);
}

static void begin_picture(Triangles *triangles)
{
    triangles->tick = 0;
    triangles->last_tick = LIFE_TICKS;
    triangles->held = -1;
    triangles->ramp =
        (triangles->ramp + 1 + rng_below(&triangles->rng, COUNT(RAMPS) - 1)) % COUNT(RAMPS);
    for (int i = 0; i < TONES; i++) {
        /* Between black and the darkest colour, the palette has only greys. */
        const float darkest = 1.0F / (RAMP_STOPS - 1);
        const float along = (float)i / (TONES - 1);
        triangles->tones[i] = rgb_ramp(RAMPS[triangles->ramp], RAMP_STOPS,
                                       along < 0.6F * darkest ? 0 : maxf(along, darkest));
    }
    mesh_reset(&triangles->mesh, &triangles->rng);
}

static Engine *create(const Setup *setup)
{
    Triangles *triangles = NEW(Triangles, 1);
    triangles->rng = (Rng){setup->seed};
    triangles->ramp = rng_below(&triangles->rng, COUNT(RAMPS));
    begin_picture(triangles);
    return &triangles->engine;
}

static void destroy(Engine *engine)
{
    free(((Triangles *)engine)->light);
    free(engine);
}

static void update(Engine *engine, const Setup *setup)
{
    Triangles *triangles = (Triangles *)engine;
    triangles->width = setup->width;
    triangles->height = setup->height;
    RENEW(triangles->light, setup->width * setup->height);
    lay_out(triangles);
}

/* Splitting a triangle that is only a few pixels across would make mush. */
static bool has_room(const Facet *facet)
{
    float perimeter = 0;
    for (int i = 0; i < 3; i++)
        perimeter += vec_distance(facet->corners[i], facet->corners[(i + 1) % 3]);
    const float inner_radius = 2 * facet_area(facet) / perimeter;
    return inner_radius > 3.0F + perimeter / 110;
}

static void step(Engine *engine)
{
    Triangles *triangles = (Triangles *)engine;
    Mesh *mesh = &triangles->mesh;
    if (triangles->tick % LEVEL_TICKS == 0) {
        for (int i = 0, count = mesh->count; i < count; i++) {
            const Facet *facet = &mesh->facets[i];
            if (!facet->children && (facet->level == 0 || has_room(facet)))
                mesh_split(mesh, i, weights_random(&triangles->rng), &triangles->rng,
                           triangles->tick);
        }
    }
    if (++triangles->tick >= triangles->last_tick)
        begin_picture(triangles);
    lay_out(triangles);
}

static void fill(Triangles *triangles, const Facet *facet, float light)
{
    const Area window = {0, 0, triangles->width, triangles->height};
    for (Scan scan = scan_polygon(facet->corners, 3, window); scan_next(&scan);)
        for (int x = scan.x0; x < scan.x1; x++)
            triangles->light[scan.y * triangles->width + x] += light;
}

/* An anti-aliased line: each step along its longer axis shares its light between two pixels. */
static void draw_edge(Triangles *triangles, Vec from, Vec to, float light)
{
    const bool steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    const int length = steep ? triangles->height : triangles->width;
    const int breadth = steep ? triangles->width : triangles->height;
    const int along_stride = steep ? triangles->width : 1;
    const int across_stride = steep ? 1 : triangles->width;
    if (steep) {
        from = (Vec){from.y, from.x};
        to = (Vec){to.y, to.x};
    }
    if (from.x == to.x)
        return;
    const float slope = (to.y - from.y) / (to.x - from.x);
    light *= sqrtf(1 + slope * slope);
    const int end = mini((int)(maxf(from.x, to.x) + 0.5F), length);
    for (int along = maxi((int)(minf(from.x, to.x) + 0.5F), 0); along < end; along++) {
        const float across = from.y + ((float)along + 0.5F - from.x) * slope + 0.5F;
        const int second = (int)across;
        const float share = across - (float)second;
        if (second >= 1 && second <= breadth)
            triangles->light[along * along_stride + (second - 1) * across_stride] +=
                light * (1 - share);
        if (second >= 0 && second < breadth)
            triangles->light[along * along_stride + second * across_stride] += light * share;
    }
}

static void draw_split(Triangles *triangles, int index)
{
    const Facet *facet = &triangles->mesh.facets[index];
    const float grown = smoothstep(0, GROWTH_TICKS, (float)(triangles->tick - facet->split_tick));
    const float brightness = 0.22F + 2 / (1 + 1.8F * (float)facet->level);
    for (int i = 0; i < 3; i++) {
        const float glow = triangles->mesh.facets[facet->children + i].glow;
        triangles->inherited[facet->children + i] =
            triangles->inherited[index] + 0.15F * glow * glow * glow * glow * grown * grown;
        draw_edge(triangles, facet->point, vec_lerp(facet->point, facet->corners[i], grown),
                  brightness);
    }
}

VECTORIZED static void tone_map(const float *restrict light, float exposure, Rgb *restrict tones,
                                int count)
{
    for (int i = 0; i < count; i++) {
        const float exposed = light[i] * exposure;
        tones[i] = (Rgb)(int)minf(1.25F * TONES * exposed / (exposed + 1.1F), TONES - 1);
    }
}

static void draw(Engine *engine, Canvas *canvas, Lens lens)
{
    Triangles *triangles = (Triangles *)engine;
    const Mesh *mesh = &triangles->mesh;
    const int count = canvas->width * canvas->height;
    (void)lens;
    memset(triangles->light, 0, (size_t)count * sizeof(float));
    for (int i = 0; i < MESH_ROOTS; i++)
        triangles->inherited[i] = 0;
    draw_edge(triangles, mesh->facets[0].corners[0], mesh->facets[0].corners[1], 1.5F);
    draw_edge(triangles, mesh->facets[0].corners[0], mesh->facets[0].corners[2], 1.5F);
    for (int i = 0; i < mesh->count; i++) {
        if (mesh->facets[i].children)
            draw_split(triangles, i);
        else
            fill(triangles, &mesh->facets[i], triangles->inherited[i]);
    }

    const int from_ends =
        mini(triangles->tick + FADE_TICKS / 2, triangles->last_tick - triangles->tick);
    tone_map(triangles->light, smoothstep(0, FADE_TICKS, (float)from_ends), canvas->pixels, count);
    for (int i = 0; i < count; i++)
        canvas->pixels[i] = triangles->tones[canvas->pixels[i]];
}

/* A click splits the triangle under the pointer, and a drag moves the nearest point. */
static void stir(Engine *engine, Stir stir)
{
    Triangles *triangles = (Triangles *)engine;
    Mesh *mesh = &triangles->mesh;
    if (stir.phase == STIR_CANCEL)
        return;
    triangles->last_tick = triangles->tick + LIFE_TICKS; /* it stays while it is played with */
    if (stir.phase == STIR_PRESS) {
        triangles->pressed_at = stir.pixel;
        triangles->held = -1;
    } else if (stir.phase == STIR_DRAG) {
        if (triangles->held < 0)
            triangles->held = mesh_nearest_point(mesh, triangles->pressed_at);
        if (triangles->held >= 0)
            mesh_move_point(mesh, triangles->held, stir.pixel, triangles->tick);
    } else if (triangles->held < 0) {
        const int leaf = mesh_leaf_at(mesh, stir.pixel);
        /* Already part grown, so that it shows at once, even when paused. */
        mesh_split(mesh, leaf, weights_of(&mesh->facets[leaf], stir.pixel), &triangles->rng,
                   triangles->tick - GROWTH_TICKS / 2);
    }
    lay_out(triangles);
}

const EngineClass TRIANGLES_ENGINE = {create, destroy, update, step, draw, stir, .top_speed = 0};
