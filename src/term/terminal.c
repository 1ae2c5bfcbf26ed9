#include "term/terminal.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "term/pacer.h"
#include "term/signals.h"
#include "term/wire.h"

/* Presses, then drags too, then the encoding that works past column 223: the order matters. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1006l\033[?1002l\033[?1000l";
static const char PASTE_ON[] = "\033[?2004h", PASTE_OFF[] = "\033[?2004l";
static const char SYNC_ON[] = "\033[?2026h", SYNC_OFF[] = "\033[?2026l";
static const char ASK_STATUS[] = "\033[5n", ASK_ATTRIBUTES[] = "\033[c";

/* Seconds. */
static const double REPLY_PATIENCE = 0.35; /* with a terminal that has never answered */
static const double LEAVING_PATIENCE = 1.5;
static const double LONGEST_NAP = 0.017;
static const double STALL = 1.5; /* without an answer, after which one may have been lost */

/* tmux answers at once, however slow the link beyond it is. */
static const double HIDDEN_LINK_RATE = 250000;

struct Terminal {
    Wire wire;
    int signals;
    bool mouse;
    Abilities abilities;
    Size size;
    Probe probe;
    double probe_deadline;
    Parser parser;
    int inputs_taken; /* of those that the parser has found */
    Pacer pacer;
    double nudged; /* when a stalled terminal was last asked something else */
    Painter painter;
};

double terminal_now(void)
{
    return wire_now();
}

Size terminal_size(const Terminal *terminal)
{
    return terminal->size;
}

Look terminal_look(const Terminal *terminal)
{
    return terminal->probe.look;
}

void terminal_forget_screen(Terminal *terminal)
{
    terminal->painter.stale = true;
}

/* Sends all that was added to the outbox after its first `start` bytes, with a question. */
static void send(Terminal *terminal, size_t start)
{
    Buffer *out = &terminal->wire.outbox;
    const bool ask = terminal->abilities.may_ask && pacer_should_ask(&terminal->pacer);
    if (ask)
        buffer_add_text(out, ASK_STATUS);
    pacer_sent(&terminal->pacer, out->length - start, ask, wire_now());
    wire_flush(&terminal->wire);
}

static void add_modes_off(const Terminal *terminal, Buffer *out)
{
    if (terminal->probe.can_sync)
        buffer_add_text(out, SYNC_OFF);
    if (terminal->mouse)
        buffer_add_text(out, MOUSE_OFF);
    if (terminal->abilities.modern)
        buffer_add_text(out, PASTE_OFF);
    if (terminal->abilities.ansi) /* the pen, and the scrolling region that ncurses sets */
        buffer_add_text(out, "\033[0m\033[r");
}

static void modes_on(Terminal *terminal)
{
    Buffer reset = {0};
    buffer_add_text(&reset, "\030"); /* cancels a half-written sequence */
    if (terminal->abilities.modern)
        buffer_add_text(&reset, SYNC_OFF);
    add_modes_off(terminal, &reset);
    screen_emergency_exit(&reset);
    signals_set_reset(buffer_text(&reset));
    buffer_free(&reset);

    if (terminal->mouse)
        buffer_add_text(&terminal->wire.outbox, MOUSE_ON);
    if (terminal->abilities.modern && terminal->abilities.may_ask) /* a blanker cannot undo it */
        buffer_add_text(&terminal->wire.outbox, PASTE_ON);
    terminal_forget_screen(terminal);
}

