/* The picture that engines draw: square pixels, two to a terminal cell. */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/color.h"

/* A terminal's size in cells. */
typedef struct {
    int columns, rows;
} Size;

/* A larger window is used in part. */
enum { MAX_COLUMNS = 1000, MAX_ROWS = 300 };

/* Rows run from the top. Black is empty: the terminal's background shows there. */
typedef struct {
    int width, height;
    Rgb *pixels;
} Canvas;

/* Leaves it empty. All zeros is a canvas that is ready for this. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
void canvas_clear(Canvas *canvas, Area area);

/* Scales every pixel towards black; a brightness of 1 changes nothing. */
void canvas_dim(Canvas *canvas, float brightness);

static inline Area canvas_area(const Canvas *canvas)
{
    return (Area){0, 0, canvas->width, canvas->height};
}

static inline Rgb *canvas_row(const Canvas *canvas, int y)
{
    return &canvas->pixels[y * canvas->width];
}

#endif
