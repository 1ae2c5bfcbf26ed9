/* Water, held to an experiment and to hydrostatics. */
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

/* Two terminals by two pools. */
enum { CASES = 4 };

static Play *play_water(int each, const char *stage, const char *objects)
{
    return play_text(format("stage mode=water %s\n%s", stage, objects), each % 2 ? LARGE : SMALL,
                     0);
}

static int ascending(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Where the body of the water ends: a few stray drops run ahead. */
static float front(const Particles *drops)
{
    float *x = memcpy(NEW(float, drops->count), drops->x, (size_t)drops->count * sizeof(float));
    qsort(x, (size_t)drops->count, sizeof *x, ascending);
    const float edge = x[drops->count - 1 - drops->count / 1000];
    free(x);
    return edge;
}

/* Of still water between two verticals: twice its mean height. */
static float level(const Particles *drops, float left, float right)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < drops->count; i++) {
        if (drops->x[i] > left && drops->x[i] < right) {
            sum += (double)drops->y[i];
            count++;
        }
    }
    return (float)(2 * sum / count);
}

/*
 * J. C. Martin and W. J. Moyce, Phil. Trans. R. Soc. A 244 (1952), figure 3, as digitised by the
 * PySPH project: a column a wide and 2a high has its front at Z x a when t x sqrt(2g / a) is T.
 */
TEST_EACH(a_column_collapses_as_martin_and_moyce_measured, CASES)
{
    static const double T[] = {0.832, 1.219, 1.997, 2.547, 3.345, 4.034};
    static const double Z[] = {1.217, 1.474, 2.292, 2.995, 4.134, 4.944};
    const double a = each / 2 ? 28 : 20;
    Play *play = play_water(each, each % 2 ? "size=180,90" : "size=160,96",
                            format("pool at=%g,%g size=%g,%g", a / 2, a, a, 2 * a));
    double error = 0;
    for (int i = 0; i < COUNT(T); i++) {
        play_ticks(play, lround(T[i] / sqrt(2 * 100 / a) * TICKS_PER_SECOND) - play->player.ticks);
        error += fabs((double)(front(play->particles) - play->world->bounds.min.x) / a / Z[i] - 1);
    }
    EXPECT_BETWEEN(error / COUNT(T), 0, 0.15);
}

TEST_EACH(still_water_keeps_its_volume, CASES)
{
    const float depth = each / 2 ? 70 : 12;
    Play *play = play_water(each, "", format("pool at=80,0 size=400,%g", 2 * (double)depth));
    play_seconds(play, 6);
    EXPECT_NEAR(level(play->particles, -100, 300) / depth, 1, 0.06);
}

TEST_EACH(joined_vessels_come_level, CASES)
{
    Play *play = play_water(each, "",
                            format("bumper at=70,60 size=100,2 angle=90\npool at=30,0 size=76,%d",
                                   each / 2 ? 150 : 90));
    play_seconds(play, 25);
    const float difference = level(play->particles, 5, 60) - level(play->particles, 80, 155);
    EXPECT_NEAR(difference * play->world->view.scale, 0, 1.5);
}

TEST_EACH(it_goes_still_after_a_dam_break, CASES)
{
    Play *play =
        play_water(each, "", each / 2 ? "pool at=30,35 size=60,70" : "pool at=20,25 size=40,50");
    play_seconds(play, 1);
    EXPECT_BETWEEN(play_change(play, 0.5), 0.3, 2);
    play_seconds(play, 38.5);
    EXPECT_BETWEEN(play_change(play, 0.5), 0, 0.05);
}

TEST_EACH(nothing_leaks_from_a_v_of_thin_bumpers, CASES)
{
    Play *play = play_water(each, "",
                            format("bumper at=41.11,58.89 size=110,1 angle=-45\n"
                                   "bumper at=118.89,58.89 size=110,1 angle=45\n"
                                   "pool at=80,46 size=%d,%d angle=45",
                                   each / 2 ? 32 : 20, each / 2 ? 32 : 20));
    const int drops = play->particles->count;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        play_ticks(play, 1);
        for (int i = 0; i < drops; i++)
            EXPECT(play->particles->y[i] > 20 + fabsf(play->particles->x[i] - 80),
                   "a drop is at %g,%g", (double)play->particles->x[i],
                   (double)play->particles->y[i]);
    }
    ck_assert(drops > 2000 && play->particles->count == drops);
}

