#include "app/tour.h"

#include "base/alloc.h"
#include "scene/compose.h"
#include "scene/gallery.h"

enum { FADE_TICKS = TICKS_PER_SECOND, TRIANGLES_TICKS = 24 * TICKS_PER_SECOND };

typedef enum { STOP_GALLERY, STOP_RANDOM, STOP_TRIANGLES } Stop;

/* The spirals are left out: nobody should come upon them unasked. */
static const Stop ROUND[] = {STOP_GALLERY,   STOP_GALLERY, STOP_RANDOM, STOP_GALLERY,
                             STOP_TRIANGLES, STOP_GALLERY, STOP_RANDOM};

static void arrive(Tour *tour, Player *player)
{
    scene_free(&tour->scene);
    if (ROUND[tour->stop] == STOP_GALLERY) {
        tour->scene = gallery_scene(tour->exhibit);
        tour->exhibit = (tour->exhibit + 1) % GALLERY_COUNT;
    } else {
        tour->scene = compose_random(rng_next(&tour->rng));
    }
    if (ROUND[tour->stop] == STOP_TRIANGLES)
        tour->scene.stage.mode = MODE_TRIANGLES;
    tour->scene.stage.mix |= tour->mix;
    tour->tick = 0;
    player->setup.seed = rng_next(&tour->rng);
    player_load(player, &tour->scene);
}

void tour_start(Tour *tour, Player *player, bool mix)
{
    *tour = (Tour){.rng = {player->setup.seed}, .mix = mix};
    tour->exhibit = rng_below(&tour->rng, GALLERY_COUNT);
    arrive(tour, player);
    tour->tick = FADE_TICKS; /* there is nothing to fade from */
}

void tour_free(Tour *tour)
{
    scene_free(&tour->scene);
}

void tour_tick(Tour *tour, Player *player)
{
    const int length = ROUND[tour->stop] == STOP_TRIANGLES ? TRIANGLES_TICKS : TOUR_STOP_TICKS;
    if (++tour->tick == length) {
        tour->stop = (tour->stop + 1) % COUNT(ROUND);
        arrive(tour, player);
    }
    player->brightness = smoothstep(0, FADE_TICKS, (float)mini(tour->tick, length - tour->tick));
}
