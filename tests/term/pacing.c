/* Slow links. These check order and bytes in flight; the benchmark shows the times. */
#include "rig.h"

static const Wiring SLOW = {{120, 36}, .rate = 100000, .round_trip = 0.05};

/* 35 kB is 0.35 s of this link; with the round trip, a key still shows within half a second. */
TEST_EACH(little_is_ever_in_flight_on_a_slow_link, MODE_COUNT + 1)
{
    rig_start(SLOW, each < MODE_COUNT
                        ? format("exec termfounts --speed=2 --mode=%s", MODE_NAMES[each])
                        : "exec termfounts --mode=spiral --painter=curses");
    UNTIL(rig.received.length > 50000);
    rig_type(" ");
    UNTIL(rig_shows("paused"));
    rig_quit();
    EXPECT_BETWEEN(rig.down.most_waiting, 1000, 35000);
}

TEST(frames_are_skipped_but_ticks_are_not)
{
    rig_start(SLOW, "exec termfounts --mode=spiral --duration=0.8 --stats");
    ck_assert_int_eq(rig_wait(), 0);
    ck_assert_int_eq(rig_figure("ticks="), 48);
    EXPECT_BETWEEN(rig_figure("frames="), 2, 30);
}

TEST(a_long_fast_link_has_many_frames_in_flight)
{
    rig_start((Wiring){.round_trip = 0.15}, "exec termfounts");
    /* Each answer on its way back is a frame: 30 a second would be 2 or 3. */
    UNTIL(rig_frames() > 20 && rig.up.count >= 4);
    rig_quit();
}

TEST(a_terminal_that_never_answers_still_gets_frames)
{
    rig_start((Wiring){.mute = true}, "exec termfounts --mode=spiral");
    UNTIL(rig.received.length > 100000);
    EXPECT_BETWEEN(rig_frames(), 1, 8); /* it has given up asking */
    rig_quit();
}

TEST(a_lost_answer_does_not_freeze_it)
{
    rig_play("--mode=spiral");
    rig_watch(3);
    rig.wiring.mute = true;
    UNTIL(strstr(buffer_text(&rig.received), "\033[c"));
    rig.wiring.mute = false;
    rig_type("\033[?1;2c");
    rig_watch(10);
    rig_quit();
}

/* A slow machine only sends less, so this cannot fail by chance. */
TEST_EACH(a_cap_holds_when_asked_for_or_when_tmux_hides_the_link, 2)
{
    const double cap = each ? 250000 : 40000;
    const double start = rig_now();
    rig_start((Wiring){{120, 36}}, each ? "TMUX=x SSH_CONNECTION=x exec termfounts -M spiral"
                                        : "exec termfounts -M spiral --bandwidth=40");
    UNTIL((double)rig.received.length > cap / 2);
    EXPECT_BETWEEN((double)rig.received.length / cap, 0, rig_now() - start + 0.15);
    rig_quit();
}

static long wakings(void)
{
    const char *status = read_file(format("/proc/%d/status", rig.job));
    return strstr(status, "State:\tS")
               ? strtol(strstr(status, "\nvoluntary_ctxt_switches:") + 25, NULL, 10)
               : -1;
}

/* True once it has slept, and sent nothing, for many frames' time. */
static bool is_dormant(void)
{
    const long before = wakings();
    const size_t received = rig.received.length;
    for (const double until = rig_now() + 0.5;
         rig_now() < until && rig.received.length == received;)
        rig_pump();
    return before >= 0 && wakings() == before && rig.received.length == received;
}

TEST(paused_it_neither_writes_nor_wakes)
{
    rig_play("");
    rig_type(" ");
    UNTIL(rig_shows("paused") && is_dormant());
    rig_type(" ");
    rig_watch(3);
    rig_quit();
}

TEST(it_hears_q_when_it_cannot_keep_up)
{
    write_file("a.scene", "stage mode=water gravity=2000\npool at=80,45 size=160,90");
    rig_play("a.scene --particles=100000 --speed=100");
    rig_quit();
}
