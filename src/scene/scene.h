/* The document: a stage, the objects on it, and its author's comments. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/object.h"

enum {
    SCENE_FORMAT = 1,
    MAX_OBJECTS = 20000,
    MAX_LETTERS = 10000,   /* in all texts together */
    MAX_COVER = 100,       /* times that the objects may cover the stage */
    MAX_COMMENTS_MIB = 2,  /* so that any scene, saved, is within the limit on files */
    MAX_STAGE_ASPECT = 20, /* the longer side over the shorter */
};

typedef struct {
    Object stage;
    Object *objects;
    int count, capacity;
    Buffer comments; /* every Note points into this */
    Note heading, beside_version, footing;
} Scene;

/* An empty stage. */
Scene scene_new(void);
void scene_free(Scene *scene);

/* The pointer is good until the next addition. */
Object *scene_add(Scene *scene, const Object *object);

/* Comment lines above the object stay in the file, above what followed it. */
void scene_remove(Scene *scene, int index);

/* Keeps comment text, after that of `note`, and gives the two as one. */
Note scene_annotate(Scene *scene, Note note, const char *text);

/* The limits that no single field can check. */
bool scene_within_limits(const Scene *scene, Error *error);

/* `name` is the file's, for messages. On failure there is nothing to free. */
bool scene_read(Scene *scene, const char *name, const Buffer *text, Error *error);

/* Reads one object's line, such as "bumper spin=90". Unlike a file's, it need not say `at`. */
bool scene_read_object(const char *line, Object *object, Error *error);

/* Replaces what `text` held. */
void scene_write(const Scene *scene, Buffer *text);

#endif
