/* Long runs on a small canvas. SOAK_MINUTES=1440 makes each a day of simulated time. */
#include <malloc.h>

#include "app/tour.h"
#include "scene/gallery.h"
#include "support/play.h"
#include "support/test.h"

#define TINY ((Size){32, 9})

enum { DROPS = 500, TICKS_A_MINUTE = 60 * TICKS_PER_SECOND };

static size_t memory_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void expect_lively(Play *play, long minute)
{
    const double lit = play_lit(play);
    const double change = play_change(play, 0.5);
    const bool flooded = play->player.mode == MODE_WATER && lit > 0.9;
    EXPECT(lit > 0.03 && !flooded && change > 0.03, "at minute %ld, %g is lit and %g changes",
           minute, lit, change);
}

TEST(the_screensaver_stays_lively_in_flat_memory)
{
    Play *play = play_text("", TINY, DROPS);
    const size_t at_first = memory_in_use();
    Tour tour;
    tour_start(&tour, &play->player, false);
    for (long tick = 0; tick < test_length("SOAK_MINUTES", 5) * TICKS_A_MINUTE; tick++) {
        tour_tick(&tour, &play->player);
        play_ticks(play, 1);
        if (tour.tick == TOUR_STOP_TICKS / 2)
            expect_lively(play, tick / TICKS_A_MINUTE);
        if (tour.tick == 1) /* one scene needs more than another, but none needs much */
            EXPECT_BETWEEN(memory_in_use(), 0, at_first + (2 << 20));
    }
    tour_free(&tour);
}

TEST_EACH(one_scene_neither_dries_up_nor_floods, 2)
{
    Scene scene = gallery_scene(0);
    scene.stage.mode = (Mode)each;
    Play *play = play_scene(scene, TINY, each == MODE_WATER ? DROPS : 0);
    play_seconds(play, 60);
    const size_t memory = memory_in_use();
    const int particles = play->particles->count;
    for (long minute = 1; minute < test_length("SOAK_MINUTES", 3); minute++) {
        play_ticks(play, TICKS_A_MINUTE);
        expect_lively(play, minute);
        EXPECT_NEAR((double)play->particles->count / particles, 1, 0.2);
        EXPECT_BETWEEN(memory_in_use(), 0, memory + 4096);
    }
}

TEST_EACH(the_spirals_turn_as_evenly_after_a_day, 2)
{
    Play *play = play_text(each ? "stage mode=ants" : "stage mode=spiral", TINY, 0);
    const double at_first = play_change(play, 4.0 / TICKS_PER_SECOND);
    play_ticks(play, 24L * 60 * TICKS_A_MINUTE);
    for (int i = 0; i < 30; i++)
        EXPECT_NEAR(play_change(play, 4.0 / TICKS_PER_SECOND) / at_first, 1, 0.5);
}

TEST(a_paddle_turns_as_evenly_after_a_year)
{
    Play *play = play_text("bumper at=80,45 spin=100", TINY, 0);
    play->world->ticks = 365L * 24 * 60 * TICKS_A_MINUTE;
    play_ticks(play, 1);
    for (int tick = 0; tick < 300; tick++) {
        play_ticks(play, 1);
        EXPECT_NEAR(play->world->bodies[0].turning * 180 / PI, 100, 0.1);
    }
}
