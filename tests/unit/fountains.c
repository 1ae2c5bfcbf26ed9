/* Balls, held to the formulas of school mechanics. */
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

static const Size SIZES[] = {{80, 24}, {200, 50}, {12, 4}, {400, 100}};

TEST_EACH(a_throw_has_the_apex_and_range_of_a_parabola, COUNT(SIZES))
{
    const double speed = 110;
    const double gravity = 100;
    for (int degrees = 35; degrees <= 75; degrees += 20) {
        Play *play =
            play_text(format("fountain at=20,20 angle=%d speed=110 spread=0 rate=3000", degrees),
                      SIZES[each], 0);
        play_seconds(play, 3);
        float apex = 0;
        float range = 0;
        for (int i = 0; i < play->particles->count; i++) {
            apex = maxf(apex, play->particles->y[i] - 20);
            range = play->particles->y[i] >= 20 ? maxf(range, play->particles->x[i] - 20) : range;
        }
        const double angle = degrees * M_PI / 180;
        EXPECT_NEAR((double)apex / (pow(speed * sin(angle), 2) / (2 * gravity)), 1, 0.01);
        EXPECT_NEAR((double)range / (speed * speed * sin(2 * angle) / gravity), 1, 0.01);
    }
}

TEST_EACH(angle_out_equals_angle_in_on_every_face, 2)
{
    for (int tilt = 0; tilt < 180; tilt += 23) {
        Play *play =
            play_text(format("stage gravity=0\nbumper at=80,45 size=30,16 angle=%d bounce=1", tilt),
                      SIZES[each], 0);
        for (int shot = 0; shot < 4 * 11; shot++) {
            const int face = shot % 4;
            const int incidence = shot / 4 * 15 - 75;
            const Vec normal = vec_from_degrees((float)(tilt + 90 * face));
            const Vec target = vec_step((Vec){80, 45}, normal, face % 2 ? 8 : 15);
            const Vec in = vec_scale(vec_turn(normal, vec_from_degrees((float)incidence)), -90);
            const Vec wanted = vec_step(in, normal, -2 * vec_dot(in, normal));
            play->particles->count = 0;
            play_throw(play, vec_step(target, in, -0.1F), in);
            play_seconds(play, 0.2);
            EXPECT_NEAR(vec_distance(particle_velocity(play->particles, 0), wanted), 0, 0.05);
        }
    }
}

TEST_EACH(a_rebound_is_bounce_squared_times_the_drop, 4)
{
    const float bounce = 0.4F + 0.2F * (float)each;
    Play *play = play_text(format("bumper at=80,8 size=60,4 bounce=%g", (double)bounce), SMALL, 0);
    play_throw(play, (Vec){80, 80}, (Vec){0, 0});
    play_seconds(play, 1.3); /* it lands after sqrt(2 x 70 / 100) = 1.18 s */
    float height = 0;
    for (int tick = 0; tick < 80; tick++) {
        play_ticks(play, 1);
        height = maxf(height, play->particles->y[0] - 10);
    }
    /* The bitmap's surface may lie up to half a unit proud of the bumper's. */
    EXPECT_NEAR(height, bounce * bounce * 70, 0.7);
}

TEST_EACH(a_box_of_thin_bumpers_loses_none_of_many_fast_balls, 3)
{
    enum { BALLS = 100000 };
    const int tilt = 17 * each;
    Scene scene = scene_from("stage gravity=0");
    for (int side = 0; side < 4; side++) {
        Object wall = object_new(KIND_BUMPER);
        wall.at = vec_step((Vec){80, 45}, vec_from_degrees((float)(tilt + 90 * side)), 28);
        wall.size = (Vec){56, 1}; /* they meet, but barely overlap */
        wall.angle = (float)(tilt + 90 * side + 90);
        wall.bounce = 1;
        scene_add(&scene, &wall);
    }
    Play *play = play_scene(scene, SIZES[each], BALLS);
    Rng rng = {7};
    for (int i = 0; i < BALLS; i++) {
        const Vec direction = vec_from_degrees(rng_between(&rng, 0, 360));
        play_throw(play, (Vec){rng_between(&rng, 65, 95), rng_between(&rng, 30, 60)},
                   vec_scale(direction, 1000));
    }
    play_seconds(play, 0.5);

    ck_assert_int_eq(play->particles->count, BALLS);
    for (int i = 0; i < BALLS; i++) {
        const Vec offset = vec_sub(particle_at(play->particles, i), (Vec){80, 45});
        const Vec local = vec_turn(offset, vec_from_degrees((float)-tilt));
        EXPECT_BETWEEN(maxf(fabsf(local.x), fabsf(local.y)), 0, 28);
    }
}

