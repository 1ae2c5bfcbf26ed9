/*
 * The ants. Each pixel knows how far along the spiral it is, and how far to the side; that is a
 * place in a picture of one ant, so every ant bends with its path and faces along it.
 */
#include "base/alloc.h"
#include "engine/coil.h"
#include "engine/engine.h"
#include "gfx/raster.h"

enum {
    ALONG = 128, /* the picture's size; it holds an ant and the gap behind it */
    ACROSS = 64,
    GAITS = 8,          /* pictures in a stride */
    STRIDE_TICKS = 32,  /* for the legs to swing to and fro */
    PASSING_TICKS = 128 /* for an ant to reach the place of the one in front */
};

/* Sizes are in pitches of the coil; the ant faces +x. */
static const float SPACING = 1.62F;

typedef struct {
    uint16_t row; /* the start of its row in a picture */
    uint8_t along;
    uint8_t arm;
} Footing;

typedef struct {
    Engine engine;
    Coil coil;
    int tick; /* within a passing */
    Footing *footings;
    uint8_t *fade;                           /* towards the nest at the centre, where they go */
    uint8_t pictures[GAITS][ACROSS * ALONG]; /* indexes into the shades */
} Ants;

enum { SHADE_COUNT = 6 };

/* From nothing, through legs and body, to the gleam on its back. All are palette colours. */
static const Rgb SHADES[COIL_ARMS][SHADE_COUNT] = {
    {0x000000, 0x5f0000, 0xaf5f00, 0xd75f00, 0xff8700, 0xffd787},
    {0x000000, 0x005f5f, 0x008787, 0x00afaf, 0x00d7d7, 0xafffff},
};

static Engine *create(const Setup *setup)
{
    (void)setup;
    return &NEW(Ants, 1)->engine;
}

static void destroy(Engine *engine)
{
    Ants *ants = (Ants *)engine;
    free(ants->footings);
    free(ants->fade);
    free(ants);
}

/* Roughly the distance to the body: abdomen, waist, thorax and head. */
static float body_distance(Vec point)
{
    static const Box OVALS[] = {{{-0.40F, 0}, {0.235F, 0.170F}}, /* centre and radii */
                                {{-0.05F, 0}, {0.450F, 0.028F}},
                                {{0.040F, 0}, {0.150F, 0.088F}},
                                {{0.385F, 0}, {0.125F, 0.122F}}};
    float nearest = INFINITY;
    for (int i = 0; i < COUNT(OVALS); i++) {
        const Vec radii = OVALS[i].max;
        const Vec offset = vec_sub(point, OVALS[i].min);
        const float scaled = vec_length((Vec){offset.x / radii.x, offset.y / radii.y});
        nearest = minf(nearest, (scaled - 1) * vec_length(offset) / (scaled + 1e-6F));
    }
    return nearest;
}

enum { LIMBS = 4, BONES = 2 * 2 * LIMBS };

/* Three legs and a feeler a side. Ants walk on alternate tripods. */
static void pose_limbs(float swing, Slab bones[BONES])
{
    static const Vec JOINTS[LIMBS][3] = {
        {{-0.03F, 0.04F}, {-0.15F, 0.25F}, {-0.36F, 0.40F}},
        {{0.04F, 0.04F}, {0.03F, 0.25F}, {-0.02F, 0.43F}},
        {{0.11F, 0.04F}, {0.20F, 0.24F}, {0.34F, 0.39F}},
        {{0.46F, 0.04F}, {0.57F, 0.17F}, {0.73F, 0.20F}},
    };
    for (int i = 0; i < 2 * LIMBS; i++) {
        const int limb = i / 2;
        const float side = i % 2 ? 1 : -1;
        const float reach = swing * side * (limb % 2 ? 1.0F : -1.0F) * (limb == 3 ? 0.02F : 0.085F);
        Vec joints[3];
        for (int j = 0; j < 3; j++)
            joints[j] = (Vec){JOINTS[limb][j].x + reach * (float)j / 2, JOINTS[limb][j].y * side};
        bones[2 * i] = slab_capsule(joints[0], joints[1], 0);
        bones[2 * i + 1] = slab_capsule(joints[1], joints[2], 0);
    }
}

