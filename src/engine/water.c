#include "engine/water.h"

#include "base/alloc.h"
#include "engine/jets.h"
#include "engine/pools.h"

enum {
    MOST_SUBSTEPS = 48, /* a tick; past this the water is let squeeze instead */
    MIXING_TICKS = 5,   /* drops stay together, so they need to meet less often than balls */
};

/* Sound travels at this times sqrt(gravity x depth), which squeezes the water by about 2%. */
static const float STIFFNESS = 4.2F;

/* Squares that sound crosses in a substep. Splat, blur and Sobel together reach further. */
static const float COURANT = 2.3F;

static const float WELL_WEIGHT = 120;   /* units a second², near a well of the usual strength */
static const float BALL_AREA = 3.5e-5F; /* of the stage: the water that one ball stands for */
static const float USUAL_FLOOD = 0.16F; /* of the stage: how much the fountains may fill */

static Engine *create(const Setup *setup)
{
    Water *water = NEW(Water, 1);
    water->world.rng = (Rng){setup->seed};
    return &water->engine;
}

static void destroy(Engine *engine)
{
    Water *water = (Water *)engine;
    world_free(&water->world);
    particles_free(&water->drops);
    tank_free(&water->tank);
    mixer_free(&water->mixer);
    surface_free(&water->surface);
    scenery_free(&water->scenery);
    free(water);
}

/* Fountains may add a little to the pools, or fill part of a dry stage, and no more. */
static void set_limit(Water *water, int asked)
{
    const World *world = &water->world;
    const float across = world->span / water->spacing;
    const int pooled = pools_volume(world, water->spacing);
    int flood = (int)minf(USUAL_FLOOD * across * across, MAX_WATER);
    if (pooled > 0)
        flood = mini(flood, maxi(pooled + pooled / 2, 12000));
    else if (asked)
        flood = mini(flood, asked);
    water->most_drops = mini(maxi(flood, pooled + pooled / 20), MAX_WATER);
    /* New water comes before old water goes. */
    particles_reserve(&water->drops, water->most_drops + maxi(pooled, water->most_drops / 8 + 1));
}

static float weight(const World *world)
{
    return maxf(world->stage.gravity, world->wells.count ? WELL_WEIGHT : 0);
}

static Substep substep_for(const Water *water)
{
    const float crossed = water->sound * TICK * water->tank.lattice.per_unit;
    const float count = clampf(ceilf(crossed / COURANT), 1, MOST_SUBSTEPS);
    const float fastest = COURANT * water->tank.lattice.pitch * count / TICK;
    return (Substep){TICK / count, minf(water->sound, fastest), water->world.stage.gravity,
                     weight(&water->world)};
}

static float sound_needed(const Water *water)
{
    const World *world = &water->world;
    return maxf(STIFFNESS * sqrtf(weight(world) * tank_depth(&water->tank)), world->span);
}

static void update(Engine *engine, const Setup *setup)
{
    Water *water = (Water *)engine;
    World *world = &water->world;
    const Change change = world_update(world, setup);
    scenery_update(&water->scenery, world, change);
    if (water->spacing == 0)
        water->spacing = pools_spacing(world, setup->particles);
    if (change == CHANGED_VIEW) {
        tank_cover(&water->tank, world, water->spacing);
        surface_cover(&water->surface, &water->tank);
        mixer_cover(&water->mixer, world->bounds, maxf(world->span / 90, 1.6F * water->spacing));
        pools_gather(world, &water->tank, water->spacing, &water->drops);
    }
    tank_trace_solids(&water->tank, world);
    set_limit(water, setup->particles);
    if (setup->held && change == CHANGED_FIELDS)
        return;

    const int before = water->drops.count;
    pools_fill(world, &water->tank, water->spacing, &water->drops);
    if (water->drops.count > before)
        pools_recycle(&water->drops, water->most_drops, &world->rng);
    if (water->drops.count != before || change == CHANGED_VIEW) {
        /* So that there is a density to draw, and to measure, before the first step. */
        tank_press(&water->tank, &water->drops, substep_for(water));
        water->sound = maxf(water->sound, sound_needed(water));
    }
    engine->particles = water->drops.count;
}