TEST(balls_that_gain_speed_at_every_bounce_stay_in_their_box)
{
    Play *play = play_text(
        "stage gravity=0\nbumper at=20,45 size=1,90 bounce=2\nbumper at=140,45 size=1,90 bounce=2",
        SMALL, 0);
    play_throw(play, (Vec){80, 45}, (Vec){4000, 0});
    play_seconds(play, 5);
    ck_assert_int_eq(play->particles->count, 1);
    EXPECT_BETWEEN(play->particles->x[0], 20, 140);
    EXPECT_BETWEEN(fabsf(play->particles->vx[0]), 5000, 21000);
}

TEST(a_ball_started_inside_a_bumper_gets_out)
{
    Play *play = play_text("stage gravity=0\nbumper at=80,45 size=40,14 angle=30", SMALL, 0);
    const Slab bumper = {{80, 45}, vec_from_degrees(30), {20, 7}, 0};
    for (int i = 0; i < 100; i++)
        play_throw(play, (Vec){(float)(75 + i % 10), (float)(40 + (int)(i / 10))}, (Vec){0, 0});
    play_seconds(play, 0.5);
    ck_assert_int_eq(play->particles->count, 100);
    for (int i = 0; i < 100; i++)
        EXPECT_BETWEEN(slab_distance(&bumper, particle_at(play->particles, i)), 0, 5);
}

TEST(a_ball_rolls_down_a_slope_at_g_sin_theta)
{
    Play *play = play_text("bumper at=80,40 size=150,3 angle=-20 bounce=0", SMALL, 0);
    const Vec downhill = vec_from_degrees(-20);
    const Vec start = vec_step(vec_step((Vec){80, 40}, downhill, -60), vec_left(downhill), 2.2F);
    play_throw(play, start, (Vec){0, 0});
    play_seconds(play, 2);
    const float rolled = vec_dot(vec_sub(particle_at(play->particles, 0), start), downhill);
    EXPECT_NEAR(rolled / (100 * sinf(20 * PI / 180) * 2 * 2 / 2), 1, 0.05);
}

TEST(balls_at_rest_expire)
{
    Play *play = play_text("bumper at=80,10 size=60,3 bounce=0.3", SMALL, 0);
    play_throw(play, (Vec){80, 20}, (Vec){0, 0});
    play_seconds(play, 1);
    ck_assert_int_eq(play->particles->count, 1);
    play_seconds(play, 2);
    ck_assert_int_eq(play->particles->count, 0);
}

/* With a perfect bounce they never rest, so the old ones must give way. */
TEST_EACH(a_cup_never_starves_the_fountain, 2)
{
    Play *play = play_text(format("fountain at=80,50 angle=-90 speed=10 spread=40\n"
                                  "bumper at=60,40 size=90,2 angle=-62 bounce=%d\n"
                                  "bumper at=100,40 size=90,2 angle=62 bounce=%d",
                                  each, each),
                           SMALL, 1000);
    play_seconds(play, 60);
    int young = 0;
    for (int i = 0; i < play->particles->count; i++)
        young += play->particles->born[i] > 51;
    ck_assert_int_le(play->particles->count, 1000);
    ck_assert_int_gt(young, 350);
}

TEST(a_jet_is_an_even_stream_at_its_rate)
{
    Play *play = play_text("stage gravity=0\nfountain at=10,45 angle=0 speed=120 spread=0 rate=600",
                           SMALL, 0);
    play_seconds(play, 1);
    EXPECT_NEAR(play->particles->count, 600, 1);
    /* Five to a unit, where clumps would have ten in one unit and none in the next. */
    int in_unit[160] = {0};
    for (int i = 0; i < play->particles->count; i++)
        in_unit[(int)play->particles->x[i]]++;
    for (int x = 11; x < 129; x++)
        EXPECT_BETWEEN(in_unit[x], 4, 6);
}

TEST(spread_is_the_full_width_of_a_jet)
{
    Play *play = play_text("stage gravity=0\nfountain at=80,5 spread=30 rate=20000", SMALL, 0);
    play_seconds(play, 0.5);
    float widest = 0;
    for (int i = 0; i < play->particles->count; i++)
        widest = maxf(widest, fabsf(vec_degrees(particle_velocity(play->particles, i)) - 90));
    EXPECT_BETWEEN(widest, 14, 15.01);
}

