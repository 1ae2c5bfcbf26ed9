#include "engine/surface.h"

#include <string.h>

#include "base/alloc.h"

/* Drops with less water than this round them are spray, and are drawn one by one. */
static const float SPRAY_DENSITY = 0.42F;

/* One row of pixels, with a spare column at each end. */
typedef struct {
    float red[MAX_COLUMNS], green[MAX_COLUMNS], blue[MAX_COLUMNS];
    float wet[MAX_COLUMNS + 2];   /* how much of it is water */
    float air[MAX_COLUMNS + 2];   /* how much of it is neither water nor solid */
    float depth[MAX_COLUMNS + 2]; /* of the water above it, in spans */
} Row;

void surface_cover(Surface *surface, const Tank *tank)
{
    RENEW(surface->tint, lattice_size(&tank->lattice));
}

void surface_free(Surface *surface)
{
    free(surface->tint);
}

INLINE Float4 foamy_color(const Particles *drops, int index)
{
    const Float4 color = rgb_unpack(drops->color[index]);
    const float foam = drops->foam[index];
    /* Red comes in last, so that blue water pales through cyan rather than through lavender. */
    const Float4 share = {foam * foam, foam * (2 - foam), foam, 0};
    return color + (255 - color) * share;
}

INLINE bool is_wet_row(const Tank *tank, int node)
{
    const int row = node / tank->lattice.width;
    return row >= tank->wet.y0 - 1 && row < tank->wet.y1;
}

/* Samples the tank under row `y` of the canvas. False if it is dry there. */
INLINE bool sample_row(const Surface *surface, const Tank *tank, const View *view, int y, Row *row)
{
    const int width = tank->lattice.width;
    const Vec start = view_to_stage(view, (Vec){0.5F, (float)y + 0.5F});
    if (!is_wet_row(tank, tank_among(&tank->lattice, tank->walls, start).index))
        return false;

    for (int x = 0; x < view->width; x++) {
        const Vec point = {start.x + (float)x / view->scale, start.y};
        const Among at = tank_among(&tank->lattice, tank->walls, point);
        const Float4 tint = lattice_sample4(surface->tint, width, at);
        if (tint[3] < 1e-3F && tank->solid[at.index] == 0) {
            row->red[x] = row->green[x] = row->blue[x] = row->wet[x + 1] = 0;
            row->air[x + 1] = 1;
            continue;
        }
        const Float4 color = tint / (tint[3] + 1e-6F);
        const float solid = lattice_sample(tank->solid, width, at);
        const float water = lattice_sample(tank->density, width, at) - solid;
        const float wet = tint[3] > 0.02F ? smoothstep(0.2F, 0.62F, water / (1.04F - solid)) : 0;
        row->red[x] = color[0];
        row->green[x] = color[1];
        row->blue[x] = color[2];
        row->wet[x + 1] = wet;
        row->air[x + 1] = (1 - wet) * saturate(1 - 2.5F * solid);
    }
    row->air[0] = row->air[view->width + 1] = 0;
    return true;
}

/* Light comes from above, spreading a little as it goes down. */
INLINE void shade_row(Row *restrict row, const Row *restrict above, int width, float pixel_spans,
                      Rgb *restrict pixels)
{
    for (int x = 0; x < width; x++) {
        const int i = x + 1;
        const float overhead = (above->depth[i - 1] + above->depth[i] + above->depth[i + 1]) / 3;
        const float depth = (overhead + row->wet[i] * pixel_spans) * (1 - 0.6F * row->air[i]);
        row->depth[i] = depth;

        /* In steps, so that a calm surface does not twinkle. */
        const bool full = row->wet[i] > 0.45F;
        const float beside = maxf(row->air[i - 1], row->air[i + 1]);
        const float edge = above->air[i] > 0.55F ? 0.5F : beside > 0.55F ? 0.3F : 0;
        const float white = full ? maxf(edge, 0.004F / (depth + 0.012F)) : 0;
        const float lit = edge > 0 ? 1 : minf(0.54F + 0.1F / (depth + 0.17F), 1);
        const float light = full ? lit : row->wet[i] > 0.12F ? 0.66F : 0;
        pixels[x] = rgb_pack(lerp(row->red[x] * light, 255, 0.8F * white),
                             lerp(row->green[x] * light, 255, 1.5F * white),
                             lerp(row->blue[x] * light, 255, 1.2F * white));
    }
    row->depth[0] = row->depth[1];
    row->depth[width + 1] = row->depth[width];
}

