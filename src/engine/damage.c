#include "engine/damage.h"

void damage_add(Damage *damage, Area area)
{
    if (area_is_empty(area))
        return;
    for (int i = damage->count - 1; i >= 0; i--) {
        const bool full = damage->count == MOST_DAMAGED_AREAS;
        if (full || !area_is_empty(area_overlap(area, damage->areas[i]))) {
            area = area_union(area, damage->areas[i]);
            damage->areas[i] = damage->areas[--damage->count];
            i = damage->count; /* it has grown, and may now touch any of the others */
        }
    }
    damage->areas[damage->count++] = area;
}
