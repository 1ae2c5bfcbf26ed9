/* The benchmark's parts. Each prints a block of the table. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdio.h>

#include "app/player.h"
#include "base/alloc.h"
#include "term/painter.h"

#define LARGE ((Size){200, 50})

/* In this process. */
void bench_frames(void);
void bench_painters(void);
void bench_balls(void);
void bench_dragging(void);

/* With the real program. */
void bench_peers(void);
void bench_links(void);
void bench_water(void);
void bench_files(void);

/* Running the real program, or a peer. Commands are for sh. */
typedef struct {
    const char *command;
    Size size;
    double rate, round_trip; /* of the link: bytes a second or 0, and seconds */
    bool mute;               /* the terminal answers nothing */
    double warm_up, seconds;
    bool is_peer; /* so its frames are told apart by the pauses between them */
} Trial;

/* Times are in seconds. */
typedef struct {
    double frames, cpu, bytes; /* a second, after the warm-up */
    double mebibytes;          /* at its peak */
    double first_frame, key_lag, quit_lag;
} Findings;

Findings trial_run(Trial trial);

/* The CPU seconds that a command takes without a terminal: the least of three runs. */
PRINTF_LIKE(1) double trial_cpu(const char *format, ...);

#endif
