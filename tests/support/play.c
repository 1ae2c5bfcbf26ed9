#include "support/play.h"

#include "support/files.h"
#include "support/test.h"

Scene scene_from(const char *text)
{
    Scene scene;
    Error error;
    EXPECT(scene_read(&scene, "test", buffer_of(text), &error), "%s", error.message);
    return scene;
}

Play *play_scene(Scene scene, Size size, int particles)
{
    static Play play;
    if (play.player.screening) {
        player_free(&play.player);
        scene_free(&play.scene);
    }
    play = (Play){scene, player_new(1, particles, USUAL_LOOK)};
    player_resize(&play.player, size);
    player_load(&play.player, &play.scene);
    player_render(&play.player); /* which makes the engine */

    Engine *engine = play.player.stands[play.player.mode].engine;
    if (play.player.mode == MODE_WATER) {
        play.world = &((Water *)engine)->world;
        play.particles = &((Water *)engine)->drops;
    } else if (play.player.mode == MODE_FOUNTAINS) {
        play.world = &((Fountains *)engine)->world;
        play.particles = &((Fountains *)engine)->balls;
    }
    return &play;
}

Play *play_text(const char *text, Size size, int particles)
{
    return play_scene(scene_from(text), size, particles);
}

void play_ticks(Play *play, long ticks)
{
    for (long tick = 0; tick < ticks; tick++)
        player_tick(&play->player);
}

void play_seconds(Play *play, double seconds)
{
    play_ticks(play, lround(seconds * TICKS_PER_SECOND));
}

void play_throw(Play *play, Vec at, Vec velocity)
{
    EXPECT(play->particles->count < play->particles->capacity, "no room for another particle");
    particles_add(play->particles, at, velocity, RGB_WHITE);
}

double play_lit(Play *play)
{
    const Canvas *canvas = &play->player.canvas;
    int lit = 0;
    player_render(&play->player);
    for (int i = 0; i < canvas->width * canvas->height; i++)
        lit += canvas->pixels[i] != RGB_BLACK;
    return (double)lit / (canvas->width * canvas->height);
}

Rgb play_pixel(Play *play, Vec point)
{
    const Vec pixel = view_to_pixel(&play->world->view, point);
    player_render(&play->player);
    return canvas_row(&play->player.canvas, (int)pixel.y)[(int)pixel.x];
}

double play_change(Play *play, double seconds)
{
    const Cells *cells = &play->player.cells;
    const int count = cells->size.columns * cells->size.rows;
    const double lit = play_lit(play) * 2 * count;
    Cell *before = memcpy(NEW(Cell, count), cells->cells, (size_t)count * sizeof(Cell));
    play_seconds(play, seconds);
    player_render(&play->player);

    int changed = 0;
    for (int i = 0; i < count; i++)
        changed +=
            (before[i].fore != cells->cells[i].fore) + (before[i].back != cells->cells[i].back);
    free(before);
    return changed / lit;
}
