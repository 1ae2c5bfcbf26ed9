#include "engine/jets.h"

float jets_rate(const World *world)
{
    float rate = 0;
    for (int i = 0; i < world->body_count; i++)
        rate += world->bodies[i].object.rate;
    return rate;
}

/* `age` is how long before the end of the tick it left the nozzle. */
static void launch(World *world, Particles *particles, const Body *body, Pour pour, float age)
{
    const Object *jet = &body->object;
    Rng *rng = &world->rng;
    /* Two dice make a jet that is dense in the middle and soft at the edges. */
    const float first_die = rng_unit(rng);
    const float stray = (first_die - rng_unit(rng)) * jet->spread / 2;
    const float evenly = (first_die - 0.5F) * jet->spread;
    const float angle =
        body->pose.angle - body->turning * age * (180 / PI) + (jet->spread > 180 ? evenly : stray);
    const Vec direction = vec_from_degrees(angle);

    Vec at = vec_step(body->pose.at, body->velocity, -age);
    if (pour.area > 0) {
        /* Half as wide again as it need be, or chance crowding would burst it. */
        const float flow = 1.5F * jet->rate * pour.per_ball * pour.area;
        const float width = minf(flow / maxf(jet->speed, world->span / 6), world->span / 4);
        const Vec beside = vec_step(at, vec_left(direction), (rng_unit(rng) - 0.5F) * width);
        /* A wide jet must not pour through the wall next to it. */
        at = world_in_sight(world, at, beside) ? beside : at;
    }

    const float fall = world->stage.gravity * age / 2;
    const Vec velocity = {direction.x * jet->speed, direction.y * jet->speed - fall};
    const int index = particles_add(particles, at, velocity, world_paint(world, body));
    const float step = pour.drift.seconds;
    pour.drift.seconds = age;
    drift_one(world, particles, index, pour.drift);
    /* Velocities belong to the middle of the step just taken. */
    particles->vy[index] += world->stage.gravity * step / 2 - fall;
}

void jets_pour(World *world, Particles *particles, Pour pour)
{
    const float wanted = jets_rate(world) * pour.per_ball * TICK;
    if (wanted <= 0 || pour.room <= 0)
        return;
    pour.per_ball *= minf((float)pour.room / wanted, 1);

    /* When room is short, no fountain is always the first to be served. */
    const int first = rng_below(&world->rng, world->body_count);
    for (int i = 0; i < world->body_count; i++) {
        Body *body = &world->bodies[(first + i) % world->body_count];
        const float due = body->object.rate * pour.per_ball * TICK;
        if (due <= 0)
            continue;
        const int count = (int)(body->owed + due);
        body->owed += due - (float)count;
        for (int n = 0; n < count && pour.room > 0; n++, pour.room--)
            launch(world, particles, body, pour, minf((body->owed + (float)n) / due, 1) * TICK);
    }
}
