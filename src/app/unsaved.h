/* Copies of unsaved work, under $XDG_STATE_HOME: a file for each sheet of each running program. */
#ifndef APP_UNSAVED_H
#define APP_UNSAVED_H

#include <time.h>

#include "app/sheet.h"

/* Writes the sheet's copy; or removes it, if `text` is what was last saved. */
bool unsaved_keep(Sheet *sheet, const Buffer *text, Error *error);

typedef struct {
    char *path;
    struct timespec written;
} Keepsake;

typedef struct {
    Keepsake *items; /* the newest first */
    int count;
} Keepsakes;

Keepsakes unsaved_list(void);
void unsaved_list_free(Keepsakes *list);

bool unsaved_open(Sheet *sheet, Scene *scene, const char *path, Error *error);

/* Makes the copy that it was opened from the sheet's own, unless its writer is still running. */
void unsaved_adopt(Sheet *sheet, const char *path);

#endif