static uint8_t shade_at(Vec point, const Slab bones[BONES], float pitch)
{
    float to_limb = INFINITY;
    for (int i = 0; i < BONES; i++)
        to_limb = minf(to_limb, slab_distance(&bones[i], point));
    const float into_body = -body_distance(point) * pitch; /* pixels */
    const float into_limb = maxf(0.012F * pitch, 0.3F) - to_limb * pitch;
    if (into_body > -0.3F)
        return into_body > 0.1F * pitch ? 5 : into_body > 0.4F ? 4 : into_body > 0 ? 3 : 2;
    return into_limb > -0.1F ? 2 : into_limb > -0.22F;
}

static void draw_pictures(Ants *ants)
{
    for (int gait = 0; gait < GAITS; gait++) {
        Slab bones[BONES];
        pose_limbs(sinf(TAU * (float)gait / GAITS), bones);
        for (int y = 0; y < ACROSS; y++) {
            for (int x = 0; x < ALONG; x++) {
                const Vec point = {(((float)x + 0.5F) / ALONG - 0.48F) * SPACING,
                                   ((float)y + 0.5F) / ACROSS - 0.5F};
                ants->pictures[gait][y * ALONG + x] = shade_at(point, bones, ants->coil.pitch);
            }
        }
    }
}

static Footing find_footing(const Coil *coil, CoilPoint point)
{
    const float lane = roundf(point.arms);
    const float outward = point.arms - lane;
    /* On the arm, radius = rise x angle; all in pitches. */
    const float rise = COIL_ARMS / TAU;
    const float angle = maxf(point.radius / coil->pitch - outward, 0) / rise;
    const float slant = sqrtf(1 + angle * angle);
    const float length = rise / 2 * (angle * slant + asinhf(angle)) + outward / slant;
    const int row = clampi((int)((outward * angle / slant + 0.5F) * ACROSS), 0, ACROSS - 1);
    return (Footing){(uint16_t)(row * ALONG),
                     (uint8_t)wrapi((int)(-length / SPACING * ALONG), ALONG),
                     (uint8_t)wrapi((int)lane, COIL_ARMS)};
}

static void update(Engine *engine, const Setup *setup)
{
    Ants *ants = (Ants *)engine;
    ants->coil = coil_fit(setup->width, setup->height);
    draw_pictures(ants);
    RENEW(ants->footings, setup->width * setup->height);
    RENEW(ants->fade, setup->width * setup->height);
    for (int y = 0; y < setup->height; y++) {
        for (int x = 0; x < setup->width; x++) {
            const CoilPoint point = coil_locate(&ants->coil, x, y);
            const float darkness = smoothstep(0.75F, 0.2F, point.radius / ants->coil.pitch);
            ants->footings[y * setup->width + x] = find_footing(&ants->coil, point);
            ants->fade[y * setup->width + x] = (uint8_t)(darkness * SHADE_COUNT);
        }
    }
}

static void step(Engine *engine)
{
    Ants *ants = (Ants *)engine;
    ants->tick = (ants->tick + 1) % PASSING_TICKS;
}

static void draw(Engine *engine, Canvas *canvas, Lens lens)
{
    const Ants *ants = (const Ants *)engine;
    const uint8_t *picture = ants->pictures[ants->tick % STRIDE_TICKS * GAITS / STRIDE_TICKS];
    const unsigned behind = ALONG - (unsigned)ants->tick * ALONG / PASSING_TICKS;
    const int count = canvas->width * canvas->height;
    (void)lens;
    for (int i = 0; i < count; i++) {
        const Footing footing = ants->footings[i];
        const int shade = picture[footing.row + (footing.along + behind) % ALONG] - ants->fade[i];
        canvas->pixels[i] = SHADES[footing.arm][maxi(shade, 0)];
    }
    coil_draw_centre(&ants->coil, canvas);
}

const EngineClass ANTS_ENGINE = {create, destroy, update, step, draw, .top_speed = 2};
