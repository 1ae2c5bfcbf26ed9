/* The live loop: wait, handle, simulate, paint. */
#ifndef APP_LIVE_H
#define APP_LIVE_H

#include "app/start.h"

/* Takes over what `start` holds. `fatal` is set to a signal that the program should die of, or 0.
 */
Status live_run(const Options *options, Start *start, Stats *stats, int *fatal, Error *error);

#endif
