#include "engine/fountains.h"

#include "base/alloc.h"
#include "engine/jets.h"

/* More than the fastest fountain throws. It keeps a tick short, however many there are. */
enum { MOST_BORN_A_TICK = 100000 };

/* Seconds. */
static const float LONGEST_REST = 1.2F;
static const float OLD_AGE = 8;       /* after which a ball gives way when there is no room */
static const float USUAL_LIFE = 20;   /* which sets the default room */
static const float LONGEST_FALL = 20; /* from above the window */

static Engine *create(const Setup *setup)
{
    Fountains *fountains = NEW(Fountains, 1);
    fountains->world.rng = (Rng){setup->seed};
    return &fountains->engine;
}

static void destroy(Engine *engine)
{
    Fountains *fountains = (Fountains *)engine;
    world_free(&fountains->world);
    particles_free(&fountains->balls);
    mixer_free(&fountains->mixer);
    trails_free(&fountains->trails);
    glow_free(&fountains->glow);
    scenery_free(&fountains->scenery);
    free(fountains);
}

static void update(Engine *engine, const Setup *setup)
{
    Fountains *fountains = (Fountains *)engine;
    World *world = &fountains->world;
    const Change change = world_update(world, setup);
    scenery_update(&fountains->scenery, world, change);
    if (change == CHANGED_VIEW) {
        mixer_cover(&fountains->mixer, world->bounds, world->span / 55);
        glow_cover(&fountains->glow, world->bounds, world->span);
        trails_cover(&fountains->trails, &world->view);
    }
    fountains->most_balls =
        setup->particles ? mini(setup->particles, MAX_BALLS)
                         : (int)clampf(jets_rate(world) * USUAL_LIFE, 1000, MAX_BALLS / 2.0F);
    particles_reserve(&fountains->balls, fountains->most_balls);
}

/* The hand blows outwards, and along the way it is going. */
VECTORIZED static void blow(const World *world, Particles *balls, Batch batch)
{
    const Hand hand = world->hand;
    const float radius = world->span / 7;
    const float puff = 9 * world->span / radius;
    for (int i = batch.first; i < batch.first + batch.count; i++) {
        const Vec away = vec_sub(particle_at(balls, i), hand.at);
        const float reach = maxf(1 - vec_dot(away, away) / (radius * radius), 0) * TICK;
        balls->vx[i] += (away.x * puff + hand.velocity.x * 10) * reach;
        balls->vy[i] += (away.y * puff + hand.velocity.y * 10) * reach;
    }
}

/* Adds a tick's gravity, and marks the balls that have left or lain still too long. */
VECTORIZED static void fall(const World *world, Particles *balls, Batch batch)
{
    const float gravity = world->stage.gravity;
    const float still = 3 * gravity * TICK + world->span / 1000;
    Box alive = world->bounds;
    alive.max.y += gravity * LONGEST_FALL * LONGEST_FALL / 2;

    const float *restrict x = &balls->x[batch.first];
    const float *restrict vx = &balls->vx[batch.first];
    float *restrict y = &balls->y[batch.first];
    float *restrict vy = &balls->vy[batch.first];
    float *restrict idle = &balls->idle[batch.first];
    for (int i = 0; i < batch.count; i++) {
        const bool resting = vx[i] * vx[i] + vy[i] * vy[i] < still * still;
        idle[i] = maxf(idle[i] + (resting ? TICK : -TICK), 0);
        vy[i] -= gravity * TICK;
        const bool stays = (x[i] >= alive.min.x) & (x[i] <= alive.max.x) & (y[i] >= alive.min.y) &
                           (y[i] <= alive.max.y) & (idle[i] < LONGEST_REST);
        y[i] = stays ? y[i] : GONE;
    }
}

/* When the fountains are short of room, old balls give way, so that a trap cannot starve them. */
static void retire(Fountains *fountains, int wanted)
{
    Particles *balls = &fountains->balls;
    const float born_by = (float)world_seconds(&fountains->world) - OLD_AGE;
    for (int tries = mini(8 * wanted, balls->count); tries > 0; tries--) {
        if (balls->count == 0 || balls->count + wanted <= fountains->most_balls)
            return;
        if (++fountains->next_to_retire >= balls->count)
            fountains->next_to_retire = 0;
        if (balls->born[fountains->next_to_retire] < born_by)
            particles_remove(balls, fountains->next_to_retire);
    }
}

static void step(Engine *engine)
{
    Fountains *fountains = (Fountains *)engine;
    World *world = &fountains->world;
    Particles *balls = &fountains->balls;
    const Drift drift = {.seconds = TICK, .elasticity = 1, .glow = &fountains->glow};

    world_step(world);
    glow_cool(&fountains->glow);
    trails_fade(&fountains->trails, balls->count);
    for (int first = 0; first < balls->count; first += BATCH) {
        const Batch batch = particles_batch(balls, first);
        fall(world, balls, batch);
        particles_prefetch(balls, particles_batch(balls, first + BATCH));
        wells_pull(&world->wells, balls, batch, TICK);
        if (world->hand.down)
            blow(world, balls, batch);
        drift_batch(world, balls, batch, drift);
        trails_add(&fountains->trails, balls, batch);
    }
    particles_sweep(balls);

    retire(fountains, (int)minf(jets_rate(world) * TICK + 1, MOST_BORN_A_TICK));
    const int first_new = balls->count;
    jets_pour(world, balls,
              (Pour){.per_ball = 1,
                     .room = mini(fountains->most_balls - balls->count, MOST_BORN_A_TICK),
                     .drift = drift});
    for (int i = first_new; i < balls->count; i++)
        balls->born[i] = (float)world_seconds(world);

    if (world->stage.mix)
        mixer_mix(&fountains->mixer, balls);
    engine->particles = balls->count;
}

static void draw(Engine *engine, Canvas *canvas, Lens lens)
{
    Fountains *fountains = (Fountains *)engine;
    trails_draw(&fountains->trails, canvas);
    if (lens == LENS_BITMAP)
        scenery_draw_bitmap(&fountains->world, canvas);
    else
        scenery_draw(&fountains->scenery, &fountains->world, &fountains->glow, canvas);
}

static void stir(Engine *engine, Stir stir)
{
    world_stir(&((Fountains *)engine)->world, stir);
}

const EngineClass FOUNTAINS_ENGINE = {
    create, destroy, update, step, draw, stir, .uses_scene = true, .last_lens = LENS_BITMAP};