static void disturb(Play *play, Rng *rng)
{
    const Canvas *canvas = &play->player.canvas;
    const Vec pixel = {rng_unit(rng) * (float)canvas->width, rng_unit(rng) * (float)canvas->height};
    player_stir(&play->player, (Stir){rng_below(rng, 4) ? STIR_DRAG : STIR_PRESS, pixel});
    play->scene.objects[1].at = (Vec){rng_between(rng, 0, 160), rng_between(rng, 0, 40)};
    play->scene.objects[1].angle = rng_between(rng, -180, 180);
    play->player.setup.held = true;
    player_scene_changed(&play->player);
    if (rng_below(rng, 4) == 0)
        player_resize(&play->player, (Size){1 + rng_below(rng, 200), 1 + rng_below(rng, 60)});
}

TEST_EACH(violence_loses_no_drop, 6)
{
    static const int COUNTS[] = {1, 5000, MAX_WATER};
    const int count = COUNTS[each / 2];
    Play *play = play_text(format("stage mode=water gravity=%d\npool at=80,20 size=160,40\n"
                                  "bumper at=80,60 size=50,6",
                                  each % 2 ? 2000 : 0),
                           each % 2 ? SMALL : LARGE, count);
    const int drops = play->particles->count;
    Rng rng = {(uint64_t)each};
    for (int round = 0; round < (count == MAX_WATER ? 5 : 60); round++) {
        disturb(play, &rng);
        play_ticks(play, count == MAX_WATER ? 1 : 3);
        player_render(&play->player);
        ck_assert_int_eq(play->particles->count, drops);
        for (int i = 0; i < drops; i++) {
            EXPECT_BETWEEN(play->particles->x[i], play->world->bounds.min.x,
                           play->world->bounds.max.x);
            EXPECT_BETWEEN(play->particles->y[i], 0, 1e5);
            EXPECT_BETWEEN(vec_length(particle_velocity(play->particles, i)), 0, 1e6);
        }
    }
}

TEST(a_dragged_bumper_makes_waves_and_traps_nothing)
{
    Play *play = play_water(0, "", "pool at=80,0 size=400,60\nbumper at=30,70 size=12,30");
    play->player.setup.held = true;
    float highest = 0;
    for (int tick = 0; tick < 240; tick++) {
        const float along = saturate((float)tick / 120);
        play->scene.objects[1].at = (Vec){30 + 90 * along, maxf(70 - 250 * along, 18)};
        player_scene_changed(&play->player);
        play_ticks(play, 1);
        for (int i = 0; i < play->particles->count; i++)
            highest = maxf(highest, play->particles->y[i]);
    }
    EXPECT_BETWEEN(highest, 38, 300);
    const Slab bumper = {{120, 18}, {1, 0}, {6, 15}, 0};
    for (int i = 0; i < play->particles->count; i++)
        EXPECT_BETWEEN(slab_distance(&bumper, particle_at(play->particles, i)), 0, 200);
}

TEST(stirring_carries_the_water_along)
{
    Play *play = play_water(0, "", "pool at=80,0 size=400,80");
    for (int tick = 0; tick < 30; tick++) {
        player_stir(&play->player, (Stir){tick ? STIR_DRAG : STIR_PRESS, {(float)(25 + tick), 38}});
        play_ticks(play, 1);
    }
    float fastest = 0;
    for (int i = 0; i < play->particles->count; i++)
        fastest = maxf(fastest, play->particles->vx[i]);
    EXPECT_BETWEEN(fastest, 60, 300);
}

TEST(the_number_of_drops_follows_the_terminal_or_the_option)
{
    static const char POOL[] = "stage mode=water\npool at=40,30 size=60,50";
    EXPECT_BETWEEN(play_text(POOL, SMALL, 0)->particles->count, 6000, 6400);
    EXPECT_NEAR(play_text(POOL, LARGE, 0)->particles->count, 8000, 300);
    EXPECT_NEAR(play_text(POOL, (Size){1000, 300}, 0)->particles->count, 20000, 300);
    EXPECT_NEAR(play_text(POOL, SMALL, 1000)->particles->count, 1000, 20);
    EXPECT_BETWEEN(play_text(POOL, SMALL, MAX_BALLS)->particles->count, 198000, MAX_WATER);
    EXPECT_BETWEEN(play_text("stage mode=water\npool at=9,9 size=4,4", SMALL, 0)->particles->count,
                   50, 300);
}

