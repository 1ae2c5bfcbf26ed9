/* Runs a scene in one engine at a time. The others wait as they were left. */
#ifndef APP_PLAYER_H
#define APP_PLAYER_H

#include <time.h>

#include "engine/engine.h"
#include "gfx/screening.h"

typedef struct {
    Engine *engine; /* made when first needed */
    bool outdated;
    long ticks;
} Stand;

typedef struct {
    Setup setup;
    Mode mode;
    Lens lens;
    float brightness; /* for fading */
    long ticks;       /* in all */
    Stand stands[MODE_COUNT];
    Canvas canvas;
    Screening *screening;
    Cells cells;
} Player;

/* `particles` is 0 for the usual number. It must be given a scene and a size before it plays. */
Player player_new(uint64_t seed, int particles, Look look);
void player_free(Player *player);

/* Starts a scene afresh, in its own mode. The scene must outlive its use here. */
void player_load(Player *player, const Scene *scene);
void player_restart(Player *player);
void player_resize(Player *player, Size size);
void player_set_mode(Player *player, Mode mode);
void player_set_time(Player *player, time_t now);

/* Call it after changing the scene, or `setup`. */
void player_scene_changed(Player *player);

void player_tick(Player *player);
void player_stir(Player *player, Stir stir);

/* Draws the picture into `cells`. */
void player_render(Player *player);

int player_particles(const Player *player);

/* The pace of time that the engine allows, given the one asked for. */
double player_speed(const Player *player, double wanted);

#endif
