/* The built-in scenes: the files in gallery/, embedded when the program is built. */
#ifndef SCENE_GALLERY_H
#define SCENE_GALLERY_H

#include "scene/scene.h"

typedef struct {
    const char *name;
    const char *description; /* the file's first comment */
    const char *text;
} Exhibit;

/* The first is the default scene. */
extern const Exhibit GALLERY[];
extern const int GALLERY_COUNT;

/* The index of a scene, or -1 with a message. */
int gallery_find(const char *name, Error *error);
Scene gallery_scene(int index);

#endif
