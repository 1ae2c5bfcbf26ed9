#include "engine/scenery.h"

#include "base/alloc.h"

enum { COVER_SHIFT = 24 };

/* Units, and the fewest pixels, from the centre of a nozzle or a well to its rim. */
static const float NOZZLE = 1.7F, LEAST_NOZZLE = 1.3F;
static const float WELL = 3.4F, LEAST_WELL = 2.6F;

typedef enum {
    FINISH_SOLID,
    FINISH_FLAT,
    FINISH_VEIL,
    FINISH_GRATE,
    FINISH_RING,
    FINISH_SHADOW
} Finish;

typedef struct {
    Canvas *layer;
    const View *view;
    Area clip;
    Paint paint;
    Finish finish;
    Slab outline; /* of the whole body, in pixels */
} Brush;

static Slab in_pixels(const View *view, const Slab *slab)
{
    return (Slab){view_to_pixel(view, slab->centre),
                  {slab->axis.x, -slab->axis.y},
                  vec_scale(slab->half, view->scale),
                  slab->round * view->scale};
}

static Rgb brighter(Rgb a, Rgb b)
{
    return (Rgb)(maxi(rgb_red(a), rgb_red(b)) << 16 | maxi(rgb_green(a), rgb_green(b)) << 8 |
                 maxi(rgb_blue(a), rgb_blue(b)));
}

static Rgb base_color(const Brush *brush, Vec pixel)
{
    if (brush->paint != PAINT_RAINBOW)
        return brush->paint;
    const Slab *outline = &brush->outline;
    const float along = vec_dot(vec_sub(pixel, outline->centre), outline->axis);
    return rgb_from_hue(0.42F + 0.42F * along / maxf(outline->half.x, 1));
}

/* The colour of a pixel that lies `depth` inside the slab. */
static Rgb shade(const Brush *brush, const Slab *slab, Vec pixel, float depth)
{
    const Rgb base = base_color(brush, pixel);
    const bool chequer = ((int)pixel.x + (int)pixel.y) % 2 == 0;
    switch (brush->finish) {
    case FINISH_SOLID: { /* lit from above */
        const float lit = saturate(slab_distance(slab, (Vec){pixel.x, pixel.y - 1}) + 0.5F);
        return rgb_mix(rgb_mix(RGB_BLACK, base, 0.72F), rgb_mix(base, RGB_WHITE, 0.12F), lit);
    }
    case FINISH_VEIL: /* a single row of dots would look like a fault */
        return rgb_mix(RGB_BLACK, base, slab->half.y < 0.75F ? 0.45F : chequer ? 0.55F : 0);
    case FINISH_GRATE:
        return (int)pixel.x % 2 == 0 || (depth < 0.9F && slab->half.y > 1.6F) ? base : RGB_BLACK;
    case FINISH_RING:
        return rgb_mix(RGB_BLACK, base, 1.7F - depth);
    case FINISH_SHADOW:
        return RGB_BLACK;
    case FINISH_FLAT:
        break;
    }
    return base;
}

static void paint_slab(const Brush *brush, const Slab *slab)
{
    const bool hides = brush->finish != FINISH_VEIL && brush->finish != FINISH_GRATE;
    const float opacity = brush->finish == FINISH_SHADOW ? 0.6F : 1;
    Vec corners[4];
    slab_corners(slab, 0.5F, corners);
    for (Scan scan = scan_polygon(corners, 4, brush->clip); scan_next(&scan);) {
        Rgb *row = canvas_row(brush->layer, scan.y);
        for (int x = scan.x0; x < scan.x1; x++) {
            const Vec pixel = {(float)x + 0.5F, (float)scan.y + 0.5F};
            const float depth = -slab_distance(slab, pixel);
            const float cover = smoothstep(-0.5F, 0.45F, depth) * opacity;
            const Rgb color = rgb_mix(RGB_BLACK, shade(brush, slab, pixel, depth), cover);
            const int hidden = maxi((int)(row[x] >> COVER_SHIFT), hides ? (int)(cover * 255) : 0);
            row[x] = (hides && cover == 1 ? color : brighter(row[x], color)) | (Rgb)hidden
                                                                                   << COVER_SHIFT;
        }
    }
}