Terminal *terminal_open(TerminalSettings settings, Error *error)
{
    Terminal *terminal = NEW(Terminal, 1);
    char name[128];
    if (!wire_open(&terminal->wire, error) ||
        !screen_choose(getenv("TERM"), name, sizeof name, &terminal->abilities, error)) {
        free(terminal);
        return NULL;
    }
    terminal->signals = signals_open();
    signals_guard(terminal->wire.output);
    terminal->size = wire_size(&terminal->wire);
    if (!screen_open(name, terminal->wire.output, terminal->size, error)) {
        free(terminal);
        return NULL;
    }

    const bool link_hidden = getenv("TMUX") && (getenv("SSH_CONNECTION") || getenv("SSH_TTY"));
    const double cap =
        settings.bandwidth == 0 && link_hidden ? HIDDEN_LINK_RATE : settings.bandwidth;
    terminal->pacer = pacer_new(cap, settings.frame_rate);
    terminal->mouse = settings.mouse && terminal->abilities.modern;
    terminal->probe = probe_guess(settings.wishes, terminal->abilities);
    terminal->probe_deadline = wire_now() + REPLY_PATIENCE;
    terminal->painter = painter_new(terminal->probe.painter);
    modes_on(terminal);
    probe_ask(&terminal->probe, terminal->abilities, &terminal->wire.outbox);
    send(terminal, 0);
    return terminal;
}

/* The next thing that the terminal has sent, if a whole one has come. */
static const Input *next_input(Terminal *terminal, double now)
{
    Parser *parser = &terminal->parser;
    Wire *wire = &terminal->wire;
    while (terminal->inputs_taken == parser->found_count && wire->next < wire->received) {
        parser_feed(parser, wire->inbox[wire->next++], now);
        terminal->inputs_taken = 0;
    }
    return terminal->inputs_taken < parser->found_count ? &parser->found[terminal->inputs_taken++]
                                                        : NULL;
}

/* True if the look has changed. */
static bool hear(Terminal *terminal, const Input *reply, double now)
{
    if (reply->type == INPUT_STATUS) {
        pacer_answered(&terminal->pacer, now);
        return probe_give_up(&terminal->probe); /* replies come in order, and this was asked last */
    }
    if (reply->type == INPUT_ATTRIBUTES && terminal->nudged > terminal->pacer.heard)
        pacer_forget(&terminal->pacer);
    return probe_hear(&terminal->probe, reply);
}

/* Sends what is left, and reads every reply that is owed, so that none lands at the prompt. */
static void drain(Terminal *terminal, double deadline)
{
    Wire *wire = &terminal->wire;
    while (!wire->gone && (wire->outbox.length > 0 || terminal->pacer.count > 0) &&
           wire_now() < deadline) {
        wire_wait(wire, -1, deadline);
        for (const Input *input = NULL; (input = next_input(terminal, wire_now()));)
            hear(terminal, input, wire_now());
    }
    pacer_forget(&terminal->pacer);
}

static void leave(Terminal *terminal)
{
    Wire *wire = &terminal->wire;
    const size_t start = wire->outbox.length;
    add_modes_off(terminal, &wire->outbox);
    screen_leave(&wire->outbox);
    send(terminal, start);
    drain(terminal,
          wire_now() + (terminal->pacer.answered ? LEAVING_PATIENCE + 2 * terminal->pacer.best_trip
                                                 : 2 * REPLY_PATIENCE));
    tcflush(wire->input, TCIFLUSH);
    screen_restore_modes();
    signals_set_reset("");
}

size_t terminal_close(Terminal *terminal)
{
    leave(terminal);
    const size_t total = terminal->wire.total;
    screen_close();
    painter_free(&terminal->painter);
    wire_close(&terminal->wire);
    close(terminal->signals);
    free(terminal);
    return total;
}

static void enter(Terminal *terminal)
{
    terminal->size = wire_size(&terminal->wire);
    screen_enter(terminal->size);
    modes_on(terminal);
    wire_flush(&terminal->wire);
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    signals_obey(SIGTSTP);
    /* Continued in the background, it stops again here until the terminal is its own. */
    tcdrain(terminal->wire.output);
    enter(terminal);
}

void terminal_die(int signal)
{
    signals_obey(signal);
}

