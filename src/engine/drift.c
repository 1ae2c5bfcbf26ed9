/*
 * Most particles are nowhere near anything: a few samples along each one's path, taken for a whole
 * batch at once, prove it. Closer samples clear most of the others. The rest walk their paths a
 * texel at a time. A solid takes every texel that it touches, and a walk only ever steps to a free
 * neighbour, so it cannot get through.
 */
#include "engine/drift.h"

enum {
    LONGEST_WALK = 256, /* texels a step; nothing may go faster */
    MOST_CONTACTS = 8,  /* a step; a particle in a crevice stops there */
    FARTHEST_EXIT = 1024,
};

typedef struct {
    const World *world;
    Drift drift;
    Vec at, velocity;
    Rgb color;
    float left; /* seconds still to go */
} Walker;

static Vec surface_velocity(const Body *body, Vec point)
{
    return vec_step(body->velocity, vec_left(vec_sub(point, body->pose.at)), body->turning);
}

static Vec face_normal(const World *world, Texel texel)
{
    return vec_turn(world->bitmap.normals[texel_face(texel)],
                    world->bodies[texel_body(texel)].axis);
}

static bool is_free(const World *world, Vec point)
{
    return !(bitmap_at(&world->bitmap, point) & TEXEL_SOLID);
}

/* Bounces, but only if it is moving into the face. */
static bool bounce(Walker *walker, const Body *body, Vec normal)
{
    const Drift *drift = &walker->drift;
    const float approach =
        vec_dot(vec_sub(surface_velocity(body, walker->at), walker->velocity), normal);
    if (approach <= 0)
        return false;

    /* The velocity is that of mid-step. Gravity between then and now must not be bounced too. */
    const float early =
        walker->world->stage.gravity * (drift->seconds / 2 - walker->left) * normal.y;
    const float kept = body->object.bounce * drift->elasticity;
    const float rebound = maxf((approach + early) * kept + early * drift->elasticity, 0);
    /* A hair more, so that rounding cannot leave it still heading in. */
    walker->velocity = vec_step(walker->velocity, normal, (approach + rebound) * 1.00001F + 1e-4F);
    if (drift->glow)
        glow_add(drift->glow, walker->at, walker->color, approach);
    return true;
}

/* The texel ahead is solid. */
static void meet(Walker *walker, Texel texel)
{
    const World *world = walker->world;
    const Body *body = &world->bodies[texel_body(texel)];
    const Vec normal = face_normal(world, texel);
    if (bounce(walker, body, normal))
        return;

    /* It is only grazing the stairs that texels make of a slope: lift it over, or else stop it. */
    const Vec lifted = vec_step(walker->at, normal, world->bitmap.lattice.pitch / 2);
    if (is_free(world, lifted))
        walker->at = lifted;
    else
        bounce(walker, body, vec_scale(walker->velocity, -1 / vec_length(walker->velocity)));
}

/* False if it is swallowed. */
static bool cross_zone(Walker *walker, Texel texel)
{
    const Body *body = &walker->world->bodies[texel_body(texel)];
    if (body->object.kind == KIND_DYE) {
        walker->color = world_paint(walker->world, body);
        return true;
    }
    walker->at.y = GONE;
    return false;
}

/* Goes straight on until the time is up (0) or a solid texel is next (that texel). */
INLINE Texel walk_straight(Walker *walker)
{
    const Bitmap *bitmap = &walker->world->bitmap;
    const Vec path = vec_scale(walker->velocity, walker->left);
    const float texels = maxf(fabsf(path.x), fabsf(path.y)) * bitmap->lattice.per_unit;
    const int steps = (int)minf(texels * 1.01F, 4 * LONGEST_WALK) + 1;
    const float share = 1 / maxf((float)steps, texels * 1.01F);
    const Vec step = vec_scale(path, share);
    Texel zone = 0;
    for (int i = 0; i < steps; i++) {
        const Vec next = vec_add(walker->at, step);
        const Texel texel = bitmap_at(bitmap, next);
        if (texel & TEXEL_SOLID) {
            walker->left *= 1 - (float)i * share;
            return texel;
        }
        walker->at = next;
        if (texel & TEXEL_ZONE && texel != zone) {
            zone = texel;
            if (!cross_zone(walker, texel))
                break;
        }
    }
    return 0;
}

/* How many texels it is to open space that way, at a rough guess if far. */
static int exit_distance(const World *world, Vec from, Vec direction, int limit)
{
    for (int texels = 1; texels < limit; texels += 1 + texels / 4) {
        const Vec point = vec_step(from, direction, (float)texels * world->bitmap.lattice.pitch);
        if (point.y < 0 || point.x < world->bounds.min.x || point.x > world->bounds.max.x)
            break;
        if (is_free(world, point))
            return texels;
    }
    return limit;
}

/* It began inside, or a body moved over it. It is eased out, ahead of the body if that moves. */
static void escape(Walker *walker, Texel texel)
{
    const World *world = walker->world;
    const Body *body = &world->bodies[texel_body(texel)];
    const Vec carried = surface_velocity(body, walker->at);
    const float carried_texels = TICK * world->bitmap.lattice.per_unit;

    Vec direction = face_normal(world, texel);
    Vec way_out = direction;
    int distance = 0;
    int best_cost = FARTHEST_EXIT;
    for (int side = 0; side < 4; side++, direction = vec_left(direction)) {
        const int lead = (int)clampf(vec_dot(carried, direction) * carried_texels * 1.5F, -64, 64);
        const int limit = best_cost + lead;
        const int texels = exit_distance(world, walker->at, direction, limit);
        if (texels < limit) {
            best_cost = texels - lead;
            distance = texels;
            way_out = direction;
        }
    }
    const float most = 2 + vec_length(carried) * carried_texels;
    bounce(walker, body, way_out);
    walker->at =
        vec_step(walker->at, way_out, minf((float)distance, most) * world->bitmap.lattice.pitch);
}

