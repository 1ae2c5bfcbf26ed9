/* A text drawing as a terminal would show it: a grid of coloured characters. */
#ifndef SCENE_DRAWING_H
#define SCENE_DRAWING_H

#include "base/buffer.h"
#include "gfx/canvas.h"

/* Black means the terminal's own colour. */
typedef struct {
    wchar_t glyph; /* 0 where nothing was written */
    Rgb fore, back;
} Mark;

typedef struct {
    Size size;   /* at most MAX_COLUMNS by MAX_ROWS */
    Mark *marks; /* rows of MAX_COLUMNS */
} Drawing;

/* Obeys tabs, backspaces and colour codes, and skips other control codes. */
bool drawing_read(Drawing *drawing, const char *name, const Buffer *text, Error *error);
void drawing_free(Drawing *drawing);

#endif
