/* The Archimedean spiral that both the spiral and the ants follow. */
#ifndef ENGINE_COIL_H
#define ENGINE_COIL_H

#include "gfx/canvas.h"

enum { COIL_ARMS = 2 };

typedef struct {
    Vec centre;  /* pixels */
    float pitch; /* pixels from one arm to the next */
} Coil;

typedef struct {
    float radius; /* pixels */
    float arms;   /* a whole number on an arm's centre line, and one more on the next arm out */
} CoilPoint;

Coil coil_fit(int width, int height);
CoilPoint coil_locate(const Coil *coil, int x, int y);

/* The dot to stare at. */
void coil_draw_centre(const Coil *coil, Canvas *canvas);

#endif
