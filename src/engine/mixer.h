/* Particles that meet trade colour, at a cost linear in their number. */
#ifndef ENGINE_MIXER_H
#define ENGINE_MIXER_H

#include "engine/lattice.h"
#include "engine/particles.h"

/* The colours that have met in one square. */
typedef struct {
    Float4 light;        /* sums of squared channels, and the count */
    float value, chroma; /* sums of each colour's brightest channel, and of its range */
    Rgb result;
} Meeting;

typedef struct {
    Lattice lattice;
    Meeting *meetings;
} Mixer;

/* Particles meet when they share a square of side `reach`. All zeros is ready for this. */
void mixer_cover(Mixer *mixer, Box box, float reach);
void mixer_free(Mixer *mixer);
void mixer_mix(Mixer *mixer, Particles *particles);

#endif
