#include "gfx/canvas.h"

#include <string.h>

#include "base/alloc.h"

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->width = width;
    canvas->height = height;
    RENEW(canvas->pixels, width * height);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas, Area area)
{
    for (int y = area.y0; y < area.y1 && area.x0 < area.x1; y++)
        memset(canvas_row(canvas, y) + area.x0, 0, (size_t)(area.x1 - area.x0) * sizeof(Rgb));
}

void canvas_dim(Canvas *canvas, float brightness)
{
    const int count = brightness < 1 ? canvas->width * canvas->height : 0;
    for (int i = 0; i < count; i++)
        canvas->pixels[i] = rgb_mix(RGB_BLACK, canvas->pixels[i], brightness);
}
