/* Each part, on balls (case 0) and on water (case 1). */
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

static Play *play_both_ways(int water, const char *stage, const char *objects)
{
    return play_text(format("stage mode=%s %s\n%s", MODE_NAMES[water], stage, objects), SMALL, 0);
}

static bool is_within(const Particles *particles, int index, Box box)
{
    return vec_equal(particle_at(particles, index), box_clamp(box, particle_at(particles, index)));
}

static int count_within(const Particles *particles, Box box)
{
    int count = 0;
    for (int i = 0; i < particles->count; i++)
        count += is_within(particles, i, box);
    return count;
}

static Vec mean_velocity(const Particles *particles, Box box)
{
    Vec sum = {0, 0};
    for (int i = 0; i < particles->count; i++)
        if (is_within(particles, i, box))
            sum = vec_add(sum, particle_velocity(particles, i));
    return vec_scale(sum, 1 / (float)count_within(particles, box));
}

/* Rutherford's formula for an inverse-square pull: tan(turn / 2) = GM / (b v²). */
TEST_EACH(a_well_bends_a_jet_and_a_repeller_bends_it_away, 4)
{
    const int strength = each / 2 ? -1 : 1;
    Play *play = play_both_ways(
        each % 2, "gravity=0 size=320,180",
        format("fountain at=0,120 angle=0 speed=150 spread=0\nwell at=160,90 strength=%d",
               strength));
    play_seconds(play, 2);
    const float turn = -vec_degrees(mean_velocity(play->particles, (Box){{270, 0}, {310, 180}}));
    const float wanted = 2 * atanf(WELL_PULL / (30 * 150 * 150)) * 180 / PI;
    EXPECT_NEAR(turn / wanted, strength, 0.1);
}

TEST(an_orbit_keeps_its_radius_and_keplers_period)
{
    const float radius = 30;
    const float speed = sqrtf(WELL_PULL / radius);
    Play *play = play_text("stage gravity=0\nwell at=80,45", SMALL, 0);
    play_throw(play, (Vec){80 + radius, 45}, (Vec){0, speed});
    int laps = 0;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        const bool was_below = play->particles->y[0] < 45;
        play_ticks(play, 1);
        laps += was_below && play->particles->y[0] >= 45;
        EXPECT_NEAR(vec_distance(particle_at(play->particles, 0), (Vec){80, 45}) / radius, 1, 0.07);
    }
    EXPECT_NEAR((float)laps / (120 * speed / (TAU * radius)), 1, 0.08);
}

TEST(a_paddle_bats_a_ball_at_twice_its_own_speed)
{
    Play *play = play_text("stage gravity=0\nbumper at=80,45 size=60,2 angle=-30 spin=90 bounce=1",
                           SMALL, 0);
    play_throw(play, (Vec){105, 45}, (Vec){0, 0});
    play_seconds(play, 0.6);
    const Vec velocity = particle_velocity(play->particles, 0);
    EXPECT_NEAR(vec_length(velocity) / (2 * 25 * PI / 2), 1, 0.03);
    EXPECT_NEAR(vec_degrees(velocity), 90, 6);
}

TEST(a_paddle_is_drawn_where_it_is_solid)
{
    const Vec tip = vec_step((Vec){80, 45}, vec_from_degrees(45), 25);
    Play *play = play_text("bumper at=80,45 size=60,6 spin=90", SMALL, 0);
    play_seconds(play, 0.5);
    ck_assert(bitmap_at(&play->world->bitmap, tip) & TEXEL_SOLID);
    ck_assert_uint_ne(play_pixel(play, tip), RGB_BLACK);
}

TEST(a_thin_bumper_that_is_flung_misses_no_ball)
{
    Play *play = play_text("stage gravity=0\nbumper at=10,45 size=1,80 bounce=0.5", SMALL, 0);
    for (int i = 0; i < 100; i++)
        play_throw(play, (Vec){20 + 0.1F * (float)i, 20 + 0.5F * (float)i}, (Vec){0, 0});
    play->scene.objects[0].at.x = 90;
    play->player.setup.held = true;
    player_scene_changed(&play->player);
    play_ticks(play, 6);
    for (int i = 0; i < 100; i++)
        EXPECT_BETWEEN(play->particles->vx[i], 100, 1000);
}

TEST_EACH(a_paddle_drives_water_the_way_it_turns, 2)
{
    const int spin = each ? 120 : -120;
    Play *play = play_both_ways(
        1, "", format("pool at=80,15 size=160,30\nbumper at=80,32 size=50,3 spin=%d", spin));
    play_seconds(play, 0.8);
    const Vec flow = mean_velocity(play->particles, (Box){{65, 8}, {95, 24}});
    EXPECT_BETWEEN(flow.x * (float)spin / 120, 12, 80);
}

TEST_EACH(a_sprinkler_sweeps_at_its_spin, 2)
{
    Play *play =
        play_both_ways(each, "gravity=0", "fountain at=80,45 angle=0 speed=60 spin=60 spread=0");
    play_seconds(play, 1.5);
    EXPECT_NEAR(vec_degrees(mean_velocity(play->particles, (Box){{76, 45}, {84, 49}})), 88, 4);
}

TEST_EACH(a_drain_swallows_even_the_fastest_jet, 2)
{
    Play *play = play_both_ways(each, "gravity=0",
                                "fountain at=10,45 angle=0 speed=900\ndrain at=80,45 size=1,60");
    play_seconds(play, 1);
    ck_assert_int_gt(count_within(play->particles, (Box){{0, 0}, {80, 90}}), 5);
    ck_assert_int_eq(count_within(play->particles, (Box){{81, 0}, {200, 90}}), 0);
}

