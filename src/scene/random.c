/*
 * Random scenes. A jet's hops are chosen first, and then each stone is given the tilt and the
 * bounce that turn one hop into the next. Only one half is made; the other is its mirror image.
 */
#include "base/alloc.h"
#include "base/rng.h"
#include "scene/compose.h"

enum { SCHEME_COLORS = 4, JETS = 3, MOST_HOPS = 3, TRIES = 400 };

/* Neighbours in a row are near in hue, so that water passing from one to the next stays clean. */
static const char *const SCHEMES[][SCHEME_COLORS] = {
    {"gold", "orange", "pink", "violet"}, {"lime", "mint", "sky", "blue"},
    {"pink", "violet", "blue", "cyan"},   {"cyan", "sky", "violet", "magenta"},
    {"coral", "gold", "mint", "sky"},     {"white", "cyan", "blue", "purple"},
};

static const float MIDDLE = 80; /* of the usual stage */
static const Vec STONE = {14, 3};

typedef struct {
    Vec at, normal; /* of the face that is hit */
} Stone;

typedef struct {
    Hop hops[JETS * MOST_HOPS];
    Stone stones[JETS * MOST_HOPS];
    int hop_count, stone_count;
    float gravity;
} Plan;

static Vec position(const Plan *plan, Hop hop, float seconds)
{
    const Vec mean = {hop.velocity.x, hop.velocity.y - plan->gravity * seconds / 2};
    return vec_step(hop.from, mean, seconds);
}

static Vec arrival(const Plan *plan, Hop hop)
{
    return (Vec){hop.velocity.x, hop.velocity.y - plan->gravity * hop.seconds};
}

/* Whether a point or its mirror image is near a stone. The margin allows for a jet's width. */
static bool is_near(Stone stone, Vec point, float margin)
{
    point.x = MIDDLE + copysignf(point.x - MIDDLE, stone.at.x - MIDDLE);
    const Vec offset = vec_sub(point, stone.at);
    return fabsf(vec_cross(stone.normal, offset)) < STONE.x / 2 + margin &&
           fabsf(vec_dot(stone.normal, offset) + STONE.y / 2) < STONE.y / 2 + margin;
}

/* Whether a hop keeps off a stone, except to leave it or to land on it. */
static bool misses(const Plan *plan, Hop hop, Stone stone)
{
    const bool own = vec_equal(hop.from, stone.at) ||
                     vec_distance(position(plan, hop, hop.seconds), stone.at) < 0.1F;
    const int samples = (int)(hop.seconds * 50);
    for (int i = 0; i < samples; i++) {
        const Vec point = position(plan, hop, (float)i / 50);
        const bool in_front = vec_dot(vec_sub(point, stone.at), stone.normal) > -0.1F &&
                              vec_distance(point, stone.at) < STONE.x;
        if (is_near(stone, point, 4) && !(own && in_front))
            return false;
    }
    return true;
}

static bool is_clear(const Plan *plan)
{
    for (int i = 0; i < plan->stone_count; i++) {
        const Stone stone = plan->stones[i];
        const float aside = fabsf(stone.at.x - MIDDLE);
        if (aside < STONE.x || aside > MIDDLE - STONE.x / 2 || stone.normal.y < 0.8F)
            return false;
        for (int other = 0; other < i; other++)
            if (is_near(plan->stones[other], stone.at, STONE.x * 0.7F))
                return false;
        for (int hop = 0; hop < plan->hop_count; hop++)
            if (!misses(plan, plan->hops[hop], stone))
                return false;
    }
    return true;
}

/* Plans a jet whose hops are each lower and shorter than the last. */
static void plan_jet(Plan *plan, Rng *rng, float apex, int stones)
{
    Vec from = {rng_between(rng, 6, MIDDLE - 3), 3};
    float stride = apex * rng_between(rng, 0.55F, 1.3F) * (rng_below(rng, 2) ? 1.0F : -1.0F);
    for (int i = 0; i <= stones; i++) {
        const Vec to = {from.x + stride, i < stones ? apex * rng_between(rng, 0.2F, 0.62F) : 0};
        const Hop hop = compose_hop(plan->gravity, from, apex, to);
        if (i > 0) {
            const Vec kick = vec_sub(hop.velocity, arrival(plan, plan->hops[plan->hop_count - 1]));
            plan->stones[plan->stone_count++] =
                (Stone){from, vec_scale(kick, 1 / vec_length(kick))};
        }
        plan->hops[plan->hop_count++] = hop;
        from = to;
        apex = lerp(to.y, apex, rng_between(rng, 0.5F, 0.85F));
        stride = copysignf(clampf(fabsf(stride) * 0.6F, 24, 44), stride);
    }
}

static void add_stone(Scene *scene, Stone stone, Vec in, Vec out)
{
    /* The collision bitmap makes a bumper a little thicker than it is. */
    const Vec centre = vec_step(stone.at, stone.normal, -STONE.y / 2 - 0.3F);
    compose_add(scene, "bumper at=%.1f,%.1f size=%g,%g angle=%.1f bounce=%.2f color=slate",
                (double)centre.x, (double)centre.y, (double)STONE.x, (double)STONE.y,
                (double)(vec_degrees(stone.normal) - 90),
                (double)(vec_dot(out, stone.normal) / -vec_dot(in, stone.normal)));
}

