#include "engine/coil.h"

Coil coil_fit(int width, int height)
{
    /* A larger window gets both more turns and more detail. */
    const float side = sqrtf((float)width * (float)height);
    return (Coil){{(float)width / 2, (float)height / 2}, maxf(13 * powf(side / 62, 0.4F), 9)};
}

CoilPoint coil_locate(const Coil *coil, int x, int y)
{
    const Vec offset = vec_sub((Vec){(float)x + 0.5F, (float)y + 0.5F}, coil->centre);
    const float radius = vec_length(offset);
    return (CoilPoint){radius, radius / coil->pitch - COIL_ARMS * vec_degrees(offset) / 360};
}

void coil_draw_centre(const Coil *coil, Canvas *canvas)
{
    const float radius = coil->pitch / 8;
    const Area area =
        area_under(box_around(coil->centre, (Vec){radius + 1, radius + 1}), canvas_area(canvas));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            Rgb *pixel = &canvas_row(canvas, y)[x];
            *pixel = rgb_mix(*pixel, 0xff0000, radius + 0.4F - coil_locate(coil, x, y).radius);
        }
    }
}
