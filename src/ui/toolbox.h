/* The parts at the top left, and the colour markers at the bottom left. */
#ifndef UI_TOOLBOX_H
#define UI_TOOLBOX_H

#include "scene/scene.h"
#include "ui/overlay.h"

typedef struct {
    const char *name;
    const char *miniature; /* three characters */
    Rgb color;
    const char *line; /* as in a scene file */
    const char *about;
} Part;

enum { PART_FOUNTAIN, PART_BUMPER, NO_TOOL = -1 };

extern const Part PARTS[];
extern const int PART_COUNT;

/* A new part, sized for the stage. */
Object part_make(int part, const Object *stage, Vec at);

/* The part or the colour marker at a spot, or NO_TOOL. Both fold away in a small window. */
int toolbox_part_at(Size size, Spot spot);
int toolbox_swatch_at(Size size, Spot spot);

/* Columns that the colour markers take of the bottom row. */
int toolbox_swatches_width(Size size);

/* `as_bin` shows that what is being dragged will be deleted if it is dropped. */
void toolbox_draw(Overlay overlay, bool as_bin);

#endif
