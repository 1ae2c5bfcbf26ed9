#include "engine/tank.h"

#include <string.h>

#include "base/alloc.h"

enum {
    BORDER = 4,
    MOST_NODES = 1 << 20,
    STRETCH = 16, /* nodes along a row that are worked on together, or skipped if they are dry */
};

static const float COHESION = 0.018F; /* the most that thin water pulls, as a share of density */
static const float FRICTION = 0.1F;   /* of the shared velocity that a wall takes */

/* The share of its neighbours' velocity that a drop takes each substep; slow water takes more. */
static const float VISCOSITY = 0.25F, CALM_VISCOSITY = 0.7F;

/*
 * The grid's own errors keep small eddies going for ever, so slow water is also dragged to rest.
 * These are a speed and a rate, in terms of a fall through one span.
 */
static const float CALM_SPEED = 0.04F, CALM_DRAG = 14;

void tank_cover(Tank *tank, const World *world, float spacing)
{
    /* Two drops to a square. */
    tank->lattice = lattice_over(world->bounds, spacing * sqrtf(2), BORDER, MOST_NODES);
    tank->walls = box_grow(world->bounds, -minf(spacing, world->span / 100) / 8);
    tank->drop_mass = spacing * spacing * tank->lattice.per_unit * tank->lattice.per_unit;
    tank->span = world->span;
    tank->wet = (Area){0};

    const int size = lattice_size(&tank->lattice) + STRETCH;
    RENEW(tank->flow, size);
    RENEW(tank->push, size);
    RENEW(tank->blocked, size);
    RENEW(tank->solid, size);
    RENEW(tank->smeared, size);
    RENEW(tank->density, size);
    RENEW(tank->pressure, size);
}

void tank_free(Tank *tank)
{
    free(tank->flow);
    free(tank->push);
    free(tank->blocked);
    free(tank->solid);
    free(tank->smeared);
    free(tank->density);
    free(tank->pressure);
}

static Area area_grow(Area area, int x, int y)
{
    return (Area){area.x0 - x, area.y0 - y, area.x1 + x, area.y1 + y};
}

/* For a run of nodes along a row: the share of the square round each that is solid or outside. */
VECTORIZED static void find_blocked(Tank *tank, const World *world, int x, int y, int count)
{
    const Lattice lattice = tank->lattice;
    const Lattice texels = world->bitmap.lattice;
    const Box open = world->bounds;
    const int across = clampi((int)(lattice.pitch * texels.per_unit + 1), 1, 4);
    int solid[BATCH] = {0};
    for (int sample = 0; world->obstacles > 0 && sample < across * across; sample++) {
        const int row = sample / across;
        const Vec offset = {((float)(sample % across) + 0.5F) / (float)across - 0.5F,
                            ((float)row + 0.5F) / (float)across - 0.5F};
        int under[BATCH];
        for (int i = 0; i < count; i++) {
            const Vec point =
                lattice_point(&lattice, vec_add((Vec){(float)(x + i), (float)y}, offset));
            under[i] = lattice_index(&texels, box_clamp(open, point));
        }
        for (int i = 0; i < count; i++)
            solid[i] += (world->bitmap.texels[under[i]] & TEXEL_SOLID) != 0;
    }

    float *blocked = &tank->blocked[y * lattice.width + x];
    for (int i = 0; i < count; i++) {
        const Vec node = lattice_point(&lattice, (Vec){(float)(x + i), (float)y});
        const float inside = saturate((node.x - open.min.x) * lattice.per_unit + 0.5F) *
                             saturate((open.max.x - node.x) * lattice.per_unit + 0.5F) *
                             saturate((node.y - open.min.y) * lattice.per_unit + 0.5F);
        blocked[i] = 1 - inside * (1 - (float)solid[i] / (float)(across * across));
    }
}

