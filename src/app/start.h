/* The scene and the player that the options ask for. */
#ifndef APP_START_H
#define APP_START_H

#include "app/options.h"
#include "app/sheet.h"
#include "app/tour.h"

typedef struct {
    Scene scene;
    Sheet sheet;
    char *resumed; /* the copy of unsaved work that it came from, or NULL */
} Start;

/* On failure there is nothing to free. */
Status start_load(Start *start, const Options *options, Error *error);
void start_free(Start *start);

/* Gives a player its first scene: `scene`, or the tour's. True if it is touring. */
bool start_playing(Player *player, Tour *tour, const Scene *scene, const Options *options);

/* What --stats prints. */
typedef struct {
    long frames, ticks;
    int particles;
    size_t bytes;
} Stats;

/* The ticks in --duration, or in `seconds` without it. */
long start_ticks(const Options *options, double seconds);

#endif