/* The hand carries the water near it along. */
VECTORIZED static void paddle(const World *world, Particles *drops, Batch batch, float seconds)
{
    const Hand hand = world->hand;
    const float radius = world->span / 11;
    const float speed = vec_length(hand.velocity);
    const Vec velocity = vec_scale(hand.velocity, minf(1.6F * world->span / (speed + 1e-3F), 1));
    const float grip = minf(30 * seconds, 1) * saturate(8 * speed / world->span + 0.1F);
    for (int i = batch.first; i < batch.first + batch.count; i++) {
        const Vec away = vec_sub(particle_at(drops, i), hand.at);
        const float share = maxf(1 - vec_dot(away, away) / (radius * radius), 0) * grip;
        drops->vx[i] = lerp(drops->vx[i], velocity.x, share);
        drops->vy[i] = lerp(drops->vy[i], velocity.y, share);
    }
}

/* Fast water that is open to the air turns white, and clears slowly. */
VECTORIZED static void churn(Particles *drops, float span)
{
    const float *restrict vx = drops->vx;
    const float *restrict vy = drops->vy;
    const float *restrict density = drops->density;
    float *restrict foam = drops->foam;
    for (int i = 0; i < drops->count; i++) {
        const float fast = smoothstep(0.22F * span, 0.8F * span, vec_length((Vec){vx[i], vy[i]}));
        const float airy = smoothstep(0.98F, 0.7F, density[i]);
        foam[i] = maxf(foam[i] + (0.95F - foam[i]) * fast * airy * 0.09F - 0.8F * TICK, 0);
    }
}

static void pour(Water *water, Drift drift)
{
    World *world = &water->world;
    const float area = water->spacing * water->spacing;
    const float per_ball = BALL_AREA * world->span * world->span / area;
    /* However hard they pour, the water lasts a second. */
    const int most = water->most_drops / TICKS_PER_SECOND + 1;
    const float rate = jets_rate(world);
    const int room = rate > 0 ? (int)minf(2 * rate * per_ball * TICK + 8, (float)most) : 0;
    const int before = water->drops.count;
    jets_pour(world, &water->drops,
              (Pour){per_ball, area, mini(room, water->drops.capacity - before), drift});
    const int poured = water->drops.count - before;
    pools_recycle(&water->drops, maxi(water->most_drops, before - poured), &world->rng);
}

static void step(Engine *engine)
{
    Water *water = (Water *)engine;
    World *world = &water->world;
    Particles *drops = &water->drops;
    world_step(world);
    tank_trace_solids(&water->tank, world);

    /* Slowly, as the water swells or shrinks with each change; and not at all for a small one. */
    const float wanted = sound_needed(water) / water->sound;
    if (wanted > 1.03F || wanted < 0.92F)
        water->sound *= clampf(wanted, 1 - 0.4F * TICK, 1 + 2 * TICK);

    const Substep substep = substep_for(water);
    const Drift drift = {.seconds = substep.seconds};
    pour(water, drift);
    for (long left = lroundf(TICK / substep.seconds); left > 0; left--) {
        particles_sweep(drops);
        tank_press(&water->tank, drops, substep);
        for (int first = 0; first < drops->count; first += BATCH) {
            const Batch batch = particles_batch(drops, first);
            tank_push(&water->tank, drops, batch, substep);
            wells_pull(&world->wells, drops, batch, substep.seconds);
            if (world->hand.down)
                paddle(world, drops, batch, substep.seconds);
            drift_batch(world, drops, batch, drift);
            tank_contain(&water->tank, drops, batch);
        }
    }
    particles_sweep(drops);

    churn(drops, world->span);
    if (world->stage.mix && world->ticks % MIXING_TICKS == 0)
        mixer_mix(&water->mixer, drops);
    engine->particles = drops->count;
}

static void draw(Engine *engine, Canvas *canvas, Lens lens)
{
    Water *water = (Water *)engine;
    if (lens >= LENS_DENSITY) {
        surface_draw_lens(&water->tank, &water->world.view, lens, canvas);
        return;
    }
    surface_draw(&water->surface, &water->tank, &water->world, &water->drops, canvas);
    if (lens == LENS_BITMAP)
        scenery_draw_bitmap(&water->world, canvas);
    else
        scenery_draw(&water->scenery, &water->world, NULL, canvas);
}

static void stir(Engine *engine, Stir stir)
{
    world_stir(&((Water *)engine)->world, stir);
}

const EngineClass WATER_ENGINE = {
    create, destroy, update, step, draw, stir, .uses_scene = true, .last_lens = LENS_GRADIENT};