TEST(a_fountain_runs_for_ever_without_flooding)
{
    Play *play = play_water(0, "", "fountain at=80,80 angle=-90 speed=30 rate=1500");
    play_seconds(play, 20);
    const int drops = play->particles->count;
    play_seconds(play, 5);
    ck_assert_int_eq(play->particles->count, drops);
    EXPECT_BETWEEN(level(play->particles, 0, 30), 8, 30);
    int falling = 0;
    for (int i = 0; i < drops; i++)
        falling += play->particles->y[i] > 50;
    ck_assert_int_gt(falling, 300);
}

TEST(it_is_drawn_as_a_body_with_a_bright_surface)
{
    Play *play = play_water(1, "", "pool at=80,0 size=400,100");
    play_seconds(play, 4);
    const float surface = level(play->particles, 0, 160);
    ck_assert_uint_eq(play_pixel(play, (Vec){80, surface + 4}), RGB_BLACK);
    int brightest = 0;
    for (int y = 1; y < (int)surface + 2; y++) {
        const Rgb pixel = play_pixel(play, (Vec){80, (float)y});
        ck_assert(pixel != RGB_BLACK || (float)y > surface - 1);
        brightest = maxi(brightest, rgb_green(pixel));
    }
    const int shallow = rgb_green(play_pixel(play, (Vec){80, surface - 6}));
    ck_assert_int_gt(brightest, shallow + 40);
    ck_assert_int_gt(shallow, rgb_green(play_pixel(play, (Vec){80, 4})) + 10);
}

TEST(fast_water_foams)
{
    Play *play = play_water(0, "", "pool at=20,40 size=40,80");
    for (int i = 0; i < play->particles->count; i++)
        EXPECT_NEAR(play->particles->foam[i], 0, 0);
    play_seconds(play, 1.8);
    int foamy = 0;
    for (int i = 0; i < play->particles->count; i++)
        foamy += play->particles->foam[i] > 0.5F;
    EXPECT_BETWEEN(foamy, 50, 3000);
}

TEST_EACH(dyes_blend_only_when_asked, 2)
{
    Play *play =
        play_water(0, each ? "mix=on" : "",
                   "pool at=20,30 size=40,60 color=red\npool at=140,30 size=40,60 color=green");
    play_seconds(play, 4);
    int yellow = 0;
    for (int i = 0; i < play->particles->count; i++)
        yellow +=
            mini(rgb_red(play->particles->color[i]), rgb_green(play->particles->color[i])) > 150;
    EXPECT_BETWEEN(yellow, each ? 200 : 0, each ? 6000 : 0);
}

TEST(the_lenses_show_density_and_its_gradient)
{
    Play *play = play_water(0, "", "pool at=80,0 size=400,100");
    play_seconds(play, 2);
    for (play->player.lens = LENS_DENSITY; play->player.lens <= LENS_GRADIENT;
         play->player.lens++) {
        ck_assert_uint_eq(play_pixel(play, (Vec){80, 80}), RGB_BLACK);
        ck_assert_int_gt(rgb_value(play_pixel(play, (Vec){80, 20})), 60);
    }
}

TEST(a_pool_that_is_added_or_recoloured_takes_effect_at_once)
{
    Play *play = play_water(0, "", "pool at=20,10 size=40,20");
    const int drops = play->particles->count;
    Object pool = play->scene.objects[0];
    pool.at = (Vec){120, 10};
    pool.size = (Vec){20, 20};
    scene_add(&play->scene, &pool);
    player_scene_changed(&play->player);
    play_ticks(play, 1);
    EXPECT_NEAR((double)play->particles->count / drops, 1.5, 0.05);

    play->scene.objects[1].color = 0xff0000;
    player_scene_changed(&play->player);
    ck_assert_int_gt(rgb_red(play_pixel(play, pool.at)), 100);
    ck_assert_int_lt(rgb_red(play_pixel(play, (Vec){20, 10})), 100);
}
