#include "gfx/cells.h"

#include "base/alloc.h"

void cells_resize(Cells *cells, Size size)
{
    cells->size = size;
    RENEW(cells->cells, size.columns * size.rows);
}

void cells_free(Cells *cells)
{
    free(cells->cells);
    *cells = (Cells){0};
}
