/* Random scenes. A jet's flight is worked out, and the next thing is put where it will be. */
#include "base/alloc.h"
#include "base/rng.h"
#include "scene/compose.h"

static const char *const SCHEMES[][3] = {
    {"red", "green", "blue"},     {"pink", "gold", "sky"},  {"cyan", "magenta", "yellow"},
    {"orange", "violet", "mint"}, {"coral", "sky", "lime"}, {"rainbow", "cyan", "pink"},
};

/* Where a jet may be met: the left half of the stage, as everything is mirrored. */
static const Box IN_PLAY = {{14, 14}, {68, 76}};

typedef struct {
    Vec at, velocity;
} Flight;

static Flight fly(Flight flight, float gravity, float seconds)
{
    const Vec velocity = {flight.velocity.x, flight.velocity.y - gravity * seconds};
    return (Flight){vec_step(flight.at, vec_add(flight.velocity, velocity), seconds / 2), velocity};
}

static bool has_room(const Scene *scene, Vec at)
{
    bool room = vec_equal(at, box_clamp(IN_PLAY, at));
    for (int i = 0; room && i < scene->count; i++)
        room = vec_distance(scene->objects[i].at, at) > 16;
    return room;
}

/* Puts a bumper in the jet's way that sends it up again. False if there is no place for one. */
static bool deflect(Scene *scene, Rng *rng, Flight *flight)
{
    const float bounce = 0.9F;
    for (int tries = 0; tries < 30; tries++) {
        const Flight hit = fly(*flight, scene->stage.gravity, rng_between(rng, 0.5F, 2));
        const float angle = 5 * roundf(rng_between(rng, -7, 7));
        const Vec normal = vec_from_degrees(angle + 90);
        const float approach = -vec_dot(hit.velocity, normal);
        const Vec away = vec_step(hit.velocity, normal, approach * (1 + bounce));
        if (approach < 35 || away.y < 25 || away.x < -35 || !has_room(scene, hit.at))
            continue;
        const Vec centre = vec_step(hit.at, normal, -1.5F);
        compose_add(scene, "bumper at=%.1f,%.1f size=18,2.6 angle=%.0f bounce=%.1f color=slate",
                    (double)centre.x, (double)centre.y, (double)angle, (double)bounce);
        *flight = (Flight){hit.at, away};
        return true;
    }
    return false;
}

static void add_jet(Scene *scene, Rng *rng, float x, const char *color)
{
    const int before = scene->count;
    for (int tries = 0; tries < 40 && scene->count < before + 2; tries++) {
        scene->count = before;
        const Object *jet =
            compose_add(scene, "fountain at=%.0f,3 angle=%d speed=%d spread=2.5 rate=240 color=%s",
                        (double)x, 66 + rng_below(rng, 34), 104 + rng_below(rng, 24), color);
        Flight flight = {jet->at, vec_scale(vec_from_degrees(jet->angle), jet->speed)};
        if (deflect(scene, rng, &flight))
            deflect(scene, rng, &flight);
    }
}

static void mirror(Scene *scene, const char *color)
{
    bool recolored = false;
    for (int i = 0, count = scene->count; i < count; i++) {
        Object *twin = scene_add(scene, &scene->objects[i]);
        Error unused;
        twin->at.x = round_to(scene->stage.size.x - twin->at.x, 10);
        twin->angle = twin->kind == KIND_FOUNTAIN ? 180 - twin->angle : -twin->angle;
        twin->spin = -twin->spin;
        if (twin->kind == KIND_FOUNTAIN && !recolored)
            recolored = field_parse(object_field(twin, "color"), twin, color, &unused);
    }
}

static void compose_fountains(Scene *scene, Rng *rng, const char *const *scheme)
{
    add_jet(scene, rng, rng_between(rng, 4, 16), scheme[0]);
    add_jet(scene, rng, rng_between(rng, 36, 66), scheme[1]);
    mirror(scene, scheme[2]);

    const int height = 24 + rng_below(rng, 30);
    const int centrepiece = rng_below(rng, 4);
    if (centrepiece == 0)
        compose_add(scene, "bumper at=80,%d size=20,2.6 spin=200 color=sand", height);
    else if (centrepiece == 1)
        compose_add(scene, "well at=80,%d strength=0.6", height + 10);
    else if (centrepiece == 2)
        compose_add(scene, "bumper at=80,%d size=11,11 angle=45 bounce=0.9 color=slate", height);
    else
        compose_add(scene, "fountain at=80,%d speed=45 spin=150 color=%s", height + 14, scheme[2]);
}

/* Water runs down a flight of shelves, each under the lip of the last, into a stirred pool. */
static void compose_water(Scene *scene, Rng *rng, const char *const *scheme)
{
    scene->stage.mode = MODE_WATER;
    Vec lip = {rng_between(rng, 18, 34), 86};
    compose_add(scene, "fountain at=%.0f,86 angle=-90 speed=25 rate=260 color=%s", (double)lip.x,
                scheme[0]);
    for (int shelf = 0; shelf < 3; shelf++) {
        const float way = shelf % 2 ? -1 : 1;
        const float length = roundf(rng_between(rng, 30, 38));
        const float angle = -way * roundf(rng_between(rng, 8, 17));
        const Vec centre = {lip.x + way * length * 0.12F, lip.y - (shelf ? 15.0F : 14.0F)};
        compose_add(scene, "bumper at=%.0f,%.0f size=%.0f,2.6 angle=%.0f color=slate",
                    (double)centre.x, (double)centre.y, (double)length, (double)angle);
        lip = vec_step(centre, vec_from_degrees(angle), way * length / 2);
        lip.x += way * 6;
    }
    mirror(scene, scheme[2]);
    compose_add(scene, "pool at=80,9 size=160,18 color=blue");
    compose_add(scene, "bumper at=80,17 size=24,3 spin=%d color=sand", 60 + rng_below(rng, 90));
}

Scene compose_random(uint64_t seed)
{
    Rng rng = {seed};
    Scene scene = scene_new();
    const char *const *scheme = SCHEMES[rng_below(&rng, COUNT(SCHEMES))];
    scene.stage.mix = rng_below(&rng, 3) == 0;
    (rng_below(&rng, 4) == 0 ? compose_water : compose_fountains)(&scene, &rng, scheme);
    return scene;
}
