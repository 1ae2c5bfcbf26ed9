#include "engine/world.h"

#include "base/alloc.h"

enum { MOST_SWEPT_POSES = 8, RAINBOW_TICKS = 5 * TICKS_PER_SECOND };

/* In spans: a third of a unit on the usual stage. */
static const float TEXEL_SIZE = 1.0F / 360;
static const float SKY = 0.25F;   /* of the window's height */
static const float GLIDE = 0.35F; /* of the way to go, each tick */

static bool in_bitmap(const Body *body)
{
    const Kind kind = body->object.kind;
    return KINDS[kind].solid || kind == KIND_DRAIN || kind == KIND_DYE;
}

static bool pose_equal(Pose a, Pose b)
{
    return vec_equal(a.at, b.at) && a.angle == b.angle;
}

static Pose pose_between(Pose from, Pose to, float share)
{
    return (Pose){vec_lerp(from.at, to.at, share),
                  from.angle + wrap_degrees((double)(to.angle - from.angle)) * share};
}

/* A fast body is drawn all along the way that it came, so that nothing slips through the gaps. */
static int swept_poses(const World *world, const Body *body)
{
    if (pose_equal(body->pose, body->last_pose) || body->shape.form != FORM_RECTANGLE)
        return 1;
    const Vec half = body->shape.half;
    const float travel =
        (vec_length(body->velocity) + fabsf(body->turning) * vec_length(half)) * TICK;
    const float thickness = 2 * minf(half.x, half.y) + world->bitmap.lattice.pitch;
    return (int)minf(1 + travel / thickness, MOST_SWEPT_POSES);
}

static Pose swept_pose(const Body *body, int index, int count)
{
    if (index == count - 1)
        return body->pose;
    return pose_between(body->last_pose, body->pose, (float)(index + 1) / (float)count);
}

/* Notes that the bitmap is out of date where the body was, and where it is. */
static void displace(World *world, Body *body)
{
    if (!in_bitmap(body))
        return;
    const Lattice *lattice = &world->bitmap.lattice;
    const Area old = body->texels;
    const int poses = swept_poses(world, body);
    body->texels = (Area){0};
    for (int i = 0; i < poses; i++) {
        Slab outline = shape_outline(&body->shape, swept_pose(body, i, poses));
        const float margin = BITMAP_REACH * lattice->pitch + body->shape.unit / 2;
        outline.half = vec_add(outline.half, (Vec){margin, margin});
        const Box box = box_around(outline.centre, slab_reach(&outline));
        body->texels = area_union(body->texels, lattice_under(lattice, box));
    }
    damage_add(&world->redrawn, old);
    damage_add(&world->redrawn, body->texels);
}

static void draw_body(World *world, int index, Area clip, Layer layer)
{
    const Body *body = &world->bodies[index];
    const bool solid = KINDS[body->object.kind].solid;
    if ((layer != LAYER_HALO && solid == (layer == LAYER_ZONE)) ||
        (layer == LAYER_ROUND_ENDS && body->shape.form != FORM_LETTERS))
        return;
    const int poses = swept_poses(world, body);
    for (int i = 0; i < poses; i++) {
        Pieces pieces;
        for (pieces_start(&pieces, &body->shape, swept_pose(body, i, poses)); pieces_next(&pieces);)
            bitmap_draw(&world->bitmap, clip, layer, &pieces.slab, index, pieces.axis);
    }
}

static void redraw(World *world)
{
    for (int i = 0; i < world->redrawn.count; i++) {
        const Area area = world->redrawn.areas[i];
        bitmap_clear(&world->bitmap, area);
        for (Layer layer = 0; layer < LAYER_COUNT; layer++)
            for (int body = 0; body < world->body_count; body++)
                if (!area_is_empty(area_overlap(area, world->bodies[body].texels)))
                    draw_body(world, body, area, layer);
    }
}

static Pose spun_pose(const World *world, const Body *body)
{
    const double spun = (double)body->object.spin * world_seconds(world);
    return (Pose){body->anchor.at, wrap_degrees((double)body->anchor.angle + spun)};
}

/* Puts a body where its object is, at once. */
static void settle(const World *world, Body *body)
{
    body->anchor = (Pose){body->object.at, body->object.angle};
    body->pose = body->last_pose = spun_pose(world, body);
    body->axis = vec_from_degrees(body->pose.angle);
    body->velocity = (Vec){0, 0};
    body->turning = 0;
}

static void add_well(World *world, const Body *body, int sign)
{
    if (body->object.kind == KIND_WELL)
        wells_add(&world->wells, body->object.at, body->object.strength, sign);
}

static void edit(World *world, Body *body, const Object *object, bool held)
{
    const bool jumps = body->object.spin != object->spin ||
                       (!held && vec_distance(body->object.at, object->at) > world->span / 8);
    add_well(world, body, -1);
    body->object = *object;
    body->shape = shape_of(object, world->minute);
    body->edited = true;
    body->filled = false;
    add_well(world, body, 1);
    if (jumps)
        settle(world, body);
    displace(world, body);
}

static bool same_kinds(const World *world, const Scene *scene)
{
    bool same = world->body_count == scene->count;
    for (int i = 0; same && i < scene->count; i++)
        same = world->bodies[i].object.kind == scene->objects[i].kind;
    return same;
}

