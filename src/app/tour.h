/* The screensaver's round: the gallery, new scenes and the triangles, fading from one to the next.
 */
#ifndef APP_TOUR_H
#define APP_TOUR_H

#include "app/player.h"
#include "base/rng.h"

enum { TOUR_STOP_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    Rng rng;
    bool mix; /* blend colours everywhere */
    int stop; /* within a round */
    int exhibit;
    int tick; /* of this stop */
    Scene scene;
} Tour;

void tour_start(Tour *tour, Player *player, bool mix);
void tour_free(Tour *tour);

/* Call it before each of the player's ticks. */
void tour_tick(Tour *tour, Player *player);

#endif
