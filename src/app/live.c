#include "app/live.h"

#include "app/session.h"
#include "term/terminal.h"

enum { USUAL_FPS = 60, SCREENSAVER_FPS = 30, FEWEST_BEATS = 20 };

/* Seconds. */
static const double LONGEST_WORK = 0.04; /* between looks at the input; a slow machine runs slow */
static const double LONGEST_LAG = 0.25;  /* that is caught up; more was a stop, and is skipped */

/* Time moves in beats of a frame, or of part of one, so that every frame gets its share of ticks.
 */
typedef struct {
    Session *session;
    Terminal *terminal;
    double beat;  /* seconds */
    double frame; /* seconds */
    double next_beat, next_frame;
    double ticks_owed;
    long last_tick;
    bool dirty; /* the screen is behind */
    long frames;
    int fatal;
} Loop;

static void simulate(Loop *loop, double now)
{
    Session *session = loop->session;
    if (session->paused || now < loop->next_beat)
        return;
    const double seconds = (floor((now - loop->next_beat) / loop->beat) + 1) * loop->beat;
    loop->next_beat += seconds;
    loop->ticks_owed += (seconds > LONGEST_LAG ? loop->beat : seconds) * TICKS_PER_SECOND *
                        player_speed(&session->player, session->speed);
    loop->dirty |= session->ui.message_seconds > 0;
    ui_wait(&session->ui, seconds);
    player_set_time(&session->player, time(NULL));

    while (loop->ticks_owed > 0.999 && session->player.ticks < loop->last_tick) {
        session_tick(session);
        loop->dirty = true;
        if (--loop->ticks_owed > 0.999 && terminal_now() > now + LONGEST_WORK)
            loop->ticks_owed = 0;
    }
}

static double paint_time(const Loop *loop)
{
    return loop->dirty ? fmax(loop->next_frame, terminal_ready_at(loop->terminal)) : HUGE_VAL;
}

static void paint(Loop *loop, double now)
{
    Session *session = loop->session;
    if (now < paint_time(loop))
        return;
    if (session->wants_repaint)
        terminal_forget_screen(loop->terminal);
    session->wants_repaint = false;
    session_render(session);
    loop->dirty = !terminal_paint(loop->terminal, &session->player.cells);
    loop->frames++;
    /* On a beat, so that the next frame has fresh ticks to show. */
    loop->next_frame = loop->frame + (session->paused ? now : loop->next_beat - loop->beat) - 1e-6;
}

static void hear(Loop *loop, News news)
{
    Session *session = loop->session;
    const bool was_paused = session->paused;
    if (news.type == NEWS_EVENT) {
        session_handle(session, news.event, terminal_now());
    } else if (news.type == NEWS_END || (news.type == NEWS_SUSPEND && session->screensaver)) {
        session->ended = true;
        loop->fatal = news.signal;
    } else if (news.type == NEWS_SUSPEND) {
        desk_watch(&session->desk, &session->ui, HUGE_VAL);
        terminal_suspend(loop->terminal);
    }
    if (news.type == NEWS_SCREEN || news.type == NEWS_SUSPEND)
        session_set_screen(session, terminal_size(loop->terminal), terminal_look(loop->terminal));
    if (was_paused || news.type == NEWS_SUSPEND)
        loop->next_beat = terminal_now();
    loop->dirty |= news.type != NEWS_NONE;
}

static void run(Loop *loop)
{
    Session *session = loop->session;
    loop->next_beat = terminal_now();
    while (!session->ended && session->player.ticks < loop->last_tick) {
        const double now = terminal_now();
        simulate(loop, now);
        paint(loop, terminal_now());
        if (now >= session->desk.keep_at) {
            desk_watch(&session->desk, &session->ui, now);
            loop->dirty |= session->desk.keeping_failed;
        }
        double deadline = fmin(paint_time(loop), session->desk.keep_at);
        deadline = session->paused ? deadline : fmin(deadline + 2e-6, loop->next_beat);

        /* All that is waiting is handled before more work, however far behind that work is. */
        News news = terminal_wait(loop->terminal, deadline);
        for (const double until = terminal_now() + LONGEST_WORK; news.type != NEWS_NONE;) {
            hear(loop, news);
            if (session->ended || terminal_now() > until)
                break;
            news = terminal_wait(loop->terminal, 0);
        }
    }
}

Status live_run(const Options *options, Start *start, Stats *stats, int *fatal, Error *error)
{
    const double fps = options->fps != UNSET  ? options->fps
                       : options->screensaver ? SCREENSAVER_FPS
                                              : USUAL_FPS;
    const TerminalSettings settings = {options->wishes, !options->no_mouse && !options->screensaver,
                                       options->bandwidth * 1000, fps};
    Terminal *terminal = terminal_open(settings, error);
    if (!terminal)
        return STATUS_FAILED;

    Loop loop = {
        .session = session_create(options, start, terminal_size(terminal), terminal_look(terminal)),
        .terminal = terminal,
        .frame = 1 / fps,
        .beat = 1 / fps / ceil(FEWEST_BEATS / fps),
        .last_tick = start_ticks(options, 1e15),
        .dirty = true,
    };
    run(&loop);

    /* The work is made safe first: leaving may have to wait on a dead link. */
    session_keep_work(loop.session);
    const Player *player = &loop.session->player;
    *stats =
        (Stats){loop.frames, player->ticks, player_particles(player), terminal_close(terminal)};
    *fatal = loop.fatal;
    session_destroy(loop.session);
    return STATUS_OK;
}
