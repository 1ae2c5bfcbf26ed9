/* The terminal's two descriptors: bytes out without ever being stuck, bytes in, and its size. */
#ifndef TERM_WIRE_H
#define TERM_WIRE_H

#include "base/buffer.h"
#include "gfx/canvas.h"

typedef struct {
    int input, output;
    Buffer outbox;
    size_t sent;  /* of the outbox */
    size_t total; /* ever sent */
    bool gone;    /* the terminal has hung up */
    unsigned char inbox[4096];
    int next, received; /* in the inbox */
} Wire;

/* Seconds, from a clock that only goes forward. */
double wire_now(void);

/* Standard output must be a terminal. Standard input need not be. */
bool wire_open(Wire *wire, Error *error);
void wire_close(Wire *wire);
Size wire_size(const Wire *wire);

/* Sends as much of the outbox as the terminal takes promptly. */
void wire_flush(Wire *wire);

/* Deaf to everything meanwhile. */
void wire_sleep(double until);

/*
 * Waits until `deadline` for input, which fills the inbox if it is empty, or for room to flush.
 * True if `other`, which may be -1, has become readable.
 */
bool wire_wait(Wire *wire, int other, double deadline);

#endif