/* Moves a slab so that its edges fall between pixels: small things blur badly otherwise. */
static void snap(Slab *slab)
{
    if (fabsf(slab->axis.x * slab->axis.y) > 1e-4F)
        return;
    slab->half =
        (Vec){maxf(roundf(2 * slab->half.x), 1) / 2, maxf(roundf(2 * slab->half.y), 1) / 2};
    const Vec reach = slab_reach(slab);
    slab->centre = (Vec){roundf(slab->centre.x - reach.x + 0.01F) + reach.x,
                         roundf(slab->centre.y - reach.y + 0.01F) + reach.y};
}

/* Likewise for a letter's stroke, whose pen is then a whole number of pixels wide. */
static Slab snap_stroke(const Slab *stroke)
{
    const float radius = maxf(roundf(2 * stroke->round - 0.1F), 1) / 2;
    Vec ends[2];
    for (int i = 0; i < 2; i++) {
        const Vec end =
            vec_step(stroke->centre, stroke->axis, i ? stroke->half.x : -stroke->half.x);
        ends[i] =
            (Vec){roundf(end.x - radius + 0.01F) + radius, roundf(end.y - radius + 0.01F) + radius};
    }
    return slab_capsule(ends[0], ends[1], radius);
}

static void paint_shape(Brush *brush, const Body *body, Pose pose)
{
    const bool letters = body->shape.form == FORM_LETTERS;
    const bool steady = body->object.spin == 0;
    Pieces pieces;
    for (pieces_start(&pieces, &body->shape, pose); pieces_next(&pieces);) {
        Slab slab = in_pixels(brush->view, &pieces.slab);
        if (letters) {
            slab.round = maxf(slab.round, 0.45F);
            if (steady && pose.angle == 0 && slab.round < 1.3F)
                slab = snap_stroke(&slab);
            slab.round += brush->finish == FINISH_SHADOW ? 1 : 0;
        } else {
            slab.half = (Vec){maxf(slab.half.x, 0.5F), maxf(slab.half.y, 0.5F)};
            if (steady)
                snap(&slab);
        }
        paint_slab(brush, &slab);
    }
}

static float radius_in_pixels(const World *world, float units, float least)
{
    return maxf(units * world->view.scale * world->span / 120, least);
}

static void paint_nozzle(Brush *brush, const World *world)
{
    const float radius = radius_in_pixels(world, NOZZLE, LEAST_NOZZLE);
    const Vec mouth = brush->outline.centre;
    const Vec back = vec_step(mouth, brush->outline.axis, -1.5F * radius);
    const Slab barrel = slab_capsule(back, mouth, radius * 0.8F);
    const Slab lip = slab_capsule(mouth, mouth, radius);
    const Paint paint = brush->paint;
    brush->paint = 0x6c6c6c;
    paint_slab(brush, &barrel);
    brush->paint = paint == PAINT_RAINBOW ? RGB_WHITE : paint;
    paint_slab(brush, &lip);
}

static void paint_body(Brush brush, const World *world, const Body *body)
{
    const Pose pose = object_pose(&body->object, world_seconds(world));
    const Slab outline = shape_outline(&body->shape, pose);
    brush.outline = in_pixels(brush.view, &outline);
    brush.paint = body->object.color;
    brush.finish = FINISH_FLAT;
    switch (body->object.kind) {
    case KIND_FOUNTAIN:
        paint_nozzle(&brush, world);
        return;
    case KIND_WELL:
        brush.finish = FINISH_RING;
        brush.paint = body->object.strength < 0 ? 0xff8700 : 0xaf87ff;
        brush.outline.round = radius_in_pixels(world, WELL, LEAST_WELL);
        paint_slab(&brush, &brush.outline);
        return;
    case KIND_POOL: /* it is only where water starts */
        return;
    case KIND_DRAIN:
        brush.finish = FINISH_GRATE;
        brush.paint = 0x6c6c6c;
        break;
    case KIND_DYE:
        brush.finish = FINISH_VEIL;
        break;
    case KIND_BUMPER:
        brush.finish = FINISH_SOLID;
        break;
    default: /* letters stand out from the spray by a dark rim */
        brush.finish = FINISH_SHADOW;
        paint_shape(&brush, body, pose);
        brush.finish = FINISH_FLAT;
        break;
    }
    paint_shape(&brush, body, pose);
}

static void displace(Scenery *scenery, const World *world, int index)
{
    const Body *body = &world->bodies[index];
    const Slab outline =
        shape_outline(&body->shape, object_pose(&body->object, world_seconds(world)));
    const float margin =
        body->shape.form == FORM_POINT ? 1.5F * radius_in_pixels(world, WELL, LEAST_WELL) : 3;
    const Box box =
        box_grow(box_around(outline.centre, slab_reach(&outline)), margin / world->view.scale);
    damage_add(&scenery->damage, scenery->drawn[index]);
    scenery->drawn[index] = view_pixels_under(&world->view, box);
    damage_add(&scenery->damage, scenery->drawn[index]);
}

