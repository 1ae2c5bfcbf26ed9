/* The pacer, against a model of a link whose buffer never fills. */
#include "term/pacer.h"

#include <math.h>

#include "support/test.h"

typedef struct {
    double rate, round_trip; /* bytes a second, and seconds */
    double frame_bytes, cap;
    bool mute;
} Model;

typedef struct {
    double frames, bytes; /* a second */
    double worst_lag;
} Result;

static Result simulate(Model model)
{
    enum { SECONDS = 20, FPS = 60, SLICES = 20 };
    static double answers[SECONDS * FPS + 1]; /* when each comes */
    int asked = 0;
    int answered = 0;
    double link_free = 0;
    Pacer pacer = pacer_new(model.cap, FPS);
    Result result = {0};
    for (int slice = 0, last_frame = -1; slice < SECONDS * FPS * SLICES; slice++) {
        const double now = (double)slice / (FPS * SLICES);
        for (; !model.mute && answered < asked && answers[answered] <= now; answered++)
            pacer_answered(&pacer, now);
        if (slice / SLICES == last_frame || now < pacer_ready_at(&pacer))
            continue;
        last_frame = slice / SLICES;

        /* The program opens with a few questions, before any frame. */
        const double bytes = slice ? fmin(model.frame_bytes, (double)pacer_budget(&pacer)) : 60;
        const bool ask = pacer_should_ask(&pacer);
        pacer_sent(&pacer, (size_t)bytes, ask, now);
        link_free = fmax(link_free, now) + bytes / model.rate;
        if (ask)
            answers[asked++] = link_free + model.round_trip;
        result.frames += 1.0 / SECONDS;
        result.bytes += bytes / SECONDS;
        result.worst_lag = fmax(result.worst_lag, link_free + model.round_trip - now);
    }
    return result;
}

TEST_EACH(a_slow_link_is_kept_busy_but_never_far_behind, 3)
{
    const Result result = simulate((Model){100e3, 0.05, 3000 * pow(5, each)});
    EXPECT_BETWEEN(result.worst_lag, 0, 0.35);
    EXPECT_BETWEEN(result.bytes, 80e3, 102e3);
}

TEST(a_long_fast_link_gets_every_frame)
{
    const Result result = simulate((Model){50e6, 0.15, 30000});
    EXPECT_BETWEEN(result.frames, 55, 60.1);
    EXPECT_BETWEEN(result.bytes / result.frames, 29000, 30001);
}

TEST(a_terminal_that_never_answers_gets_a_budget)
{
    const Result result = simulate((Model){50e6, 0, 30000, .mute = true});
    EXPECT_BETWEEN(result.frames, 20, 60);
    EXPECT_BETWEEN(result.bytes, 100e3, 210e3);
}

TEST(a_cap_is_kept)
{
    EXPECT_NEAR(simulate((Model){50e6, 0.001, 30000, .cap = 50e3}).bytes, 50e3, 1e3);
}