INLINE void draw_spray(const View *view, const Particles *drops, float weight, Canvas *canvas)
{
    for (int i = 0; i < drops->count; i++) {
        if (drops->density[i] > SPRAY_DENSITY)
            continue;
        const Vec at = view_to_pixel(view, particle_at(drops, i));
        if (!(at.x >= 0 && at.x < (float)view->width && at.y >= 0 && at.y < (float)view->height))
            continue;
        const Float4 color = foamy_color(drops, i);
        Rgb *pixel = &canvas_row(canvas, (int)at.y)[(int)at.x];
        *pixel = rgb_mix(*pixel, rgb_pack(color[0], color[1], color[2]), weight);
    }
}

VECTORIZED void surface_draw(Surface *surface, const Tank *tank, const World *world,
                             const Particles *drops, Canvas *canvas)
{
    const View *view = &world->view;
    const Lattice lattice = tank->lattice;
    int lowest = lattice_size(&lattice);
    int highest = 0;
    for (int i = 0; i < drops->count; i++) {
        const Among at = tank_among(&lattice, tank->walls, particle_at(drops, i));
        lattice_splat4(surface->tint, lattice.width, at, foamy_color(drops, i));
        lowest = mini(lowest, at.index);
        highest = maxi(highest, at.index + lattice.width + 2);
    }

    Row rows[2];
    for (int i = 0; i < COUNT(rows[0].air); i++) {
        rows[0].depth[i] = rows[1].depth[i] = 0;
        rows[0].air[i] = rows[1].air[i] = 1;
    }
    canvas_clear(canvas, canvas_area(canvas));
    for (int y = 0; y < view->height; y++)
        if (sample_row(surface, tank, view, y, &rows[y % 2]))
            shade_row(&rows[y % 2], &rows[1 - y % 2], view->width, 1 / (view->scale * world->span),
                      canvas_row(canvas, y));

    const float drop_pixels = sqrtf(tank->drop_mass) * lattice.pitch * view->scale;
    draw_spray(view, drops, clampf(0.5F + 0.6F * drop_pixels, 0.7F, 1), canvas);
    if (highest > lowest)
        memset(&surface->tint[lowest], 0, (size_t)(highest - lowest) * sizeof(Float4));
}

static Rgb density_color(float density)
{
    static const Rgb RAMP[] = {0x000000, 0x5f005f, 0x8700af, 0xd7005f,
                               0xff8700, 0xffff87, 0xffffff};
    /* Most of the ramp goes to the few per cent above rest, where the pressure is. */
    return rgb_ramp(RAMP, COUNT(RAMP), 0.45F * minf(density, 1) + 6 * maxf(density - 1, 0));
}

/* Hue shows the way that the pressure pushes, and brightness how hard. */
static Rgb gradient_color(const Tank *tank, int node)
{
    const Vec slope = tank_slope(&tank->pressure[node], tank->lattice.width);
    const float strength = vec_length(slope) * 60;
    return rgb_mix(RGB_BLACK, rgb_from_hue(vec_degrees(slope) / 360 + 0.75F),
                   1.2F * strength / (strength + 0.6F));
}

void surface_draw_lens(const Tank *tank, const View *view, Lens lens, Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Vec point = view_to_stage(view, (Vec){(float)x + 0.5F, (float)y + 0.5F});
            const Among at = tank_among(&tank->lattice, tank->walls, point);
            const bool wet = is_wet_row(tank, at.index);
            const float *density = wet ? tank->density : tank->solid;
            Rgb *pixel = &canvas_row(canvas, y)[x];
            if (lens == LENS_DENSITY)
                *pixel = density_color(lattice_sample(density, tank->lattice.width, at));
            else
                *pixel = wet ? gradient_color(tank, at.index) : RGB_BLACK;
        }
    }
}
