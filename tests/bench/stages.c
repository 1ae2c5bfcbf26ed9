/* The stages of a frame, timed in this process. */
#include <fcntl.h>
#include <string.h>

#include "base/file.h"
#include "base/rng.h"
#include "bench.h"
#include "scene/compose.h"
#include "scene/gallery.h"
#include "term/screen.h"

enum { FRAMES = 120, WARM_UP_TICKS = 5 * TICKS_PER_SECOND };

/* Seconds a frame, and bytes. */
typedef struct {
    double step, draw, cells, paint, bytes;
    double worst; /* frame, in all */
} Costs;

typedef struct {
    Scene scene;
    Player player;
    Painter painter;
    Buffer out;
} Show;

static double total(const Costs *costs)
{
    return costs->step + costs->draw + costs->cells + costs->paint;
}

/* CPU seconds since the last call. */
static double lap(void)
{
    static double last;
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    const double before = last;
    last = (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
    return last - before;
}

static void paint(Painter *painter, Show *show, Costs *costs)
{
    buffer_clear(&show->out);
    lap();
    painter_paint(painter, &show->player.cells, SIZE_MAX, &show->out);
    costs->paint += lap() / FRAMES;
    costs->bytes += (double)show->out.length / FRAMES;
}

static void frame(Show *show, Costs *costs)
{
    Player *player = &show->player;
    const double before = total(costs);
    lap();
    player_tick(player);
    costs->step += lap() / FRAMES;
    Engine *engine = player->stands[player->mode].engine;
    engine->class->draw(engine, &player->canvas, LENS_PICTURE);
    costs->draw += lap() / FRAMES;
    screening_apply(player->screening, &player->canvas, &player->cells);
    costs->cells += lap() / FRAMES;
    paint(&show->painter, show, costs);
    costs->worst = fmax(costs->worst, (total(costs) - before) * FRAMES);
}

/* Takes the scene over. */
static void open_show(Show *show, Scene scene, Size size, int particles)
{
    *show = (Show){scene, player_new(1, particles, (Look){COLORS_256, GLYPHS_BLOCKS}),
                   painter_new(PAINTER_FAST)};
    player_resize(&show->player, size);
    player_load(&show->player, &show->scene);
    for (int tick = 0; tick < WARM_UP_TICKS; tick++)
        player_tick(&show->player);
    for (int i = 0; i < 10; i++)
        frame(show, &(Costs){0});
}

static void close_show(Show *show)
{
    player_free(&show->player);
    painter_free(&show->painter);
    buffer_free(&show->out);
    scene_free(&show->scene);
}

static Scene default_scene_as(Mode mode)
{
    Scene scene = gallery_scene(0);
    scene.stage.mode = mode;
    return scene;
}

/* Takes the scene over. */
static void show_frames(const char *name, Scene scene)
{
    static const Size SIZES[] = {{80, 24}, {200, 50}, {400, 100}};
    Buffer text = {0};
    Error unused;
    scene_write(&scene, &text);
    scene_free(&scene);
    file_replace("row.scene", &text, WRITE_QUICK, &unused);

    printf("%-10s", name);
    for (int i = 0; i < COUNT(SIZES); i++) {
        Show show;
        Costs costs = {0};
        scene_read(&scene, name, &text, &unused);
        open_show(&show, scene, SIZES[i], 0);
        for (int n = 0; n < FRAMES; n++)
            frame(&show, &costs);
        close_show(&show);
        const Findings found =
            trial_run((Trial){"termfounts row.scene --speed=20", SIZES[i], .seconds = 0.4});
        printf(" |%5.0f%5.0f%4.0f%5.0f%6.1f%5.1f", costs.step * 1e6, costs.draw * 1e6,
               costs.cells * 1e6, costs.paint * 1e6, costs.bytes / 1e3, found.mebibytes);
    }
    putchar('\n');
    buffer_free(&text);
}

void bench_frames(void)
{
    printf("%-10s | %-29s | %-29s | %s\n%-10s", "A frame,", "80x24", "200x50", "400x100", "CPU us");
    for (int i = 0; i < 3; i++)
        printf(" | step draw cel paint   kB  MiB");
    putchar('\n');
    for (int i = 0; i < GALLERY_COUNT; i++)
        show_frames(GALLERY[i].name, gallery_scene(i));
    for (Mode mode = MODE_WATER; mode < MODE_COUNT; mode++)
        show_frames(MODE_NAMES[mode], default_scene_as(mode));
    for (int i = 0; i < 4; i++)
        show_frames("generated", compose_random(7001 + (uint64_t)i));
}

void bench_painters(void)
{
    Error error;
    if (!screen_open("xterm-256color", open("/dev/null", O_WRONLY | O_CLOEXEC), LARGE, &error))
        return;
    printf("%-30s %19s %19s\n%-30s %6s %6s %5s %6s %6s %5s\n", "Painters on the same frames,",
           "CPU us", "kB", "200x50", "curses", "fast", "ratio", "curses", "fast", "ratio");
    for (int row = 0; row <= MODE_COUNT; row++) {
        Show show;
        Painter curses = painter_new(PAINTER_CURSES);
        Costs fast = {0};
        Costs slow = {0};
        open_show(&show, default_scene_as((Mode)(row % MODE_COUNT)), LARGE, 0);
        if (row == MODE_COUNT)
            screening_set_look(show.player.screening,
                               (Look){COLORS_256, GLYPHS_BLOCKS, {0x080808, true}});
        frame(&show, &(Costs){0});
        paint(&curses, &show, &(Costs){0});
        for (int n = 0; n < FRAMES; n++) {
            frame(&show, &fast);
            paint(&curses, &show, &slow);
        }
        printf("%-30s %6.0f %6.0f %5.1f %6.1f %6.1f %5.1f\n",
               row < MODE_COUNT ? MODE_NAMES[row] : "fountains, painted background",
               slow.paint * 1e6, fast.paint * 1e6, slow.paint / fast.paint, slow.bytes / 1e3,
               fast.bytes / 1e3, slow.bytes / fast.bytes);
        painter_free(&curses);
        close_show(&show);
    }
    screen_close();
}

/* Jets that rain on scattered planks, each cut into `pieces` bumpers. */
static Scene crowd(int planks, int pieces, int rate)
{
    const float length = maxf(200.0F / (float)planks, 1) / (float)pieces;
    Scene scene = scene_new();
    Rng rng = {9};
    for (int plank = 0; plank < planks; plank++) {
        const int angle = rng_below(&rng, 120) - 60;
        const float x = rng_between(&rng, 5, 145);
        const Vec start = {x, rng_between(&rng, 5, 45)};
        for (int piece = 0; piece < pieces; piece++)
            compose_add(&scene, "bumper size=%g,1 angle=%d", (double)length, angle)->at =
                vec_step(start, vec_from_degrees((float)angle), length * ((float)piece + 0.5F));
    }
    for (int i = 0; i < 4; i++)
        compose_add(&scene, "fountain at=%d,50 speed=85 spread=30 rate=%d color=%s", 35 + 30 * i,
                    rate / 4, rgb_name(i));
    return scene;
}

void bench_balls(void)
{
    static const struct {
        const char *name;
        int planks, pieces;
        bool mix;
    } ROWS[] = {{"10 bumpers", 10, 1, false},
                {"the same ten, cut into 1,000", 10, 100, false},
                {"1,000 scattered pegs", 1000, 1, false},
                {"10 bumpers, blending", 10, 1, true}};
    double first = 0;
    printf("%-40s %8s %9s %6s\n", "Many balls at 200x50", "alive", "ms/frame", "ratio");
    for (int row = 0; row < COUNT(ROWS); row++) {
        Show show;
        Costs costs = {0};
        Scene scene = crowd(ROWS[row].planks, ROWS[row].pieces, 500000);
        scene.stage.mix = ROWS[row].mix;
        open_show(&show, scene, LARGE, 1000000);
        for (int n = 0; n < FRAMES; n++)
            frame(&show, &costs);
        first = row ? first : total(&costs);
        printf("%-40s %8d %9.2f %6.2f\n", ROWS[row].name, player_particles(&show.player),
               total(&costs) * 1e3, total(&costs) / first);
        close_show(&show);
    }
}

void bench_dragging(void)
{
    printf("%-40s %8s %9s\n", "Among 1,000 objects at 200x50, ms/frame", "mean", "worst");
    for (int row = 0; row < 4; row++) {
        const bool spinning = row % 2;
        Show show;
        Costs costs = {0};
        Scene scene = crowd(1000, 1, 1000);
        scene.stage.mode = (Mode)(row / 2);
        Object *moved =
            compose_add(&scene, "bumper at=80,25 size=40,3 spin=%d", spinning ? 180 : 0);
        open_show(&show, scene, LARGE, 0);
        show.player.setup.held = !spinning;
        for (int n = 0; n < FRAMES; n++) {
            if (!spinning) {
                moved->at = vec_step((Vec){80, 25}, vec_from_degrees((float)n * 6), 20);
                player_scene_changed(&show.player);
            }
            frame(&show, &costs);
        }
        printf("%-10s %-29s %8.2f %9.2f\n", MODE_NAMES[row / 2],
               spinning ? "with a spinning bumper" : "with a dragged bumper", total(&costs) * 1e3,
               costs.worst * 1e3);
        close_show(&show);
    }
}
