/* Scenes made to order. On failure there is nothing to free. */
#ifndef SCENE_COMPOSE_H
#define SCENE_COMPOSE_H

#include "scene/scene.h"

/* Fountains playing on some words (or NULL), the time, or both. */
bool compose_words(Scene *scene, const char *words, bool clock, Error *error);

/* Fountains playing on a text drawing. */
bool compose_art(Scene *scene, const char *name, const Buffer *text, Error *error);

/* A new scene for every seed, whose jets are aimed at what they are to hit. */
Scene compose_random(uint64_t seed);

/* A ball's flight. */
typedef struct {
    Vec from, velocity;
    float seconds;
} Hop;

/* For the composers: the flight that rises to the height `apex` and comes down on `to`. */
Hop compose_hop(float gravity, Vec from, float apex, Vec to);

/* For the composers: adds an object from a line in the file format. */
PRINTF_LIKE(2) Object *compose_add(Scene *scene, const char *format, ...);

#endif
