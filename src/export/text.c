#include <string.h>

#include "export/export.h"
#include "gfx/pen.h"

void export_text(const Cells *cells, FILE *stream)
{
    for (int y = 0; y < cells->size.rows; y++) {
        const Cell *row = cells_row(cells, y);
        Pen pen = PEN_PLAIN;
        for (int x = 0; x < cells->size.columns; x++) {
            char bytes[PEN_MOST_BYTES];
            const Cell *next = x + 1 < cells->size.columns ? &row[x + 1] : NULL;
            fwrite(bytes, 1, (size_t)(pen_draw(&pen, bytes, &row[x], next) - bytes), stream);
        }
        const bool plain = pen.fore == INK_DEFAULT && pen.back == INK_DEFAULT;
        fputs(plain ? "\n" : "\033[0m\n", stream);
    }
}
