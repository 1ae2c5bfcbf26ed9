/* The gallery, the generated scenes and the screensaver's tour. */
#include "app/tour.h"
#include "scene/compose.h"
#include "scene/gallery.h"
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

static void expect_alive_after_a_minute(Play *play, const char *name)
{
    play_seconds(play, 60);
    const double lit = play_lit(play);
    const double change = play_change(play, 0.5);
    EXPECT(play->particles->count > 200, "%s has %d particles", name, play->particles->count);
    EXPECT(lit > 0.05 && lit < 0.85, "%s lights %g of the window", name, lit);
    EXPECT(change > 0.1, "only %g of %s changes", change, name);
}

TEST_EACH(a_built_in_scene_is_alive_after_a_minute, GALLERY_COUNT)
{
    ck_assert_uint_gt(strlen(GALLERY[each].description), 10);
    expect_alive_after_a_minute(play_text(GALLERY[each].text, SMALL, 0), GALLERY[each].name);
}

TEST(the_default_scene_is_a_show_as_water_too)
{
    Scene scene = gallery_scene(0);
    scene.stage.mode = MODE_WATER;
    Play *play = play_scene(scene, SMALL, 0);
    ck_assert_int_ge(play->particles->count, 6000);
    EXPECT_BETWEEN(play_change(play, 0.5), 0.3, 2);
    expect_alive_after_a_minute(play, "water");
}

TEST_EACH(a_generated_scene_is_alive_after_a_minute, 24)
{
    Scene scene = compose_random((uint64_t)each);
    const int particles = scene.stage.mode == MODE_WATER ? 1200 : 0; /* for speed */
    expect_alive_after_a_minute(play_scene(scene, SMALL, particles), format("seed %d", each));
}

static double total_glow(const Play *play)
{
    const Glow *glow = &((const Fountains *)play->player.stands[MODE_FOUNTAINS].engine)->glow;
    double total = 0;
    for (int i = 0; i < lattice_size(&glow->lattice); i++)
        total += (double)glow->heat[i][3];
    return total;
}

TEST(generated_jets_really_hit_things)
{
    for (uint64_t seed = 100; seed < 200; seed++) {
        Scene scene = compose_random(seed);
        scene.stage.mode = MODE_FOUNTAINS;
        Play *play = play_scene(scene, SMALL, 0);
        play_seconds(play, 4);
        EXPECT(total_glow(play) > 5 || play->world->obstacles == 0, "seed %d glows %g", (int)seed,
               total_glow(play));
    }
}

TEST_EACH(words_fit_the_stage_and_are_played_on, 4)
{
    const char *const WORDS[] = {"Hi", "Happy birthday, dear Zoë!", repeat("long words ", 23),
                                 NULL};
    Scene scene;
    Error error;
    ck_assert(compose_words(&scene, WORDS[each], each % 2, &error));
    int letters = 0;
    for (int i = 0; i < scene.count; i++) {
        const Object *object = &scene.objects[i];
        const Shape shape = shape_of(object, 0);
        letters += (int)strlen(object->say) - count_of(object->say, " ");
        EXPECT_BETWEEN(object->at.x, shape.half.x, 160 - shape.half.x);
    }
    ck_assert_int_eq(letters,
                     WORDS[each] ? (int)strlen(WORDS[each]) - count_of(WORDS[each], " ") : 0);
    Play *play = play_scene(scene, SMALL, 0);
    play_seconds(play, 4);
    EXPECT_BETWEEN(total_glow(play), 2, 1e6);
}

static uint64_t picture_after(Mode mode, uint64_t seed, int frames)
{
    Scene scene = gallery_scene(0);
    scene.stage.mode = mode;
    scene.stage.mix = true;
    Play *play = play_scene(scene, SMALL, 0);
    play->player.setup.seed = seed;
    player_restart(&play->player);
    for (int frame = 0; frame < frames; frame++) {
        play_ticks(play, 90 / frames);
        player_render(&play->player);
    }
    uint64_t hash = 0;
    for (int i = 0; i < 80 * 48; i++)
        hash = hash * 31 + play->player.canvas.pixels[i];
    return hash;
}

TEST_EACH(the_seed_decides_the_picture_and_the_frame_rate_does_not, MODE_COUNT)
{
    const Mode mode = (Mode)each;
    ck_assert_uint_eq(picture_after(mode, 5, 1), picture_after(mode, 5, 30));
    if (mode != MODE_SPIRAL && mode != MODE_ANTS)
        ck_assert_uint_ne(picture_after(mode, 5, 1), picture_after(mode, 6, 1));
}

TEST_EACH(every_engine_runs_at_any_size, MODE_COUNT)
{
    static const Size SIZES[] = {
        {1, 1}, {MAX_COLUMNS, 1}, {1, MAX_ROWS}, {MAX_COLUMNS, MAX_ROWS}, {80, 24}};
    Play *play = play_scene(gallery_scene(0), SMALL, 0);
    player_set_mode(&play->player, (Mode)each);
    for (int i = 0; i < COUNT(SIZES); i++) {
        player_resize(&play->player, SIZES[i]);
        play_ticks(play, 2);
        player_render(&play->player);
    }
    play_seconds(play, 2);
    EXPECT_BETWEEN(play_lit(play), 0.05, 0.9);
}

TEST(an_engine_waits_as_it_was_left)
{
    Play *play = play_scene(gallery_scene(0), SMALL, 0);
    play_seconds(play, 1);
    const Vec ball = particle_at(play->particles, 0);
    player_set_mode(&play->player, MODE_SPIRAL);
    play_seconds(play, 1);
    player_set_mode(&play->player, MODE_FOUNTAINS);
    player_render(&play->player);
    ck_assert(vec_equal(particle_at(play->particles, 0), ball));
}

TEST(fading_dims_the_picture)
{
    Play *play = play_text("stage mode=spiral", SMALL, 0);
    play->player.brightness = 0.5F;
    player_render(&play->player);
    EXPECT_NEAR(rgb_red(canvas_row(&play->player.canvas, 24)[40]), 127.5, 1);
}

TEST(the_tour_fades_through_everything_but_the_spirals)
{
    Play *play = play_text("", SMALL, 0);
    Player *player = &play->player;
    Tour tour;
    int stops[MODE_COUNT] = {0};
    tour_start(&tour, player, false);
    for (int tick = 0; tick < 40 * TOUR_STOP_TICKS; tick++) {
        const float before = player->brightness;
        tour_tick(&tour, player);
        EXPECT_NEAR(player->brightness, before, 0.03);
        EXPECT(tour.tick > 0 || player->brightness == 0, "a scene was changed in the light");
        stops[player->mode] += tour.tick == 0;
    }
    ck_assert(stops[MODE_FOUNTAINS] > 5 && stops[MODE_WATER] > 5 && stops[MODE_TRIANGLES] > 2);
    ck_assert_int_eq(stops[MODE_SPIRAL] + stops[MODE_ANTS], 0);
    tour_free(&tour);
}
