/* A terminal's screen and modes, as libvterm makes them from the bytes sent. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include <vterm.h>

#include "gfx/cells.h"
#include "ui/event.h"

typedef struct {
    VTerm *terminal;
    VTermScreen *screen;
    Size size;
    bool alternate, cursor_hidden;
    int mouse; /* a VTERM_PROP_MOUSE_ value */
} Display;

void display_open(Display *display, Size size);
void display_resize(Display *display, Size size);
void display_write(Display *display, const char *bytes, size_t length);

/* As two pixels wherever it is a space or a block, so that cells that look alike are equal. */
Cell display_cell(const Display *display, Spot spot);

/* Rows of ASCII, with '#' for any other character. It is good until the next call. */
const char *display_text(const Display *display);

/* Pixels, and characters' backgrounds, that show an ink. */
int display_count(const Display *display, Ink ink);

#endif
