#include "term/pacer.h"

#include <math.h>

enum { FIRST_WINDOW = 12000, LEAST_WINDOW = 400, MOST_UNANSWERED = 8, SPARE_FRAMES = 3 };

static const double QUEUE_SECONDS = 0.06; /* of output allowed to wait on the link */
static const double MOST_GROWTH = 4;      /* of the window, over a load known to get through */
static const double BLIND_RATE = 200000;  /* for a terminal that never answers */
static const double SLICE_SECONDS = 0.04; /* of a capped link that one frame may take */

Pacer pacer_new(double cap, double frame_rate)
{
    return (Pacer){.cap = cap, .frame_rate = frame_rate, .window = FIRST_WINDOW};
}

static double rate_limit(const Pacer *pacer)
{
    return pacer->cap > 0 ? pacer->cap : pacer->answered ? HUGE_VAL : BLIND_RATE;
}

double pacer_ready_at(const Pacer *pacer)
{
    const double most_frames =
        fmin(pacer->best_trip * pacer->frame_rate + SPARE_FRAMES, MOST_FLIGHTS - 2);
    if (pacer->answered && pacer->count > 0 &&
        (pacer->in_flight >= pacer->window || pacer->count >= most_frames))
        return HUGE_VAL;
    return pacer->free_at;
}

size_t pacer_budget(const Pacer *pacer)
{
    const double slice = rate_limit(pacer) * fmax(SLICE_SECONDS, 1 / pacer->frame_rate);
    /* Half a window, so that the link carries one frame while the answer to another comes back. */
    return (size_t)(pacer->answered ? fmin(slice, pacer->window / 2) : slice);
}

bool pacer_should_ask(const Pacer *pacer)
{
    return pacer->count < (pacer->answered ? MOST_FLIGHTS : MOST_UNANSWERED);
}

void pacer_sent(Pacer *pacer, size_t bytes, bool asked, double now)
{
    /* Time left unused is kept for one frame, so that waiting for a tick wastes none. */
    pacer->free_at =
        fmax(pacer->free_at, now - 1 / pacer->frame_rate) + (double)bytes / rate_limit(pacer);
    pacer->unasked += (double)bytes;
    if (!asked)
        return;
    pacer->in_flight += pacer->unasked;
    pacer->flights[(pacer->first + pacer->count++) % MOST_FLIGHTS] =
        (Flight){now, pacer->unasked, pacer->in_flight};
    pacer->unasked = 0;
}

void pacer_answered(Pacer *pacer, double now)
{
    if (pacer->count == 0)
        return;
    const Flight flight = pacer->flights[pacer->first];
    const double trip = fmax(now - flight.sent, 1e-4);
    pacer->first = (pacer->first + 1) % MOST_FLIGHTS;
    pacer->count--;
    pacer->in_flight -= flight.bytes;
    pacer->best_trip = pacer->answered ? fmin(pacer->best_trip, trip) : trip;
    pacer->answered = true;
    pacer->heard = now;

    /* This load took this long, so that much would take the time allowed. */
    const double share = (pacer->best_trip + QUEUE_SECONDS) / trip;
    const double proven = flight.load * fmin(share, MOST_GROWTH);
    if (share >= 1)
        pacer->window = fmax(pacer->window, proven);
    else /* by halves, as one late answer may only be a hiccup */
        pacer->window = fmax(fmax(proven, pacer->window / 2), LEAST_WINDOW);
}

void pacer_forget(Pacer *pacer)
{
    pacer->count = 0;
    pacer->in_flight = pacer->unasked = 0;
}
