/* Scenes, played without a terminal. Each test has one player, which it need not free. */
#ifndef SUPPORT_PLAY_H
#define SUPPORT_PLAY_H

#include "app/player.h"
#include "engine/fountains.h"
#include "engine/water.h"

#define SMALL ((Size){80, 24})
#define LARGE ((Size){200, 50})
#define USUAL_LOOK ((Look){COLORS_256, GLYPHS_BLOCKS})

/* Fails the test if the text is not a scene. */
Scene scene_from(const char *text);

typedef struct {
    Scene scene;
    Player player;
    /* Of the engine that it started in, if that has them. */
    World *world;
    Particles *particles;
} Play;

/* Takes the scene over. `particles` is 0 for the usual number. */
Play *play_scene(Scene scene, Size size, int particles);
Play *play_text(const char *text, Size size, int particles);

void play_ticks(Play *play, long ticks);
void play_seconds(Play *play, double seconds);

/* Adds a white ball or drop. */
void play_throw(Play *play, Vec at, Vec velocity);

/* These draw a frame. The first gives the share of the canvas that is not empty. */
double play_lit(Play *play);
Rgb play_pixel(Play *play, Vec point);

/* The share of lit pixels whose ink differs after `seconds`. */
double play_change(Play *play, double seconds);

#endif
