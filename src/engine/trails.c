#include "engine/trails.h"

#include <string.h>

#include "base/alloc.h"
#include "engine/engine.h"
#include "engine/glow.h"

enum { STRETCH = 8, TICKS_TO_FADE = 20 };

/* Balls a pixel. In a crowd this dense no single ball shows, so they take turns to give light. */
enum { DENSE_CROWD = 20 };

static const float KEPT_EACH_TICK = 0.72F;

/*
 * The light that each of three shades needs. They are levels that the palette has, and it has only
 * greys below them; more shades would flicker into one another, and look no better.
 */
static const float FAINT = 0.1F, MIDDLING = 0.28F, BRIGHT = 0.74F;

static int count_stretches(const View *view)
{
    return view->width * view->height / STRETCH + 1;
}

void trails_cover(Trails *trails, const View *view)
{
    trails->view = *view;
    RENEW(trails->light, count_stretches(view) * STRETCH);
    RENEW(trails->ticks_lit, count_stretches(view));
}

void trails_free(Trails *trails)
{
    free(trails->light);
    free(trails->ticks_lit);
}

VECTORIZED void trails_fade(Trails *trails, int balls)
{
    const int pixels = trails->view.width * trails->view.height;
    for (int i = 0, count = count_stretches(&trails->view); i < count; i++)
        if (trails->ticks_lit[i])
            fade_light(&trails->light[i * STRETCH], STRETCH,
                       --trails->ticks_lit[i] ? KEPT_EACH_TICK : 0);

    /* Enough marks to join up a lone ball's trail; a crowd fills its own gaps. */
    const float crowding = (float)balls / (float)pixels;
    const float detail = sqrtf((float)pixels) / 140;
    trails->marks = crowding > 2 ? 1 : clampi((int)(1 + detail * 1.5F), 1, 6);
    trails->weight =
        clampf(0.72F * detail, 0.25F, 2) / (float)trails->marks / (1 + 1.2F * crowding);
    trails->turns = crowding > DENSE_CROWD ? 2 : 1;
    trails->turn = (trails->turn + 1) % trails->turns;
}

VECTORIZED void trails_add(Trails *trails, const Particles *balls, Batch batch)
{
    if (batch.first / BATCH % trails->turns != trails->turn)
        return;
    const View view = trails->view;
    const float weight = trails->weight * (float)trails->turns;
    const Rgb *colors = &balls->color[batch.first];
    Float4 *light = trails->light;
    uint8_t *ticks_lit = trails->ticks_lit;
    for (int mark = 0; mark < trails->marks; mark++) {
        const float ago = TICK * (float)mark / (float)trails->marks;
        int under[BATCH];
        for (int i = 0; i < batch.count; i++) {
            const int ball = batch.first + i;
            const Vec at = view_to_pixel(
                &view, vec_step(particle_at(balls, ball), particle_velocity(balls, ball), -ago));
            const bool seen = (at.x >= 0) & (at.x < (float)view.width) & (at.y >= 0) &
                              (at.y < (float)view.height);
            under[i] =
                (int)(seen ? at.y : (float)view.height) * view.width + (int)(seen ? at.x : 0);
        }
        for (int i = 0; i < batch.count; i++) {
            light[under[i]] += rgb_unpack(colors[i]) * weight;
            ticks_lit[(unsigned)under[i] / STRETCH] = TICKS_TO_FADE;
        }
    }
}

/* Light builds up to the pure colour, and only a dense crowd burns towards white. */
INLINE void develop(const float *restrict light, Rgb pixels[restrict STRETCH])
{
    for (int i = 0; i < STRETCH; i++) {
        const float red = light[4 * i];
        const float green = light[4 * i + 1];
        const float blue = light[4 * i + 2];
        /* The weight is never the peak, but a loop that skips it is not vectorised. */
        const float peak = maxf(maxf(red, green), maxf(blue, light[4 * i + 3] + 1e-3F));
        const float amount = peak / 255;
        const float brightness = amount > BRIGHT     ? 1
                                 : amount > MIDDLING ? 175.0F / 255
                                                     : 97.0F / 255;
        const float white = clampf((amount - 3.5F) * 0.06F, 0, 0.45F);
        const float gain = brightness * 255 * (1 - white) / peak;
        const Rgb color = rgb_pack(red * gain + white * 255, green * gain + white * 255,
                                   blue * gain + white * 255);
        pixels[i] = amount > FAINT ? color : RGB_BLACK;
    }
}

VECTORIZED void trails_draw(const Trails *trails, Canvas *canvas)
{
    const int count = canvas->width * canvas->height;
    canvas_clear(canvas, canvas_area(canvas));
    for (int first = 0; first < count; first += STRETCH) {
        if (!trails->ticks_lit[first / STRETCH])
            continue;
        Rgb pixels[STRETCH];
        develop((const float *)&trails->light[first], pixels);
        if (first + STRETCH <= count)
            memcpy(&canvas->pixels[first], pixels, sizeof pixels);
        else
            memcpy(&canvas->pixels[first], pixels, (size_t)(count - first) * sizeof(Rgb));
    }
}
