/* The parts of a picture that must be drawn again. */
#ifndef ENGINE_DAMAGE_H
#define ENGINE_DAMAGE_H

#include "base/vec.h"

enum { MOST_DAMAGED_AREAS = 16 };

/* No two areas overlap, so nothing is drawn twice. */
typedef struct {
    int count;
    Area areas[MOST_DAMAGED_AREAS];
} Damage;

void damage_add(Damage *damage, Area area);

#endif