/* Bodies before and after a run of added or deleted objects carry on as they were. */
static void renumber(World *world, const Scene *scene)
{
    Body *old = world->bodies;
    const int shift = world->body_count - scene->count;
    world->bodies = NEW(Body, scene->count);
    for (int i = 0; i < scene->count; i++) {
        Body *body = &world->bodies[i];
        const Object *object = &scene->objects[i];
        if (i < world->body_count && object_equal(&old[i].object, object)) {
            *body = old[i];
        } else if (i + shift >= 0 && object_equal(&old[i + shift].object, object)) {
            *body = old[i + shift];
        } else {
            *body = (Body){.edited = true, .object = *object};
            settle(world, body);
        }
        body->shape = shape_of(object, world->minute);
    }
    world->body_count = scene->count;
    free(old);
}

static void rebuild(World *world)
{
    world->span = sqrtf(world->stage.size.x * world->stage.size.y);
    world->bounds = world->view.window;
    world->bounds.max.y *= 1 + SKY;
    const float texel_size = minf(world->span * TEXEL_SIZE, 0.9F / world->view.scale);
    bitmap_cover(&world->bitmap, world->bounds, texel_size);
    wells_cover(&world->wells, world->bounds, WELL_CORE / 4);
    world->obstacles = 0;
    for (int i = 0; i < world->body_count; i++) {
        Body *body = &world->bodies[i];
        body->texels = (Area){0};
        world->obstacles += in_bitmap(body);
        add_well(world, body, 1);
        displace(world, body);
    }
    world->redrawn = (Damage){1, {lattice_area(&world->bitmap.lattice)}};
}

Change world_update(World *world, const Setup *setup)
{
    const Scene *scene = setup->scene;
    const View view = view_fit(scene->stage.size, setup->width, setup->height);
    const bool same_view =
        view_equal(&view, &world->view) && vec_equal(scene->stage.size, world->stage.size);
    const bool same_minute = world->minute == setup->minute;
    const Change change = !same_view                 ? CHANGED_VIEW
                          : same_kinds(world, scene) ? CHANGED_FIELDS
                                                     : CHANGED_BODIES;
    world->view = view;
    world->stage = scene->stage;
    world->stage.mix = setup->mix;
    world->minute = setup->minute;
    world->redrawn.count = 0;
    for (int i = 0; i < world->body_count; i++)
        world->bodies[i].edited = false;

    if (change == CHANGED_FIELDS) {
        for (int i = 0; i < scene->count; i++) {
            const Object *object = &scene->objects[i];
            if (!object_equal(&world->bodies[i].object, object) ||
                (object->kind == KIND_CLOCK && !same_minute))
                edit(world, &world->bodies[i], object, setup->held);
        }
    } else {
        renumber(world, scene);
        rebuild(world);
    }
    redraw(world);
    return change;
}

void world_free(World *world)
{
    free(world->bodies);
    bitmap_free(&world->bitmap);
    wells_free(&world->wells);
}

static void glide(const World *world, Body *body)
{
    const Pose target = {body->object.at, body->object.angle};
    const float distance = vec_distance(body->anchor.at, target.at);
    const float turn = fabsf(wrap_degrees((double)(target.angle - body->anchor.angle)));
    const float farthest = 4 * world->span * TICK;
    if (distance < world->bitmap.lattice.pitch / 4 && turn < 0.2F)
        body->anchor = target;
    else
        body->anchor = pose_between(body->anchor, target, minf(GLIDE, farthest / distance));
}

static void move(World *world, Body *body)
{
    const bool was_moving = !pose_equal(body->pose, body->last_pose);
    if (!was_moving && body->object.spin == 0 &&
        pose_equal(body->anchor, (Pose){body->object.at, body->object.angle}))
        return;
    glide(world, body);
    body->last_pose = body->pose;
    body->pose = spun_pose(world, body);
    body->axis = vec_from_degrees(body->pose.angle);
    body->velocity = vec_scale(vec_sub(body->pose.at, body->last_pose.at), TICKS_PER_SECOND);
    body->turning = wrap_degrees((double)(body->pose.angle - body->last_pose.angle)) * (PI / 180) *
                    TICKS_PER_SECOND;
    displace(world, body);
}

void world_step(World *world)
{
    world->ticks++;
    world->redrawn.count = 0;
    for (int i = 0; i < world->body_count; i++)
        move(world, &world->bodies[i]);
    redraw(world);

    Hand *hand = &world->hand;
    const Vec step = vec_scale(vec_sub(hand->target, hand->at), GLIDE / 2);
    hand->at = vec_add(hand->at, step);
    hand->velocity = vec_scale(step, TICKS_PER_SECOND);
    /* A flick that is over within one frame still plays out. */
    hand->down = hand->pressed || (hand->down && vec_length(step) > world->span / 500);
}

void world_stir(World *world, Stir stir)
{
    Hand *hand = &world->hand;
    hand->pressed = stir.phase == STIR_PRESS || stir.phase == STIR_DRAG;
    if (stir.phase != STIR_CANCEL)
        hand->target = view_to_stage(&world->view, stir.pixel);
    if (stir.phase == STIR_PRESS)
        *hand = (Hand){.pressed = true, .down = true, .at = hand->target, .target = hand->target};
}

bool world_in_sight(const World *world, Vec from, Vec to)
{
    const int steps = (int)(vec_distance(from, to) * world->bitmap.lattice.per_unit) + 1;
    for (int i = 1; i <= steps; i++)
        if (bitmap_at(&world->bitmap, vec_lerp(from, to, (float)i / (float)steps)) & TEXEL_SOLID)
            return false;
    return true;
}

Rgb world_paint(const World *world, const Body *body)
{
    /* Rainbows start from different hues across the stage. */
    const float turns = (float)(world->ticks % RAINBOW_TICKS) / RAINBOW_TICKS +
                        body->object.at.x / world->stage.size.x;
    return paint_rgb(body->object.color, turns);
}
