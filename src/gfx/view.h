/* Where the stage lies on the canvas: scaled to fit, centred, standing on the bottom edge. */
#ifndef GFX_VIEW_H
#define GFX_VIEW_H

#include "base/vec.h"

typedef struct {
    int width, height; /* pixels */
    float scale;       /* pixels a unit */
    Box window;        /* what the canvas shows, in units; it holds the whole stage */
} View;

static inline View view_fit(Vec stage, int width, int height)
{
    const float scale = minf((float)width / stage.x, (float)height / stage.y);
    const float margin = ((float)width / scale - stage.x) / 2;
    return (View){width, height, scale, {{-margin, 0}, {stage.x + margin, (float)height / scale}}};
}

static inline bool view_equal(const View *a, const View *b)
{
    return a->width == b->width && a->height == b->height && a->scale == b->scale &&
           a->window.min.x == b->window.min.x;
}

static inline Vec view_to_pixel(const View *view, Vec point)
{
    return (Vec){(point.x - view->window.min.x) * view->scale,
                 (float)view->height - point.y * view->scale};
}

static inline Vec view_to_stage(const View *view, Vec pixel)
{
    return (Vec){view->window.min.x + pixel.x / view->scale,
                 ((float)view->height - pixel.y) / view->scale};
}

/* The pixels that a box on the stage touches. */
static inline Area view_pixels_under(const View *view, Box box)
{
    const Box flipped = {view_to_pixel(view, (Vec){box.min.x, box.max.y}),
                         view_to_pixel(view, (Vec){box.max.x, box.min.y})};
    return area_under(flipped, (Area){0, 0, view->width, view->height});
}

#endif
