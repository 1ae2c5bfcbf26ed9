/*
 * ncurses: terminfo, tty modes, the alternate screen and colour pairs. It has one screen at a time.
 * It would wait for ever on a stalled terminal, so what it draws is caught and handed back.
 */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "base/buffer.h"
#include "gfx/cells.h"

/* What terminfo says. */
typedef struct {
    int colors;
    bool ansi;    /* it has standard cursor addressing */
    bool modern;  /* not a console or an antique, which might show an unknown question as text */
    bool may_ask; /* it can be asked questions */
} Abilities;

/* Finds the best entry for $TERM, or for a terminal that terminfo lacks, without touching it. */
bool screen_choose(const char *term, char *name, size_t size, Abilities *abilities, Error *error);

bool screen_open(const char *name, int output, Size size, Error *error);
void screen_close(void);

/* Takes the terminal back after screen_leave(). */
void screen_enter(Size size);
void screen_reset_modes(void);
void screen_resize(Size size);

/* Add to `out` what must be sent. After leaving, send it, and then restore the modes. */
void screen_refresh(Buffer *out);
void screen_leave(Buffer *out);
void screen_restore_modes(void);

void screen_reset_pen(Buffer *out);

/* Adds what undoes screen_enter(), for a crash handler to keep ready. */
void screen_emergency_exit(Buffer *out);

/* The number of a colour pair, which is defined on first use. */
int screen_pair(Ink fore, Ink back);

#endif
