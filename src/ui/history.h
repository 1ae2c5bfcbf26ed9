/* Undo and redo, as changes to the scene's text: whatever can be saved can be undone. */
#ifndef UI_HISTORY_H
#define UI_HISTORY_H

#include "base/buffer.h"

enum { HISTORY_DEPTH = 1000, LEAST_HISTORY_DEPTH = 200, HISTORY_MIB = 64 };

/* What goes with the text. */
typedef struct {
    int sheet; /* which document it is; the application numbers them */
    int selection;
} Bookmark;

/* Swapping `text` with the `length` bytes at `start` makes the change, or takes it back. */
typedef struct {
    size_t start, length;
    Buffer text;
    Bookmark bookmark;
} Patch;

/* All zeros is an empty history. */
typedef struct {
    Buffer text; /* as things stand */
    Bookmark bookmark;
    int done, count; /* the patches past `done` are for redoing */
    Patch patches[HISTORY_DEPTH];
} History;

void history_free(History *history);

/* Makes `text` the present. False, and no step, if nothing has changed. */
bool history_record(History *history, const Buffer *text, Bookmark bookmark);
bool history_undo(History *history);
bool history_redo(History *history);

#endif
