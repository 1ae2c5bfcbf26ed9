/* Playing, with the mouse and the keys. */
#include "rig.h"
#include "scene/gallery.h"
#include "support/play.h"

enum { RIGHT_BUTTON = 2, WHEEL_UP = 64 };

/* One unit to a pixel, at 80x24. */
static void play_on_bare_stage(const char *objects)
{
    write_file("a.scene", format("stage size=80,48\n%s", objects));
    rig_play("a.scene");
}

static Object kept_object(int index)
{
    Scene scene = scene_from(rig_kept());
    ck_assert(index < scene.count);
    const Object object = scene.objects[index];
    scene_free(&scene);
    return object;
}

TEST(a_fountain_is_pulled_out_aimed_and_recoloured)
{
    play_on_bare_stage("");
    rig_drag((Spot){6, 0}, (Spot){40, 20});
    UNTIL(strstr(rig_kept(), "fountain at=40.5,7 angle=75"));
    UNTIL(rig_shows("+") && rig_count(39) > 5);

    rig_drag((Spot){43, 15}, (Spot){47, 20});
    UNTIL(strstr(rig_kept(), "angle=0 speed=50"));

    ck_assert_int_lt(rig_count(RED), 9);
    rig_drag((Spot){40, 20}, (Spot){1, 23});
    UNTIL(strstr(rig_kept(), "color=red") && rig_count(RED) > 9);
    ck_assert(vec_equal(kept_object(0).at, (Vec){40.5F, 7}));
    rig_quit();
}

TEST(the_stream_follows_while_the_button_is_still_down)
{
    play_on_bare_stage("fountain at=20.5,7 speed=70 color=green");
    rig_mouse(0, (Spot){20, 20}, false);
    rig_mouse(32, (Spot){60, 20}, false);
    UNTIL(display_cell(&rig.display, (Spot){60, 17}).back !=
          display_cell(&rig.display, (Spot){70, 17}).back);
    UNTIL(display_cell(&rig.display, (Spot){20, 17}).back ==
          display_cell(&rig.display, (Spot){70, 17}).back);
    rig_quit();
    EXPECT_CONTAINS(rig_kept(), "at=60.5,7");
}

TEST(a_bumper_is_dragged_turned_and_deleted_at_column_250)
{
    write_file("a.scene", "stage size=300,60\nbumper at=250.5,29");
    rig_start((Wiring){{300, 30}}, "exec termfounts a.scene");
    UNTIL(display_cell(&rig.display, (Spot){250, 15}).glyph == '+');
    rig_drag((Spot){250, 15}, (Spot){270, 10});
    rig_mouse(WHEEL_UP, (Spot){270, 10}, false);
    UNTIL(strstr(rig_kept(), "at=270.5,39 size=30,3 angle=5"));
    rig_mouse(RIGHT_BUTTON, (Spot){270, 10}, false);
    rig_mouse(RIGHT_BUTTON, (Spot){270, 10}, true);
    UNTIL(!strstr(rig_kept(), "bumper"));
    ck_assert(!rig_shows("blending"));
    rig_quit();
}

TEST(the_old_mouse_encoding_drags_too)
{
    play_on_bare_stage("well at=76.5,27");
    rig_type("\033[M m+\033[M@Q+\033[M#Q+");
    UNTIL(strstr(rig_kept(), "well at=48.5,27"));
    ck_assert(!rig_shows("blending"));
    rig_quit();
}

TEST(keys_change_the_engine_and_a_lone_esc_comes_back)
{
    play_on_bare_stage("fountain at=30,2 angle=60 speed=70 color=red\n"
                       "fountain at=50,2 angle=120 speed=70 color=green");
    const int yellow_swatch = rig_count(226);
    rig_type("m");
    UNTIL(rig_shows("blending on") && rig_count(226) > yellow_swatch + 4);
    rig_type("S");
    UNTIL(!rig_shows("fountain") && rig_count(SPIRAL_BLUE) > 10);
    rig_type("a");
    UNTIL(rig_count(ANT_ORANGE) > 40);
    rig_type("t");
    UNTIL(rig_shows("click to split") && rig_count(ANT_ORANGE) < 20);
    rig_type("x");
    UNTIL(rig_shows("Esc goes back to the scene"));
    rig_type("\033");
    UNTIL(rig_shows("bumper") && rig_count(226) > yellow_swatch + 4);
    rig_type("\033");
    UNTIL(rig_shows("? for help, q to quit"));
    rig_quit();
    ck_assert_str_eq(rig_kept(), "");
}

