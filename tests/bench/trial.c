/* A terminal that reads everything, shows nothing, and times the program on it. */
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../term/link.h"
#include "bench.h"
#include "term/wire.h"

enum { CARRIED_BYTES = 16 };

static const double PEER_PAUSE = 0.003; /* seconds of silence that end a peer's frame */
static const double PATIENCE = 15;

typedef struct {
    Trial trial;
    pid_t process;
    int master;
    bool closed;
    Link down, up;
    Buffer recent; /* the last packet, after the end of the one before */
    double last_byte_at;
    long frames, bytes;
} Watch;

static Watch watch;

/* How many times some text ends in the last packet. */
static int arrivals(const char *text, size_t carried)
{
    int count = 0;
    const char *start = buffer_text(&watch.recent);
    for (const char *at = start; (at = strstr(at, text)); at++)
        count += at + strlen(text) > start + carried;
    return count;
}

/* True if `awaited` has come. */
static bool receive(const Buffer *packet, const char *awaited)
{
    const double now = wire_now();
    const size_t carried =
        watch.recent.length < CARRIED_BYTES ? watch.recent.length : CARRIED_BYTES;
    char tail[CARRIED_BYTES];
    memcpy(tail, buffer_text(&watch.recent) + watch.recent.length - carried, carried);
    buffer_clear(&watch.recent);
    buffer_add(&watch.recent, tail, carried);
    buffer_add(&watch.recent, packet->bytes, packet->length);

    const int questions = arrivals("\033[5n", carried);
    const bool by_pauses = watch.trial.is_peer || watch.trial.mute;
    watch.frames += by_pauses ? now - watch.last_byte_at > PEER_PAUSE : questions;
    watch.bytes += (long)packet->length;
    watch.last_byte_at = now;
    static const char DARK[] = "\033]11;rgb:00/00/00\a";
    if (!watch.trial.mute && arrivals("\033]11;?", carried))
        link_send(&watch.up, DARK, strlen(DARK), now);
    for (int i = 0; i < questions && !watch.trial.mute; i++)
        link_send(&watch.up, "\033[0n", 4, now);
    return awaited && arrivals(awaited, carried);
}

/* Until some text comes, the time is up, or the program has ended. Gives the time that took. */
static double pump(double seconds, const char *awaited)
{
    const double start = wire_now();
    for (bool come = false;
         !come && wire_now() < start + seconds && !(watch.closed && !watch.down.count);) {
        char bytes[1 << 16];
        struct pollfd output = {!watch.closed && link_has_room(&watch.down) ? watch.master : -1,
                                POLLIN};
        if (poll(&output, 1, watch.down.count + watch.up.count ? 1 : 20) > 0) {
            const ssize_t length =
                read(watch.master, bytes, watch.trial.rate > 0 ? PACKET_BYTES : sizeof bytes);
            watch.closed = length <= 0;
            if (length > 0)
                link_send(&watch.down, bytes, (size_t)length, wire_now());
        }
        for (const Buffer *packet = NULL; (packet = link_receive(&watch.down, wire_now()));)
            come |= receive(packet, awaited);
        for (const Buffer *packet = NULL; (packet = link_receive(&watch.up, wire_now()));)
            watch.closed |= write(watch.master, packet->bytes, packet->length) < 0;
    }
    return wire_now() - start;
}

static double cpu_used(void)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(watch.process, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static double peak_mebibytes(void)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", watch.process);
    FILE *status = fopen(line, "re");
    double kibibytes = 0;
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            kibibytes = strtod(line + strlen("VmHWM:"), NULL);
    if (status)
        fclose(status);
    return kibibytes / 1024;
}

static void start(Trial trial)
{
    const struct winsize window = {(unsigned short)trial.size.rows,
                                   (unsigned short)trial.size.columns};
    watch.trial = trial;
    watch.closed = false;
    watch.down.count = watch.up.count = 0;
    watch.down.waiting = watch.up.waiting = 0;
    watch.down.free_at = 0;
    watch.down.rate = trial.rate;
    watch.down.delay = watch.up.delay = trial.round_trip / 2;
    watch.process = forkpty(&watch.master, NULL, NULL, &window);
    if (watch.process < 0)
        abort();
    if (watch.process == 0) {
        char command[256];
        snprintf(command, sizeof command, "exec %s", trial.command);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(EXIT_FAILURE);
    }
}

Findings trial_run(Trial trial)
{
    Findings found = {0};
    start(trial);
    if (!trial.is_peer) /* the tools are painted in the same write as the first picture */
        found.first_frame = pump(PATIENCE, "q quits");
    pump(trial.warm_up, NULL);

    const double cpu_before = cpu_used();
    watch.frames = watch.bytes = 0;
    const double seconds = pump(trial.seconds, NULL);
    found.cpu = (cpu_used() - cpu_before) / seconds;
    found.frames = (double)watch.frames / seconds;
    found.bytes = (double)watch.bytes / seconds;
    found.mebibytes = peak_mebibytes();

    if (!trial.is_peer) {
        link_send(&watch.up, "o", 1, wire_now());
        found.key_lag = pump(PATIENCE, "Open");
        link_send(&watch.up, "q", 1, wire_now());
        found.quit_lag = pump(PATIENCE, NULL);
    }
    kill(watch.process, SIGKILL);
    waitpid(watch.process, NULL, 0);
    close(watch.master);
    return found;
}

static double children_cpu(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

double trial_cpu(const char *format, ...)
{
    char command[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    double least = HUGE_VAL;
    for (int run = 0; run < 3; run++) {
        const double before = children_cpu();
        if (system(command) != 0)
            return (double)NAN;
        least = fmin(least, children_cpu() - before);
    }
    return least;
}
