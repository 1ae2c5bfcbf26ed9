/* Text drawings as solid objects. */
#ifndef SCENE_ART_H
#define SCENE_ART_H

#include "scene/scene.h"

/* Adds bumpers in the drawing's shape, as large as fits in `box`, and shrinks the box to them. */
bool art_add(Scene *scene, Box *box, const char *name, const Buffer *text, Error *error);

#endif