TEST(water_fills_the_pools_and_has_three_lenses)
{
    play_on_bare_stage("pool at=40,10 size=80,20 color=green");
    rig_type("\t"); /* until it is filled, only its outline shows */
    UNTIL(rig_shows(". . . . . . . ."));
    rig_escape();
    rig_type("w");
    UNTIL(display_cell(&rig.display, (Spot){60, 20}).back !=
          display_cell(&rig.display, (Spot){60, 5}).back);
    rig_type("v");
    UNTIL(rig_shows("collision bitmap"));
    rig_type("v");
    UNTIL(rig_shows("density"));
    rig_type("v");
    UNTIL(rig_shows("gradient"));
    rig_escape();
    UNTIL(!rig_shows("gradient"));
    rig_escape();
    UNTIL(display_cell(&rig.display, (Spot){60, 20}).back ==
          display_cell(&rig.display, (Spot){60, 5}).back);
    rig_quit();
}

TEST(esc_in_a_water_scene_goes_back_to_its_water)
{
    rig_play("dam");
    rig_type("s");
    rig_escape();
    UNTIL(rig_shows(" water \n"));
    rig_quit();
}

TEST(time_is_paused_stepped_and_paced)
{
    rig_play("--stats");
    rig_type("++");
    UNTIL(rig_shows("speed 2"));
    rig_type("--- ");
    UNTIL(rig_shows("speed 0.707  paused"));
    rig_type("rh");
    UNTIL(!rig_shows("fountain") && !rig_shows("paused"));
    rig_quit();
    UNTIL(rig_shows(" particles=0 "));

    rig_play("--stats");
    rig_type(" r......");
    rig_quit();
    ck_assert(rig_shows(" particles=") && !rig_shows(" particles=0 "));
}

TEST(duration_ends_it_after_exactly_so_many_ticks)
{
    rig_start((Wiring){0}, "exec termfounts --duration=2 --speed=10 --stats");
    ck_assert_int_eq(rig_wait(), 0);
    rig_expect_restored();
    EXPECT_CONTAINS(rig_text(), " ticks=120 ");
}

TEST(scenes_are_switched_by_key_and_by_menu)
{
    rig_play("");
    rig_type("n");
    UNTIL(rig_shows(format("%s: ", GALLERY[1].name)));
    rig_type("9");
    UNTIL(rig_shows(format("%s: ", GALLERY[8].name)));
    rig_type("o");
    UNTIL(rig_shows("Open a scene"));
    rig_drag((Spot){40, 7}, (Spot){40, 7});
    UNTIL(!rig_shows("Open a scene") && !rig_shows(format("%s: ", GALLERY[8].name)));
    rig_quit();
    ck_assert_int_eq(count_files("*"), 0);
}

TEST(the_hint_fades_and_an_unbound_key_brings_one_back)
{
    rig_play("");
    UNTIL(!rig_shows("q quits"));
    rig_type("z");
    UNTIL(rig_shows("? for help, q to quit"));
    rig_quit();
}

TEST(nothing_but_a_key_acts_as_a_key)
{
    play_on_bare_stage("fountain at=40,5");
    rig_type("\033[200~qfx\033[201~\033[I\033[?1;2c\033]11;qf\a\033Pqf\033\\\xe2\x96\033[?");
    rig_type("99q");
    rig_settle();
    rig_quit();
    ck_assert_str_eq(rig_kept(), "");
}

TEST_EACH(keys_and_mouse_work_with_the_scene_on_standard_input, 2)
{
    rig_start((Wiring){0}, each ? "echo '##' | termfounts --art=-" : "echo stage | termfounts -");
    UNTIL(rig_shows("q quits"));
    rig_drag((Spot){6, 3}, (Spot){40, 4});
    UNTIL(strstr(rig_kept(), "\nwell "));
    rig_quit();
}

TEST(no_mouse_leaves_the_mouse_alone)
{
    rig_play("--no-mouse");
    ck_assert(!strstr(buffer_text(&rig.received), "\033[?100"));
    rig_quit();
}

TEST(the_screensaver_ends_on_a_key_and_on_nothing_else)
{
    rig_start((Wiring){0}, "exec termfounts --screensaver --seed=1");
    rig_watch(3);
    ck_assert(!rig_shows("fountain") && !rig_shows("q quits") && !rig.display.mouse);
    rig_type("\033[I\033[O\033[?1;2c\033[1;1R");
    rig_resize((Size){60, 20});
    rig_watch(8);
    rig_type("fff\033[A");
    ck_assert_int_eq(rig_wait(), 0);
    rig_expect_restored();
    ck_assert_int_eq(count_files("*"), 0);
}

TEST(the_screensaver_draws_at_most_thirty_frames_a_second)
{
    rig_start((Wiring){0}, "exec termfounts --screensaver --duration=0.5 --stats");
    rig_wait();
    EXPECT_BETWEEN(rig_figure("frames="), 1, 18);
}

TEST(a_long_export_shows_progress_on_a_terminal)
{
    rig_start((Wiring){0}, "exec termfounts -o a.ans -d 1e6");
    UNTIL(rig_shows("%"));
    rig_type("\003");
    ck_assert_int_eq(rig_wait(), 130);
    ck_assert(!rig_shows("%") && count_files("*") == 0);
}
