#include "engine/pools.h"

#include "base/alloc.h"

enum { FEWEST_DROPS = 6000, MOST_USUAL_DROPS = 20000, SMALLEST_CANVAS = 80 * 48 };

/* Shares of the stage's area. */
static const float SMALLEST_POOLS = 0.05F; /* smaller pools get fewer drops, not finer ones */
static const float NO_POOLS = 0.2F;        /* what a scene without any is taken to hold */

/* In spans. */
static const float FINEST = 1.0F / 1200, COARSEST = 1.0F / 20;

typedef struct {
    Lattice lattice;
    bool *wet; /* for each square */
    float spacing;
} Filling;

static Slab pool_slab(const Body *pool)
{
    return shape_outline(&pool->shape, (Pose){pool->object.at, pool->object.angle});
}

static Box pool_box(const World *world, const Slab *slab)
{
    const Box box = box_around(slab->centre, slab_reach(slab));
    return (Box){box_clamp(world->bounds, box.min), box_clamp(world->bounds, box.max)};
}

static bool holds_water(const World *world, const Slab *slab, Vec point)
{
    return slab_distance(slab, point) <= 0 && !(bitmap_at(&world->bitmap, point) & TEXEL_SOLID);
}

/* The area of a pool that is in the window, open, and not in an earlier pool. */
static float open_area(const World *world, int index)
{
    enum { ACROSS = 24, MOST_OVERLAPS = 16 };
    const Slab slab = pool_slab(&world->bodies[index]);
    const Box box = pool_box(world, &slab);
    const Vec size = box_size(box);
    Slab earlier[MOST_OVERLAPS];
    int earlier_count = 0;
    for (int i = maxi(index - 4 * MOST_OVERLAPS, 0); i < index && earlier_count < MOST_OVERLAPS;
         i++)
        if (world->bodies[i].object.kind == KIND_POOL)
            earlier[earlier_count++] = pool_slab(&world->bodies[i]);

    int open = 0;
    for (int i = 0; i < ACROSS * ACROSS; i++) {
        /* A golden-ratio scatter, which cannot fall in step with the bumpers. */
        const Vec point = {box.min.x + size.x * fmodf(((float)i + 0.5F) * 0.618034F, 1),
                           box.min.y + size.y * ((float)i + 0.5F) / (ACROSS * ACROSS)};
        bool counts = holds_water(world, &slab, point);
        for (int other = 0; counts && other < earlier_count; other++)
            counts = slab_distance(&earlier[other], point) > 0;
        open += counts;
    }
    return size.x * size.y * (float)open / (ACROSS * ACROSS);
}

float pools_spacing(const World *world, int wanted)
{
    const int pixels = world->view.width * world->view.height;
    /* A little over the fewest, as the pools' edges cost some. */
    const int usual = clampi(FEWEST_DROPS + 150 + (pixels - SMALLEST_CANVAS) / 9,
                             FEWEST_DROPS + 150, MOST_USUAL_DROPS);
    const float stage = world->span * world->span;
    float area = 0;
    for (int i = 0; i < world->body_count; i++)
        if (world->bodies[i].object.kind == KIND_POOL)
            area += open_area(world, i);

    const int count = wanted && area > 0 ? mini(wanted, MAX_WATER) : usual;
    area = area > 0 ? maxf(area, SMALLEST_POOLS * stage) : NO_POOLS * stage;
    return clampf(sqrtf(area / (float)count), FINEST * world->span, COARSEST * world->span);
}

int pools_volume(const World *world, float spacing)
{
    float area = 0;
    for (int i = 0; i < world->body_count; i++) {
        if (world->bodies[i].object.kind == KIND_POOL) {
            const Slab slab = pool_slab(&world->bodies[i]);
            const Vec size = box_size(pool_box(world, &slab));
            area += minf(size.x * size.y, 4 * slab.half.x * slab.half.y);
        }
    }
    const Vec room = box_size(world->bounds);
    return (int)minf(minf(area, room.x * room.y) / (spacing * spacing) + 0.5F, MAX_WATER);
}