VECTORIZED void tank_trace_solids(Tank *tank, const World *world)
{
    const Lattice *lattice = &tank->lattice;
    const int width = lattice->width;
    for (int i = 0; i < world->redrawn.count; i++) {
        const Area texels = world->redrawn.areas[i];
        const Box box = {
            lattice_point(&world->bitmap.lattice, (Vec){(float)texels.x0, (float)texels.y0}),
            lattice_point(&world->bitmap.lattice, (Vec){(float)texels.x1, (float)texels.y1})};
        Area area = lattice_under(lattice, box_grow(box, BORDER * lattice->pitch));
        for (int y = area.y0; y < area.y1; y++)
            for (int x = area.x0; x < area.x1; x += BATCH)
                find_blocked(tank, world, x, y, mini(area.x1 - x, BATCH));

        area = area_grow(area, -1, -1);
        for (int y = area.y0; y < area.y1; y++) {
            for (int node = y * width + area.x0; node < y * width + area.x1; node++) {
                const float *blocked = &tank->blocked[node];
                tank->solid[node] = (blur_row(blocked - width) + 2 * blur_row(blocked) +
                                     blur_row(blocked + width)) /
                                    16;
            }
        }
    }
}

/* Where each drop of a batch is on the grid. */
typedef struct {
    int index[BATCH];
    float right[BATCH], up[BATCH];
} Places;

INLINE void locate(const Tank *tank, const Particles *drops, Batch batch, Places *restrict places)
{
    const Lattice lattice = tank->lattice;
    const Box walls = tank->walls;
    const float *x = &drops->x[batch.first];
    const float *y = &drops->y[batch.first];
    for (int i = 0; i < batch.count; i++) {
        const Among at = tank_among(&lattice, walls, (Vec){x[i], y[i]});
        places->index[i] = at.index;
        places->right[i] = at.right;
        places->up[i] = at.up;
    }
}

INLINE Among place(const Places *places, int i)
{
    return (Among){places->index[i], places->right[i], places->up[i]};
}

INLINE void splat(Tank *tank, const Particles *drops)
{
    const int width = tank->lattice.width;
    const float top = tank->walls.max.y;
    Float4 *flow = tank->flow;
    int lowest = INT32_MAX;
    int highest = 0;
    for (int first = 0; first < drops->count; first += BATCH) {
        const Batch batch = particles_batch(drops, first);
        Places places;
        locate(tank, drops, batch, &places);
        for (int i = 0; i < batch.count; i++) {
            lowest = mini(lowest, places.index[i]);
            highest = maxi(highest, places.index[i]);
        }
        const float *y = &drops->y[first];
        const float *vx = &drops->vx[first];
        const float *vy = &drops->vy[first];
        for (int i = 0; i < batch.count; i++)
            if (y[i] < top)
                lattice_splat4(flow, width, place(&places, i), (Float4){vx[i], vy[i], 0, 1});
    }
    tank->wet =
        drops->count ? (Area){2, lowest / width, width - 2, highest / width + 2} : (Area){0};
}

/* Walls count as water at rest, so that drops do not climb them. */
INLINE void blur(Tank *tank)
{
    const int width = tank->lattice.width;
    const float *restrict mass = (const float *)tank->flow + 3;
    float *restrict smeared = tank->smeared;
    for (int i = (tank->wet.y0 - 2) * width; i < (tank->wet.y1 + 2) * width; i++)
        smeared[i] = mass[4 * (i - 1)] + 2 * mass[4 * i] + mass[4 * (i + 1)];

    const float weight = tank->drop_mass / 16;
    const float *restrict solid = tank->solid;
    float *restrict density = tank->density;
    float *restrict pressure = tank->pressure;
    for (int i = (tank->wet.y0 - 1) * width; i < (tank->wet.y1 + 1) * width; i++) {
        density[i] = blur_column(&smeared[i], width) * weight + solid[i];
        /* This is density - 1, except that it levels off when the water is crushed. */
        pressure[i] = maxf(2 * (density[i] - 1) / (density[i] + 1), -COHESION);
    }
}

