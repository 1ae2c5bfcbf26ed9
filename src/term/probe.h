/* Works out what the terminal can show: a guess at once, corrected as its replies come. */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include "gfx/screening.h"
#include "term/input.h"
#include "term/painter.h"
#include "term/screen.h"

typedef enum { BACKGROUND_AUTO, BACKGROUND_KEEP, BACKGROUND_COLOR } BackgroundKind;

typedef struct {
    BackgroundKind kind;
    Rgb color;
} Background;

/* What the user asked for. */
typedef struct {
    Colors colors;
    Glyphs glyphs;
    Background background;
    PainterKind painter;
} Wishes;

typedef struct {
    Look look;
    PainterKind painter;
    bool can_sync;
    bool keeps_background; /* whatever it turns out to be */
    bool asking_background, asking_width;
} Probe;

Probe probe_guess(Wishes wishes, Abilities abilities);

/* Adds the questions. They leave a mark on the screen, which must then be cleared. */
void probe_ask(const Probe *probe, Abilities abilities, Buffer *out);

/* These are true if the look has changed. */
bool probe_hear(Probe *probe, const Input *reply);
bool probe_give_up(Probe *probe);

#endif