TEST_EACH(a_dye_colours_what_passes_without_slowing_it, 2)
{
    Play *play =
        play_both_ways(each, "gravity=0",
                       "fountain at=10,45 angle=0 color=blue\ndye at=80,45 size=1,60 color=red");
    play_seconds(play, 1.3);
    for (int i = 0; i < play->particles->count; i++)
        if (fabsf(play->particles->x[i] - 80) > 2)
            ck_assert_uint_eq(play->particles->color[i],
                              play->particles->x[i] > 80 ? 0xff0000 : 0x005fff);
    EXPECT_NEAR(mean_velocity(play->particles, (Box){{90, 0}, {150, 90}}).x, 100, 3);
}

TEST_EACH(a_rainbow_goes_through_every_hue, 2)
{
    Play *play =
        play_both_ways(each, "gravity=0", "fountain at=10,45 angle=0 speed=25 color=rainbow");
    play_seconds(play, 5);
    bool seen[8] = {false};
    for (int i = 0; i < play->particles->count; i++) {
        const Rgb color = play->particles->color[i];
        seen[(rgb_red(color) > 127) * 4 + (rgb_green(color) > 127) * 2 + (rgb_blue(color) > 127)] =
            true;
    }
    ck_assert(!seen[0] && !seen[7] && seen[1] && seen[2] && seen[3] && seen[4] && seen[5] &&
              seen[6]);
}

TEST(a_rainbow_bumper_runs_from_red_to_violet)
{
    Play *play = play_text("bumper at=80,45 size=100,10 color=rainbow", SMALL, 0);
    const Rgb left = play_pixel(play, (Vec){32, 45});
    const Rgb right = play_pixel(play, (Vec){122, 45});
    ck_assert(rgb_red(left) > 150 && rgb_blue(left) < 20 && rgb_blue(right) > 150);
}

TEST(letters_have_the_normals_of_their_strokes)
{
    /* The stroke of a Z runs 4 across for 6 up. */
    Play *play = play_text("stage gravity=0\ntext at=80,45 height=56 say=Z bounce=1", SMALL, 0);
    const Vec stroke = vec_scale((Vec){4, 6}, 1 / sqrtf(52));
    play_throw(play, (Vec){50, 45}, (Vec){60, 0});
    play_seconds(play, 0.5);
    const Vec wanted = vec_sub(vec_scale(stroke, 2 * 60 * stroke.x), (Vec){60, 0});
    EXPECT_NEAR(vec_degrees(particle_velocity(play->particles, 0)), vec_degrees(wanted), 6);
}

TEST(water_stays_in_a_u)
{
    Play *play = play_both_ways(1, "", "text at=80,50 height=56 say=U\npool at=80,52 size=20,24");
    const int drops = play->particles->count;
    play_seconds(play, 6);
    ck_assert_int_gt(drops, 1000);
    ck_assert_int_eq(count_within(play->particles, (Box){{64, 26}, {96, 70}}), drops);
}

TEST_EACH(a_clock_is_solid_in_the_shape_of_the_time, 2)
{
    Play *play = play_both_ways(each, "", "text at=80,45 height=26 say=23:59");
    const size_t bytes = (size_t)lattice_size(&play->world->bitmap.lattice) * sizeof(Texel);
    Texel *wanted = memcpy(NEW(char, bytes), play->world->bitmap.texels, bytes);

    play = play_both_ways(each, "", "clock at=80,45");
    ck_assert(memcmp(wanted, play->world->bitmap.texels, bytes) != 0);
    setenv("TZ", "UTC", 1);
    tzset();
    player_set_time(&play->player, 24 * 3600 - 1);
    play_ticks(play, 1);
    ck_assert(memcmp(wanted, play->world->bitmap.texels, bytes) == 0);
    free(wanted);
}

/* Only what has changed is redrawn, in the bitmap and in the picture: it must come to the same. */
TEST_EACH(piecemeal_redrawing_matches_a_fresh_start, 4)
{
    Play *play =
        play_text("stage gravity=0\nbumper at=40,40\ntext at=90,50 say=Ag\ndrain at=60,40\n"
                  "dye at=70,60\nbumper at=100,20 size=8,8\nwell at=30,60\nfountain at=9,9 rate=0",
                  each % 2 ? SMALL : LARGE, 0);
    Rng rng = {(uint64_t)each};
    for (int edit = 0; edit < 40; edit++) {
        Object *object = &play->scene.objects[rng_below(&rng, play->scene.count)];
        object->at = (Vec){rng_between(&rng, -10, 170), rng_between(&rng, -5, 95)};
        object->angle = object->kind == KIND_WELL ? 0 : rng_between(&rng, -180, 180);
        play->player.setup.held = edit % 2;
        player_scene_changed(&play->player);
        play_ticks(play, 3);
        player_render(&play->player);
    }
    play_seconds(play, 2);
    player_render(&play->player);

    Canvas canvas = {0};
    canvas_resize(&canvas, play->player.canvas.width, play->player.canvas.height);
    Engine *fresh = engine_create(MODE_FOUNTAINS, &play->player.setup);
    fresh->class->draw(fresh, &canvas, LENS_PICTURE);
    const World *world = &((Fountains *)fresh)->world;
    for (int i = 0; i < lattice_size(&world->bitmap.lattice); i++)
        EXPECT(world->bitmap.texels[i] == play->world->bitmap.texels[i], "texel %d differs", i);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        EXPECT(canvas.pixels[i] == play->player.canvas.pixels[i], "pixel %d differs", i);
    for (int i = 0; i < lattice_size(&world->wells.lattice); i++)
        EXPECT_NEAR(world->wells.pull_x[i], play->world->wells.pull_x[i], 0.1);
    engine_destroy(fresh);
    canvas_free(&canvas);
}
