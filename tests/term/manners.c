/* Starting on any terminal, and leaving it as it was found. */
#include <signal.h>

#include "rig.h"

static const char *sent(void)
{
    return buffer_text(&rig.received);
}

/* Over a link, so that replies are still on their way when it ends. */
static void start_far_away(const char *command)
{
    rig_start((Wiring){.round_trip = 0.04}, command);
    rig_watch(5);
    ck_assert(rig.display.alternate && rig.display.cursor_hidden);
    ck_assert_int_eq(rig.display.mouse, VTERM_PROP_MOUSE_DRAG);
}

static const struct {
    const char *keys;
    int signal, status;
} ENDINGS[] = {
    {"q", 0, 0},
    {"\003", 0, 0},
    {"\034", 0, 128 + SIGQUIT},
    {"", SIGTERM, 128 + SIGTERM},
    {"", SIGHUP, 128 + SIGHUP},
    {"", SIGPIPE, 128 + SIGPIPE},
    {"", SIGABRT, 128 + SIGABRT},
    {"", SIGSEGV, 128 + SIGSEGV},
};

TEST_EACH(every_ending_restores_the_terminal, COUNT(ENDINGS))
{
    start_far_away("ASAN_OPTIONS=handle_segv=0 exec termfounts");
    rig_type(ENDINGS[each].keys);
    kill(rig.job, ENDINGS[each].signal);
    ck_assert_int_eq(rig_wait(), ENDINGS[each].status);
    rig_expect_restored();
    EXPECT_CONTAINS(sent(), "\033[?2004l");
}

TEST_EACH(ctrl_z_suspends_cleanly_and_it_resumes, 2)
{
    start_far_away(each ? "exec termfounts --painter=curses" : "exec termfounts");
    rig_type("\032");
    UNTIL(rig.stopped);
    rig_expect_restored();
    rig_resize((Size){100, 30});
    kill(rig.job, SIGCONT);
    UNTIL(rig_shows("fountain") && display_cell(&rig.display, (Spot){0, 29}).back == RED);
    ck_assert(rig.display.alternate && rig.display.cursor_hidden && rig.display.mouse);
    rig_quit();
}

TEST(it_takes_the_terminal_back_after_sigstop)
{
    rig_play("");
    kill(rig.job, SIGSTOP);
    UNTIL(rig.stopped);
    tcsetattr(rig.slave, TCSANOW, &rig.first_modes); /* as a shell does */
    display_write(&rig.display, "\033[2J", 4);
    kill(rig.job, SIGCONT);
    UNTIL(rig_shows("sprinkler"));
    rig_quit();
}

/* The stop is short enough that any other delay of its length would be made up. */
TEST(time_does_not_jump_over_a_suspension)
{
    write_file("a.scene", "stage\nfountain at=80,5 rate=20");
    rig_start((Wiring){0}, "exec termfounts a.scene --speed=20 --stats");
    rig_watch(2);
    const double stopped_at = rig_now();
    rig_type("\032");
    UNTIL(rig.stopped && rig_now() > stopped_at + 0.2);
    const int frames = rig_frames();
    rig_type(" ");
    kill(rig.job, SIGCONT);
    UNTIL(rig_shows("paused"));
    rig_quit();
    EXPECT_BETWEEN(rig_figure("ticks="), 1, 20 * (frames + 8));
}

TEST(it_exits_when_the_terminal_goes_even_with_sighup_ignored)
{
    start_far_away("trap '' HUP; exec termfounts");
    rig_hang_up();
    ck_assert_int_eq(rig_wait(), 0);
}

TEST(it_can_be_ended_while_the_terminal_is_stuck)
{
    rig_start((Wiring){{200, 50}, .mute = true}, "exec termfounts -M spiral --bandwidth=100000");
    rig.stalled = true;
    UNTIL(strstr(read_file(format("/proc/%d/status", rig.job)), "State:\tS") &&
          count_files(format("/proc/%d/fd/*", rig.job)) > 5);
    kill(rig.job, SIGTERM);
    UNTIL(rig.ended);
    ck_assert_int_eq(rig.status, 128 + SIGTERM);
}

/* As screen's blanker it asks nothing, so no wait for an answer reads the keys for it. */
TEST(keys_that_follow_q_do_not_reach_the_shell)
{
    rig_start((Wiring){0}, "STY=1 exec termfounts");
    UNTIL(rig_shows("q quits"));
    rig_type(format("q%s", repeat("z", 6000)));
    rig_wait();
    rig_expect_restored();
    ck_assert_int_eq(rig_frames(), 0);
}

TEST(help_and_errors_never_touch_the_terminal)
{
    static const char *const COMMANDS[][2] = {
        {"termfounts --help", "Usage"},
        {"termfounts --nonsense", "unknown option"},
        {"echo nonsense | termfounts -", "standard input:1: "},
        {"TERM=dumb termfounts", "cannot move its cursor; try TERM=xterm"},
        {"unset TERM; termfounts", "TERM is not set"},
        {"termfounts | cat", "--output"},
    };
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        rig_start((Wiring){0}, COMMANDS[i][0]);
        rig_wait();
        EXPECT_CONTAINS(sent(), COMMANDS[i][1]);
        ck_assert(!strchr(sent(), '\033'));
        rig_expect_restored();
    }
}