void scenery_update(Scenery *scenery, const World *world, Change change)
{
    if (change != CHANGED_FIELDS) {
        canvas_resize(&scenery->layer, world->view.width, world->view.height);
        RENEW(scenery->runs, (world->view.width + 1) / 2 * world->view.height);
        RENEW(scenery->drawn, world->body_count);
        scenery->damage = (Damage){1, {canvas_area(&scenery->layer)}};
    }
    for (int i = 0; i < world->body_count; i++)
        if (change != CHANGED_FIELDS || world->bodies[i].edited)
            displace(scenery, world, i);
}

void scenery_free(Scenery *scenery)
{
    canvas_free(&scenery->layer);
    free(scenery->drawn);
    free(scenery->runs);
}

/* True if anything has changed. */
static bool repair(Scenery *scenery, const World *world)
{
    for (int i = 0; i < world->body_count; i++)
        if (world->bodies[i].object.spin != 0)
            displace(scenery, world, i);

    for (int i = 0; i < scenery->damage.count; i++) {
        const Brush brush = {&scenery->layer, &world->view, .clip = scenery->damage.areas[i]};
        canvas_clear(&scenery->layer, brush.clip);
        for (int body = 0; body < world->body_count; body++)
            if (!area_is_empty(area_overlap(brush.clip, scenery->drawn[body])))
                paint_body(brush, world, &world->bodies[body]);
    }
    const bool changed = scenery->damage.count > 0;
    scenery->damage.count = 0;
    return changed;
}

static void lay_over(const Scenery *scenery, const World *world, const Glow *glow, Canvas *canvas,
                     Area run)
{
    const Rgb *layer = canvas_row(&scenery->layer, run.y0);
    Rgb *row = canvas_row(canvas, run.y0);
    for (int x = run.x0; x < run.x1; x++) {
        const uint32_t hidden = layer[x] >> COVER_SHIFT;
        Rgb color = layer[x];
        if (glow && hidden > 128 && (color & RGB_WHITE)) {
            const Vec pixel = {(float)x + 0.5F, (float)run.y0 + 0.5F};
            color = glow_on(glow, view_to_stage(&world->view, pixel), color);
        }
        row[x] = brighter(rgb_blend(row[x], RGB_BLACK, hidden + hidden / 128), color);
    }
}

/* Lists the layer's runs of pixels, so that a frame need not search its empty parts. */
static void find_runs(Scenery *scenery)
{
    const Canvas *layer = &scenery->layer;
    scenery->run_count = 0;
    for (int y = 0; y < layer->height; y++) {
        const Rgb *row = canvas_row(layer, y);
        for (int x = 0; x < layer->width; x++) {
            const int start = x;
            while (x < layer->width && row[x])
                x++;
            if (x > start)
                scenery->runs[scenery->run_count++] = (Area){start, y, x, y + 1};
        }
    }
}

void scenery_draw(Scenery *scenery, const World *world, const Glow *glow, Canvas *canvas)
{
    if (repair(scenery, world))
        find_runs(scenery);
    for (int i = 0; i < scenery->run_count; i++)
        lay_over(scenery, world, glow, canvas, scenery->runs[i]);
}

static Rgb texel_color(Texel texel)
{
    if (texel & TEXEL_SOLID)
        return rgb_from_hue((float)texel_face(texel) / FACE_COUNT +
                            (float)(texel_body(texel) % 16) * 0.382F);
    return texel & TEXEL_ZONE ? 0x585858 : texel ? 0x1c1c1c : RGB_BLACK;
}

void scenery_draw_bitmap(const World *world, Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        Rgb *row = canvas_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            /* Several texels lie under a pixel; a solid one counts most. */
            Texel texel = 0;
            for (int corner = 0; corner < 4 && !(texel & TEXEL_SOLID); corner++) {
                const Vec pixel = {(float)x + (corner & 1 ? 0.75F : 0.25F),
                                   (float)y + (corner & 2 ? 0.75F : 0.25F)};
                texel = bitmap_at(&world->bitmap, view_to_stage(&world->view, pixel));
            }
            row[x] = texel & ~(Texel)TEXEL_NEAR
                         ? texel_color(texel)
                         : brighter(texel_color(texel), rgb_mix(RGB_BLACK, row[x], 0.35F));
        }
    }
}
