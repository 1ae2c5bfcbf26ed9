/* --output: runs as fast as it can, with no terminal, and writes a file. */
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "app/start.h"

enum { MAX_GIF_SECONDS = 3600 };

Status headless_run(const Options *options, const Scene *scene, Stats *stats, Error *error);

#endif
