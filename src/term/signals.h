/* Signals, read like input so that they are handled between frames and never inside one. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include "base/buffer.h"

/* Call it before ncurses starts. Gives a descriptor to poll. */
int signals_open(void);

/* The next that is waiting, or 0. */
int signals_take(int descriptor);

/* On a crash, `reset` is written and the terminal's present modes are put back. */
void signals_guard(int terminal);
void signals_set_reset(const char *reset);

/* Lets a signal do what it would have done: stop the program until it is continued, or end it. */
void signals_obey(int number);

#endif