INLINE void walk(const World *world, Particles *particles, int index, Drift drift)
{
    Walker walker = {world,
                     drift,
                     particle_at(particles, index),
                     particle_velocity(particles, index),
                     particles->color[index],
                     drift.seconds};
    const Texel start = bitmap_at(&world->bitmap, walker.at);
    if (start & TEXEL_SOLID) {
        escape(&walker, start);
    } else {
        for (int contacts = 0; contacts < MOST_CONTACTS; contacts++) {
            const Texel ahead = walk_straight(&walker);
            if (!ahead)
                break;
            meet(&walker, ahead);
        }
    }
    particles->x[index] = walker.at.x;
    particles->y[index] = walker.at.y;
    particles->vx[index] = walker.velocity.x;
    particles->vy[index] = walker.velocity.y;
    particles->color[index] = walker.color;
}

VECTORIZED void drift_one(const World *world, Particles *particles, int index, Drift drift)
{
    walk(world, particles, index, drift);
}

/* Holds speeds to the limit, and gives the most samples that any path needs. */
INLINE int limit_speeds(float *restrict vx, float *restrict vy, int count, float texels_per_speed)
{
    int longest_squared = 0; /* in whole numbers, whose greatest the vectoriser can find */
    for (int i = 0; i < count; i++) {
        const Vec path = vec_scale((Vec){vx[i], vy[i]}, texels_per_speed);
        longest_squared = maxi(longest_squared, (int)minf(vec_dot(path, path), 1e9F));
    }
    const int samples = (int)(sqrtf((float)longest_squared + 0.99F) / BITMAP_STRIDE);
    const int most = (int)(LONGEST_WALK / BITMAP_STRIDE);
    for (int i = 0; samples >= most && i < count; i++) {
        const float slowing =
            minf(LONGEST_WALK / (vec_length((Vec){vx[i], vy[i]}) * texels_per_speed), 1);
        vx[i] *= slowing;
        vy[i] *= slowing;
    }
    return mini(samples, most) + 1;
}

/* Straight paths, as arrays. */
typedef struct {
    const float *x, *y, *vx, *vy;
    int count;
} Paths;

/* Adds the texel that each path is over at `time` to those that it has seen. */
INLINE void look(const Bitmap *bitmap, Paths paths, float time, Texel *restrict seen)
{
    const Lattice lattice = bitmap->lattice;
    int under[BATCH];
    for (int i = 0; i < paths.count; i++)
        under[i] = lattice_index(
            &lattice, (Vec){paths.x[i] + paths.vx[i] * time, paths.y[i] + paths.vy[i] * time});
    for (int i = 0; i < paths.count; i++)
        seen[i] |= bitmap->texels[under[i]];
}

/* Moves those on the list that only pass near something, and leaves on it those that touch. */
INLINE int keep_touching(const World *world, Particles *particles, int *near, int count,
                         float seconds)
{
    float x[BATCH];
    float y[BATCH];
    float vx[BATCH];
    float vy[BATCH];
    for (int i = 0; i < count; i++) {
        x[i] = particles->x[near[i]];
        y[i] = particles->y[near[i]];
        vx[i] = particles->vx[near[i]];
        vy[i] = particles->vy[near[i]];
    }
    int steps = 0;
    for (int i = 0; i < count; i++) {
        const float texels =
            maxf(fabsf(vx[i]), fabsf(vy[i])) * seconds * world->bitmap.lattice.per_unit;
        steps = maxi(steps, (int)minf(texels * 1.01F, 2 * LONGEST_WALK) + 1);
    }
    Texel seen[BATCH] = {0};
    for (int step = 0; step <= steps; step++)
        look(&world->bitmap, (Paths){x, y, vx, vy, count}, seconds * (float)step / (float)steps,
             seen);

    int touching = 0;
    for (int i = 0; i < count; i++) {
        const bool touches = seen[i] & (TEXEL_SOLID | TEXEL_ZONE);
        const float time = seconds * (float)!touches;
        particles->x[near[i]] = x[i] + vx[i] * time;
        particles->y[near[i]] = y[i] + vy[i] * time;
        near[touching] = near[i];
        touching += touches;
    }
    return touching;
}

VECTORIZED void drift_batch(const World *world, Particles *particles, Batch batch, Drift drift)
{
    float *x = &particles->x[batch.first];
    float *y = &particles->y[batch.first];
    float *vx = &particles->vx[batch.first];
    float *vy = &particles->vy[batch.first];
    Texel seen[BATCH] = {0};

    const int samples =
        limit_speeds(vx, vy, batch.count, drift.seconds * world->bitmap.lattice.per_unit);
    for (int sample = 0; world->obstacles > 0 && sample < samples; sample++)
        look(&world->bitmap, (Paths){x, y, vx, vy, batch.count},
             drift.seconds * ((float)sample + 0.5F) / (float)samples, seen);

    Texel any = 0;
    for (int i = 0; i < batch.count; i++) {
        const float time = seen[i] ? 0 : drift.seconds;
        x[i] += vx[i] * time;
        y[i] += vy[i] * time;
        any |= seen[i];
    }
    if (!any)
        return;

    int near[BATCH];
    int count = 0;
    for (int i = 0; i < batch.count; i++) {
        near[count] = batch.first + i;
        count += seen[i] != 0;
    }
    count = keep_touching(world, particles, near, count, drift.seconds);
    for (int i = 0; i < count; i++)
        walk(world, particles, near[i], drift);
}