static News take_signal(Terminal *terminal)
{
    const int number = signals_take(terminal->signals);
    switch (number) {
    case 0:
        return (News){NEWS_NONE};
    case SIGTSTP:
        return (News){NEWS_SUSPEND};
    case SIGCONT: /* after SIGSTOP, the shell may have changed the modes */
        screen_reset_modes();
        modes_on(terminal);
        /* fall through */
    case SIGWINCH:
        terminal->size = wire_size(&terminal->wire);
        screen_resize(terminal->size);
        terminal_forget_screen(terminal);
        return (News){NEWS_SCREEN};
    default:
        return (News){NEWS_END, .signal = number == SIGINT ? 0 : number};
    }
}

static News take_input(Terminal *terminal, double now)
{
    for (const Input *input = NULL; (input = next_input(terminal, now));) {
        if (input->type == INPUT_EVENT)
            return (News){NEWS_EVENT, input->event};
        if (hear(terminal, input, now)) {
            /* Wide or undecoded characters may have landed anywhere. */
            terminal->painter.stale |= input->type == INPUT_POSITION;
            return (News){NEWS_SCREEN};
        }
    }
    return (News){NEWS_NONE};
}

/* When to wonder whether the answer that frames are waiting on was lost. */
static double stall_deadline(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->pacer;
    if (!isinf(pacer_ready_at(pacer)) || terminal->wire.outbox.length > 0)
        return HUGE_VAL;
    const double since =
        fmax(fmax(pacer->heard, pacer->flights[pacer->first].sent), terminal->nudged);
    return since + STALL + 2 * pacer->best_trip;
}

static News take_timeout(Terminal *terminal, double now)
{
    if (now >= parser_deadline(&terminal->parser)) {
        parser_wait(&terminal->parser, now);
        terminal->inputs_taken = 0;
        return take_input(terminal, now);
    }
    if (now >= stall_deadline(terminal)) { /* if this is answered first, it was */
        terminal->nudged = now;
        buffer_add_text(&terminal->wire.outbox, ASK_ATTRIBUTES);
    }
    if (now >= terminal->probe_deadline) {
        terminal->probe_deadline = HUGE_VAL;
        if (probe_give_up(&terminal->probe))
            return (News){NEWS_SCREEN};
    }
    return (News){NEWS_NONE};
}

News terminal_wait(Terminal *terminal, double deadline)
{
    const bool was_blocked = isinf(terminal_ready_at(terminal));
    News news = take_input(terminal, wire_now());
    /* Nothing that comes could show before the next frame, and waking for it costs CPU. */
    if (news.type == NEWS_NONE && !was_blocked && deadline < wire_now() + LONGEST_NAP)
        wire_sleep(deadline);
    while (news.type == NEWS_NONE && (!was_blocked || isinf(terminal_ready_at(terminal)))) {
        const double own = fmin(fmin(parser_deadline(&terminal->parser), stall_deadline(terminal)),
                                terminal->probe_deadline);
        if (wire_wait(&terminal->wire, terminal->signals, fmin(deadline, own)))
            news = take_signal(terminal);
        const double now = wire_now();
        if (news.type == NEWS_NONE)
            news = terminal->wire.gone ? (News){NEWS_END} : take_input(terminal, now);
        if (news.type == NEWS_NONE)
            news = take_timeout(terminal, now);
        if (now >= deadline)
            break;
    }
    return news;
}

double terminal_ready_at(const Terminal *terminal)
{
    return terminal->wire.outbox.length > 0 ? HUGE_VAL : pacer_ready_at(&terminal->pacer);
}

bool terminal_paint(Terminal *terminal, const Cells *cells)
{
    Buffer *out = &terminal->wire.outbox;
    if (terminal->probe.can_sync)
        buffer_add_text(out, SYNC_ON);
    const size_t empty = out->length;
    const bool complete =
        painter_paint(&terminal->painter, cells, pacer_budget(&terminal->pacer), out);
    if (out->length == empty) {
        buffer_clear(out);
        return complete;
    }
    if (terminal->probe.can_sync)
        buffer_add_text(out, SYNC_OFF);
    send(terminal, 0);
    return complete;
}