/* False if there is no way through for the jet. */
static bool add_jet(Scene *scene, Plan *plan, Rng *rng, float apex, int stones, const char *color)
{
    for (int tries = 0; tries < TRIES; tries++) {
        Plan trial = *plan;
        plan_jet(&trial, rng, apex, stones);
        if (!is_clear(&trial))
            continue;
        const Hop *hops = &trial.hops[plan->hop_count];
        compose_add(scene,
                    "fountain at=%.1f,%.1f angle=%.1f speed=%.1f spread=%g rate=110 color=%s",
                    (double)hops->from.x, (double)hops->from.y, (double)vec_degrees(hops->velocity),
                    (double)vec_length(hops->velocity), stones > 0 ? 0.7 : 2.0, color);
        for (int i = 0; i < stones; i++)
            add_stone(scene, trial.stones[plan->stone_count + i], arrival(plan, hops[i]),
                      hops[i + 1].velocity);
        *plan = trial;
        return true;
    }
    return false;
}

static void mirror(Scene *scene)
{
    for (int i = 0, count = scene->count; i < count; i++) {
        Object twin = scene->objects[i];
        twin.at.x = round_to(2 * MIDDLE - twin.at.x, 10);
        twin.angle = round_to((twin.kind == KIND_FOUNTAIN ? 180.0F : 0) - twin.angle, 10);
        twin.spin = 0 - twin.spin;
        scene_add(scene, &twin);
    }
}

/* Jets of three heights, so that the window is filled. */
static void compose_fountains(Scene *scene, Rng *rng, const char *const *scheme)
{
    Plan plan = {.gravity = scene->stage.gravity};
    for (int tier = 0; tier < JETS; tier++) {
        const float apex = 87 - 25 * (float)tier - rng_between(rng, 0, 6);
        for (int stones = 1 + rng_below(rng, 2); stones >= 0; stones--)
            if (add_jet(scene, &plan, rng, apex, stones, scheme[tier + (tier == 2)]))
                break;
    }
    mirror(scene);
}

/* A cup that spills to the right if `way` is 1, and to the left if it is -1. */
static void add_cup(Scene *scene, Vec at, int way, const char *color)
{
    const double x = (double)at.x;
    const double y = (double)at.y;
    compose_add(scene, "pool at=%g,%g size=20,10 color=%s", x, y + 6, color);
    compose_add(scene, "dye at=%g,%g size=21,8 color=%s", x + way, y + 7, color);
    compose_add(scene, "bumper at=%g,%g size=20,2.6 color=silver", x, y);
    compose_add(scene, "bumper at=%g,%g size=13.5,2.6 angle=%d color=silver", x + 12 * way, y + 5.5,
                61 * way);
    compose_add(scene, "bumper at=%g,%g size=18,2.6 angle=%d color=silver", x - 11.5 * way, y + 8,
                -73 * way);
}

static void add_wheel(Scene *scene, Vec at, int blades, int spin)
{
    for (int i = 0; i < blades; i++)
        compose_add(scene, "bumper at=%g,%g size=30,2.6 angle=%d spin=%d color=sand", (double)at.x,
                    (double)at.y, 180 * i / blades, spin);
}

/* Water steps down through cups, from the sides or from the middle, and over a wheel. */
static void compose_water(Scene *scene, Rng *rng, const char *const *scheme)
{
    scene->stage.mode = MODE_WATER;
    const int way = rng_below(rng, 2) ? 1 : -1;
    const int blades = 2 + rng_below(rng, 2);
    const int spin = 40 + rng_below(rng, 50);
    Vec at = {way > 0 ? 18.0F : 64.0F, (float)(58 + rng_below(rng, 8))};
    compose_add(scene, "fountain at=%g,88 angle=-90 speed=10 spread=2 rate=140 color=%s",
                (double)(at.x - (float)(3 * way)), scheme[0]);
    add_cup(scene, at, way, scheme[0]);
    at = vec_add(at, (Vec){way > 0 ? 32.0F : -36.0F, (float)(-18 - rng_below(rng, 6))});
    add_cup(scene, at, 1, scheme[1]);
    if (way < 0)
        add_wheel(scene, (Vec){57, 17}, blades, -spin);
    mirror(scene);
    if (way > 0)
        add_wheel(scene, (Vec){MIDDLE, 20}, blades, spin);
    compose_add(scene, "pool at=80,7 size=160,14 color=%s", scheme[2]);
    compose_add(scene, "dye at=80,1 size=320,2 color=%s", scheme[3]);
}

/* Jets that turn both ways from one point draw the petals of a flower. */
static void compose_flower(Scene *scene, Rng *rng, const char *const *scheme)
{
    scene->stage.gravity = 0;
    const int petals = 3 + rng_below(rng, 4);
    const int spin = 24 + rng_below(rng, 16);
    const int speed = 14 + rng_below(rng, 5);
    for (int i = 0; i < petals; i++)
        for (int way = -1; way <= 1; way += 2)
            compose_add(scene,
                        "fountain at=80,45 angle=%d speed=%d spread=0.5 rate=80 spin=%d color=%s",
                        90 + way * 360 * i / petals, speed, way * spin,
                        scheme[petals % 2 ? 2 + way : i % 2 * 2 + (way > 0)]);
}

Scene compose_random(uint64_t seed)
{
    Rng rng = {seed};
    Scene scene = scene_new();
    const char *const *scheme = SCHEMES[rng_below(&rng, COUNT(SCHEMES))];
    const int kind = rng_below(&rng, 8);
    if (kind == 0)
        compose_flower(&scene, &rng, scheme);
    else if (kind <= 2)
        compose_water(&scene, &rng, scheme);
    else
        compose_fountains(&scene, &rng, scheme);
    return scene;
}