TEST(fountains_share_a_small_allowance)
{
    Play *play = play_text("fountain at=40,5 color=red rate=1000\n"
                           "fountain at=120,5 color=blue rate=1000",
                           SMALL, 400);
    play_seconds(play, 10);
    int reds = 0;
    for (int i = 0; i < play->particles->count; i++)
        reds += play->particles->color[i] == 0xff0000;
    EXPECT_BETWEEN(play->particles->count, 350, 400);
    EXPECT_BETWEEN(reds, 140, 260);
}

TEST_EACH(red_and_green_leave_a_crossing_yellow_only_when_blending, 2)
{
    Play *play = play_text(format("stage gravity=0 mix=%s\n"
                                  "fountain at=50,15 angle=45 spread=2 rate=400 color=red\n"
                                  "fountain at=110,15 angle=135 spread=2 rate=400 color=green",
                                  each ? "on" : "off"),
                           SMALL, 0);
    play_seconds(play, 2);
    int beyond = 0;
    int yellow = 0;
    for (int i = 0; i < play->particles->count; i++) {
        const Rgb color = play->particles->color[i];
        EXPECT_BETWEEN(rgb_value(color), 250, 255);
        EXPECT_BETWEEN(rgb_blue(color), 0, 5);
        if (!each || play->particles->y[i] < 35)
            EXPECT(color == (play->particles->vx[i] > 0 ? 0xff0000 : 0x00ff00), "%06x", color);
        beyond += play->particles->y[i] > 60;
        yellow += play->particles->y[i] > 60 && mini(rgb_red(color), rgb_green(color)) > 170;
    }
    EXPECT_NEAR((double)yellow / beyond, each, 0.15);
}

TEST(the_hand_blows_balls_away_until_it_is_lifted)
{
    Play *play = play_text("stage gravity=0", SMALL, 0);
    const Vec pixel = view_to_pixel(&play->world->view, (Vec){80, 45});
    play_throw(play, (Vec){85, 45}, (Vec){0, 0});
    play_throw(play, (Vec){20, 45}, (Vec){0, 0});
    player_stir(&play->player, (Stir){STIR_PRESS, pixel});
    play_seconds(play, 0.2);
    EXPECT_BETWEEN(play->particles->vx[0], 20, 500);
    EXPECT_NEAR(play->particles->vx[1], 0, 0);

    player_stir(&play->player, (Stir){STIR_RELEASE, pixel});
    play_ticks(play, 2);
    ck_assert(!play->world->hand.down);
}

TEST(a_trail_fades_behind_a_ball)
{
    Play *play = play_text("stage gravity=0", LARGE, 0);
    play_throw(play, (Vec){20, 45.4F}, (Vec){60, 0});
    play_seconds(play, 1);
    const int head = rgb_value(play_pixel(play, (Vec){79.5F, 45.4F}));
    const int tail = rgb_value(play_pixel(play, (Vec){77, 45.4F}));
    ck_assert(head > tail && tail > 0);
    ck_assert_uint_eq(play_pixel(play, (Vec){60, 45.4F}), RGB_BLACK);
}

TEST(a_bumper_glows_only_where_it_is_struck)
{
    Play *play = play_text("fountain at=50,60 angle=-90 color=red\n"
                           "bumper at=80,20 size=100,4 angle=5 color=slate",
                           LARGE, 0);
    const Rgb struck_before = play_pixel(play, (Vec){50, 17.5F});
    const Rgb spared_before = play_pixel(play, (Vec){110, 22.5F});
    play_seconds(play, 1);
    ck_assert_int_gt(rgb_red(play_pixel(play, (Vec){50, 17.5F})), rgb_red(struck_before) + 80);
    ck_assert_uint_eq(play_pixel(play, (Vec){110, 22.5F}), spared_before);
}

TEST(the_bitmap_lens_gives_each_face_a_colour)
{
    static const Vec ON_FACES[] = {{80, 58}, {80, 32}, {52, 45}, {108, 45}};
    Play *play = play_text("bumper at=80,45 size=60,30", SMALL, 0);
    play->player.lens = LENS_BITMAP;
    for (int i = 0; i < COUNT(ON_FACES); i++)
        for (int j = 0; j < i; j++)
            ck_assert_uint_ne(play_pixel(play, ON_FACES[i]), play_pixel(play, ON_FACES[j]));
}
