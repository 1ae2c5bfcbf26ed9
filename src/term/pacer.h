/*
 * Decides when a frame may be sent, and how large. Writes succeed long after a slow link is full,
 * so each frame ends with a question, and the answers show how far behind the terminal is.
 */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_FLIGHTS = 128 };

/* Output that has not been answered yet. */
typedef struct {
    double sent;
    double bytes;
    double load; /* all that was in flight once it was sent */
} Flight;

/* Times are in seconds, and rates in bytes a second. */
typedef struct {
    double cap;        /* 0 if there is none */
    double frame_rate; /* frames a second that are wanted */
    double free_at;    /* when a capped link may send again */

    bool answered; /* ever */
    double heard;  /* when it last was */
    double best_trip;
    double window; /* the bytes that may be in flight */
    double in_flight;
    double unasked; /* bytes sent since the last question */
    Flight flights[MOST_FLIGHTS];
    int first, count;
} Pacer;

Pacer pacer_new(double cap, double frame_rate);

/* When the next frame may go; infinity if that waits on an answer. */
double pacer_ready_at(const Pacer *pacer);

/* The bytes that it should keep to. */
size_t pacer_budget(const Pacer *pacer);

/* False if the terminal has ignored enough questions already. */
bool pacer_should_ask(const Pacer *pacer);

void pacer_sent(Pacer *pacer, size_t bytes, bool asked, double now);
void pacer_answered(Pacer *pacer, double now);

/* The answers still owed will never come. */
void pacer_forget(Pacer *pacer);

#endif