static Rgb pool_color(const Body *pool, const Slab *slab, Vec point)
{
    const float along = vec_dot(vec_sub(point, slab->centre), slab->axis) / slab->half.x;
    return paint_rgb(pool->object.color, 0.42F + 0.42F * along);
}

static bool *square_under(const Filling *filling, Vec point)
{
    return &filling->wet[lattice_index(&filling->lattice, point)];
}

static void fill(World *world, const Body *pool, const Filling *filling, Particles *drops)
{
    const Slab slab = pool_slab(pool);
    const Box box = pool_box(world, &slab);
    const Vec size = box_size(box);
    const float spacing = filling->spacing;
    const int first_new = drops->count;
    const long total = (long)minf(size.x * size.y / (spacing * spacing) + 0.5F, 1e7F);
    const int rows = maxi((int)(size.y / spacing + 0.5F), 1);
    for (int row = 0; row < rows; row++) {
        const int columns = (int)(total * (row + 1) / rows - total * row / rows);
        for (int column = 0; column < columns && drops->count < drops->capacity; column++) {
            const float stagger = (row % 2 ? 0.7F : 0.3F) + rng_between(&world->rng, -0.05F, 0.05F);
            const Vec point = {box.min.x + size.x * ((float)column + stagger) / (float)columns,
                               box.min.y + size.y * ((float)row + 0.5F) / (float)rows};
            if (holds_water(world, &slab, point) && !*square_under(filling, point))
                particles_add(drops, point, (Vec){0, 0}, pool_color(pool, &slab, point));
        }
    }
    for (int i = first_new; i < drops->count; i++)
        *square_under(filling, particle_at(drops, i)) = true;
}

static void dye(const Body *pool, Particles *drops)
{
    const Slab slab = pool_slab(pool);
    for (int i = 0; i < drops->count; i++)
        if (slab_distance(&slab, particle_at(drops, i)) <= 0)
            drops->color[i] = pool_color(pool, &slab, particle_at(drops, i));
}

void pools_fill(World *world, const Tank *tank, float spacing, Particles *drops)
{
    const Filling filling = {tank->lattice, NEW(bool, lattice_size(&tank->lattice)), spacing};
    for (int i = 0; i < drops->count; i++)
        *square_under(&filling, particle_at(drops, i)) = true;

    bool dyeing = drops->count > 0; /* one pool was edited, or else a whole scene is new */
    for (int i = world->body_count - 1; i >= 0; i--) {
        Body *pool = &world->bodies[i];
        if (pool->object.kind != KIND_POOL || pool->filled)
            continue;
        if (dyeing)
            dye(pool, drops);
        fill(world, pool, &filling, drops);
        pool->filled = true;
        dyeing = false;
    }
    free(filling.wet);
}

void pools_recycle(Particles *drops, int count, Rng *rng)
{
    enum { CANDIDATES = 12 };
    while (drops->count > maxi(count, 0)) {
        int best = 0;
        float best_score = INFINITY;
        for (int i = 0; i < CANDIDATES; i++) {
            const int drop = rng_below(rng, drops->count);
            const float score = drops->y[drop] + (drops->density[drop] < 0.95F ? 1e4F : 0);
            if (score < best_score) {
                best = drop;
                best_score = score;
            }
        }
        particles_remove(drops, best);
    }
}

void pools_gather(World *world, const Tank *tank, float spacing, Particles *drops)
{
    const Box walls = tank->walls;
    const float width = box_size(walls).x;
    float surface = 0;
    for (int i = 0; i < drops->count; i++)
        if (drops->density[i] > 0.95F && (drops->x[i] < walls.min.x || drops->x[i] > walls.max.x))
            surface = maxf(surface, drops->y[i]);

    float along = 0; /* a row that wraps from wall to wall */
    for (int i = 0; i < drops->count; i++) {
        if (drops->x[i] >= walls.min.x - spacing && drops->x[i] <= walls.max.x + spacing)
            continue;
        along += spacing;
        drops->x[i] = walls.min.x + fmodf(along + rng_unit(&world->rng) * spacing / 2, width);
        drops->y[i] = surface + spacing * (1 + along / width);
        drops->vx[i] = drops->vy[i] = 0;
    }
}
