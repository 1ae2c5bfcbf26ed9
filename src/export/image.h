/* Cells as a terminal would show them, on black. */
#ifndef EXPORT_IMAGE_H
#define EXPORT_IMAGE_H

#include "gfx/cells.h"

/* One row of the image, of `scale` inks for each cell. There are 2 x `scale` to a row of cells. */
void image_row(const Cells *cells, int scale, int y, Ink *inks);

#endif
