/* Where a scene came from, and whether it has been changed since. */
#ifndef APP_SHEET_H
#define APP_SHEET_H

#include <stdint.h>

#include "scene/scene.h"

enum { NO_EXHIBIT = -1 };

/* Its strings are its own, or NULL. */
typedef struct {
    char *path;          /* of the file that it was opened from or saved to */
    uint64_t disk_hash;  /* of that file's bytes, then */
    uint64_t saved_hash; /* of its text when there was nothing to save */
    int exhibit;         /* its place in the gallery, or NO_EXHIBIT */
    char *kept_path;     /* of the copy of its unsaved work */
} Sheet;

uint64_t sheet_hash(const Buffer *text);
void sheet_free(Sheet *sheet);
void sheet_set_path(Sheet *sheet, const char *path);

/* True if `text` differs from what was opened or last saved. */
bool sheet_has_changes(const Sheet *sheet, const Buffer *text);

/* What to call it in a message. */
const char *sheet_name(const Sheet *sheet);

/* A sheet for a scene that has no file, and nothing to save. */
Sheet sheet_for(const Scene *scene, int exhibit);

/* "-" is standard input. */
bool sheet_open(Sheet *sheet, Scene *scene, const char *path, Error *error);

/* Why the user should be asked before saving to `path`, to follow its name; or NULL. */
const char *sheet_objection(const Sheet *sheet, const char *path);
bool sheet_save(Sheet *sheet, const char *path, const Buffer *text, Error *error);

#endif
