/* The light that balls leave behind them. */
#ifndef ENGINE_TRAILS_H
#define ENGINE_TRAILS_H

#include "engine/particles.h"
#include "gfx/canvas.h"
#include "gfx/view.h"

typedef struct {
    View view;
    Float4 *light; /* a sum of colours for each pixel, and one more for all that is out of sight */
    uint8_t *ticks_lit; /* that each stretch of pixels has left; most are dark, and are skipped */
    float weight;       /* of one ball */
    int marks;          /* that each ball leaves in a tick */
    int turn, turns;    /* a batch is added in one tick of so many */
} Trails;

/* All zeros is ready for this. */
void trails_cover(Trails *trails, const View *view);
void trails_free(Trails *trails);

/* Starts a tick in which about this many balls will be added. */
void trails_fade(Trails *trails, int balls);
void trails_add(Trails *trails, const Particles *balls, Batch batch);
void trails_draw(const Trails *trails, Canvas *canvas);

#endif