static const struct {
    const char *environment, *options;
    const char *wanted, *unwanted; /* among the bytes sent */
} TERMINALS[] = {
    {"TERM=xterm", "", "38;5;", "\033]4;"},
    {"TERM=xterm-kitty", "", "38;5;", "\033]4;"},
    {"TERM=foot", "", "▀", "\033]4;"},
    {"TERM=xterm-direct", "", "38;5;", "38:2"},
    {"TERM=tmux-256color", "", "38;5;", "\033]4;"},
    {"TERM=screen", "", "\033[41m", "38;5;"},
    {"TERM=linux", "", "\033[41m", "\033]11"},
    {"TERM=vt100", "", "▀", "\033[41m"},
    {"LANG=xx_YY.UTF-8", "", "▀", "§§"},
    {"LANG=de_DE.ISO-8859-1", "", "38;5;", "\xe2"},
    {"NO_COLOR=1", "", "redora", "38;5;"},
    {"", "--glyphs=ascii", "38;5;", "\xe2"},
    {"", "--colors=truecolor", "38;2;", "48;5;"},
    {"", "--colors=16", "101", "38;5;"},
    {"", "--background=#005f00", "48;5;22", "\033]11"},
    {"", "--background=keep", "▀", "48;5;232m  "},
};

TEST_EACH(it_works_with_what_each_terminal_has, COUNT(TERMINALS))
{
    rig_start((Wiring){0}, format("%s exec termfounts --speed=10 %s", TERMINALS[each].environment,
                                  TERMINALS[each].options));
    UNTIL(rig_shows("fountain") &&
          (strstr(sent(), TERMINALS[each].wanted) || rig_shows(TERMINALS[each].wanted)));
    rig_watch(3);
    rig_quit();
    EXPECT(!strstr(sent(), TERMINALS[each].unwanted), "it sent %s", TERMINALS[each].unwanted);
}

TEST(a_terminal_that_is_not_utf8_gets_ascii)
{
    rig_start((Wiring){0}, "exec termfounts -M spiral");
    vterm_set_utf8(rig.display.terminal, 0);
    vterm_screen_reset(rig.display.screen, 1);
    UNTIL(rig_shows("@@"));
    buffer_clear(&rig.received);
    rig_watch(3);
    ck_assert(!strchr(sent(), '\xe2'));
    rig_quit();
}

TEST(without_colour_the_selected_markers_differ_in_shape)
{
    write_file("a.scene", "bumper at=80,20\nbumper at=80,60");
    rig_play("a.scene --colors=none");
    rig_type("\t");
    UNTIL(strstr(strstr(rig_text(), "sprinkler"), "X") && rig_shows("O") && rig_shows("+"));
    rig_quit();
}

TEST_EACH(a_dark_theme_keeps_its_background_and_a_light_one_is_covered, 2)
{
    write_file("a.scene", "stage");
    rig_start((Wiring){.mute = true}, "exec termfounts a.scene");
    UNTIL(rig_shows("fountain") && strstr(sent(), "\033]11;?")); /* drawn before any reply */
    rig_type(each ? "\033]11;rgb:ffff/ffff/ffff\033\\\033[0n" : "\033]11;rgb:00/2b/36\a\033[0n");
    rig.wiring.mute = false;
    rig_settle();
    ck_assert_uint_eq(display_cell(&rig.display, (Spot){50, 10}).back, each ? 232 : INK_DEFAULT);
}

TEST(frames_are_synchronised_only_where_the_terminal_can)
{
    rig_play("");
    rig_watch(3);
    ck_assert(!strstr(sent(), "\033[?2026h"));
    rig_type("\033[?2026;2$y");
    UNTIL(count_of(sent(), "\033[?2026l\033[5n\033[?2026h") > 2);
    rig_quit();
}

TEST(ctrl_l_repaints)
{
    rig_play("");
    display_write(&rig.display, "\033[2J", 4);
    rig_type("\014");
    UNTIL(rig_shows("sprinkler"));
    rig_quit();
}

TEST_EACH(it_follows_a_storm_of_resizes_despite_stale_variables, 2)
{
    static const Size SIZES[] = {{1, 1}, {300, 2}, {2, 90}, {25, 7}, {1000, 300}, {3, 3}};
    rig_start((Wiring){0},
              format("LINES=10 COLUMNS=30 exec termfounts --painter=%s", each ? "curses" : "fast"));
    UNTIL(display_cell(&rig.display, (Spot){0, 23}).back == RED);
    for (int i = 0; i < 3 * COUNT(SIZES); i++) {
        rig_resize(SIZES[i % COUNT(SIZES)]);
        rig_pump();
    }
    rig_resize((Size){1, 1});
    rig_watch(1);
    rig_resize((Size){120, 40});
    UNTIL(display_cell(&rig.display, (Spot){0, 39}).back == RED && rig_shows("sprinkler"));
    rig_quit();
}

TEST(a_window_past_the_limit_is_used_in_part)
{
    write_file("a.scene", "stage");
    rig_start((Wiring){{1100, 320}}, "exec termfounts a.scene --background=keep");
    UNTIL(display_cell(&rig.display, (Spot){0, MAX_ROWS - 1}).back == RED);
    rig_quit();
}