/* Works out the push at a stretch of nodes. */
INLINE void press_stretch(const Tank *tank, int first, Substep substep)
{
    const int width = tank->lattice.width;
    const float kick = substep.sound * substep.sound * substep.seconds * tank->lattice.per_unit / 8;
    const float drag = CALM_DRAG * sqrtf(substep.weight / tank->span) * substep.seconds;
    const float slow = CALM_SPEED * CALM_SPEED * substep.weight * tank->span + 1e-6F; /* squared */
    const float *pressure = &tank->pressure[first];
    const float *density = &tank->density[first];
    const float *solid = &tank->solid[first];
    const float *flow = (const float *)&tank->flow[first];
    union {
        float each[STRETCH];
        Float4 fours[STRETCH / 4];
    } push[4];

    for (int i = 0; i < STRETCH; i++) {
        const Vec slope = tank_slope(&pressure[i], width);
        const Vec velocity =
            vec_scale((Vec){flow[4 * i], flow[4 * i + 1]}, 1 / (flow[4 * i + 3] + 1e-9F));
        const float body = saturate(1.6F * density[i] - 0.45F);
        const float calm = body * slow / (slow + vec_dot(velocity, velocity));

        /* Each drop goes part of the way to its neighbours' velocity, less what walls hold back. */
        const float shared = VISCOSITY * (0.2F + 0.8F * body) + CALM_VISCOSITY * calm;
        const float given = shared * (1 - FRICTION * solid[i]) - drag * calm * calm;
        push[0].each[i] = velocity.x * given - slope.x * kick;
        push[1].each[i] = velocity.y * given - slope.y * kick;
        push[2].each[i] = 1 - shared;
        push[3].each[i] = density[i];
    }
    for (int i = 0; i < STRETCH / 4; i++)
        transpose4(push[0].fours[i], push[1].fours[i], push[2].fours[i], push[3].fours[i],
                   &tank->push[first + 4 * i]);
}

/* A drop takes its push from the nodes that it gave its mass to, so dry nodes need none. */
INLINE void sobel(Tank *tank, Substep substep)
{
    const Tank copy = *tank; /* which no store below can change, so it stays in registers */
    const int width = tank->lattice.width;
    for (int first = tank->wet.y0 * width; first < tank->wet.y1 * width; first += STRETCH) {
        int wet = 0;
        for (int i = first; i < first + STRETCH; i++)
            wet += copy.smeared[i] > 0;
        if (wet) {
            press_stretch(&copy, first, substep);
            for (int i = first; i < first + STRETCH; i++)
                copy.flow[i] = (Float4){0};
        }
    }
}

VECTORIZED void tank_press(Tank *tank, const Particles *drops, Substep substep)
{
    splat(tank, drops);
    if (!area_is_empty(tank->wet)) {
        blur(tank);
        sobel(tank, substep);
    }
}

VECTORIZED void tank_push(const Tank *tank, Particles *drops, Batch batch, Substep substep)
{
    Places places;
    Float4 pushes[BATCH];
    locate(tank, drops, batch, &places);
    for (int i = 0; i < batch.count; i++)
        pushes[i] = lattice_sample4(tank->push, tank->lattice.width, place(&places, i));

    const float top = tank->walls.max.y;
    const float fall = substep.gravity * substep.seconds;
    const float *push = (const float *)pushes;
    const float *restrict y = &drops->y[batch.first];
    float *restrict vx = &drops->vx[batch.first];
    float *restrict vy = &drops->vy[batch.first];
    float *restrict density = &drops->density[batch.first];
    for (int i = 0; i < batch.count; i++) {
        const float felt = y[i] < top ? 1 : 0;
        const float lost = 1 - push[4 * i + 2];
        vx[i] += (push[4 * i] - vx[i] * lost) * felt;
        vy[i] += (push[4 * i + 1] - vy[i] * lost) * felt - fall;
        density[i] = push[4 * i + 3] * felt;
    }
}

VECTORIZED void tank_contain(const Tank *tank, Particles *drops, Batch batch)
{
    const Box walls = tank->walls;
    float *restrict x = &drops->x[batch.first];
    float *restrict y = &drops->y[batch.first];
    float *restrict vx = &drops->vx[batch.first];
    float *restrict vy = &drops->vy[batch.first];
    for (int i = 0; i < batch.count; i++) {
        const float held_x = clampf(x[i], walls.min.x, walls.max.x);
        const float held_y = y[i] == GONE ? GONE : maxf(y[i], walls.min.y);
        vx[i] = held_x == x[i] ? vx[i] : 0;
        vy[i] = held_y == y[i] ? vy[i] : 0;
        x[i] = held_x;
        y[i] = held_y;
    }
}

float tank_depth(const Tank *tank)
{
    const int width = tank->lattice.width;
    int tallest = 0;
    for (int x = BORDER + 1; x < width - BORDER; x += 1 + width / 48) {
        float run = 0;
        for (int y = tank->wet.y0; y < tank->wet.y1; y++) {
            const int node = y * width + x;
            run = tank->density[node] > 0.85F ? run + 1 - tank->solid[node] : 0;
            tallest = maxi(tallest, (int)run);
        }
    }
    return (float)(tallest + 1) * tank->lattice.pitch;
}
