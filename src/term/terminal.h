/* The terminal, as the application sees it: events come in, and frames go out. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/probe.h"

typedef struct {
    Wishes wishes;
    bool mouse;
    double bandwidth;  /* bytes a second, or 0 */
    double frame_rate; /* frames a second */
} TerminalSettings;

typedef enum {
    NEWS_NONE, /* the deadline has come, or there may now be room for a frame */
    NEWS_EVENT,
    NEWS_SCREEN,  /* its size or look has changed, or it needs painting again */
    NEWS_SUSPEND, /* the user asks for terminal_suspend() */
    NEWS_END,     /* a signal, or the terminal has gone */
} NewsType;

typedef struct {
    NewsType type;
    Event event;
    int signal; /* to die of, once the terminal is closed; or 0 */
} News;

typedef struct Terminal Terminal;

/* On failure the terminal has not been touched. */
Terminal *terminal_open(TerminalSettings settings, Error *error);

/* Puts everything back, and gives the bytes that were sent in all. */
size_t terminal_close(Terminal *terminal);

/* Puts everything back, stops until continued, and takes over again. */
void terminal_suspend(Terminal *terminal);
void terminal_die(int signal);

Size terminal_size(const Terminal *terminal);
Look terminal_look(const Terminal *terminal);

/* Seconds, from a clock that only goes forward. */
double terminal_now(void);

/* The deadline may be infinity. */
News terminal_wait(Terminal *terminal, double deadline);

/* When a frame may next be painted. While that is infinity, terminal_wait() ends when it changes.
 */
double terminal_ready_at(const Terminal *terminal);

/* False if the link had room for only part of it. */
bool terminal_paint(Terminal *terminal, const Cells *cells);

/* The next frame will be sent whole. */
void terminal_forget_screen(Terminal *terminal);

#endif
