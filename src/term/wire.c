#include "term/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_WRITE_MICROSECONDS = 30000 };

double wire_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool wire_open(Wire *wire, Error *error)
{
    *wire = (Wire){.input = STDIN_FILENO, .output = STDOUT_FILENO};
    if (!isatty(wire->output))
        return fail(error, "standard output is not a terminal; --output=FILE writes a picture");
    if (!isatty(wire->input)) {
        const bool readable = (fcntl(wire->output, F_GETFL) & O_ACCMODE) == O_RDWR;
        wire->input = readable ? wire->output : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    }
    return wire->input >= 0 || fail(error, "there is no terminal to read keys from");
}

void wire_close(Wire *wire)
{
    buffer_free(&wire->outbox);
}

Size wire_size(const Wire *wire)
{
    struct winsize size = {0};
    ioctl(wire->output, TIOCGWINSZ, &size);
    return (Size){size.ws_col ? mini(size.ws_col, MAX_COLUMNS) : 80,
                  size.ws_row ? mini(size.ws_row, MAX_ROWS) : 24};
}

/* O_NONBLOCK would be shared with the shell, so an alarm cuts a stuck write short instead. */
static void set_alarm(long microseconds)
{
    const struct itimerval timer = {{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

void wire_flush(Wire *wire)
{
    if (wire->outbox.length == 0)
        return;
    set_alarm(LONGEST_WRITE_MICROSECONDS);
    const ssize_t written =
        write(wire->output, wire->outbox.bytes + wire->sent, wire->outbox.length - wire->sent);
    wire->gone |= written < 0 && errno != EINTR && errno != EAGAIN;
    set_alarm(0);

    if (written > 0) {
        wire->sent += (size_t)written;
        wire->total += (size_t)written;
    }
    if (wire->sent == wire->outbox.length || wire->gone) {
        buffer_clear(&wire->outbox);
        wire->sent = 0;
    }
}

static void receive(Wire *wire)
{
    const ssize_t count = read(wire->input, wire->inbox, sizeof wire->inbox);
    wire->gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    wire->next = 0;
    wire->received = maxi((int)count, 0);
}

static struct timespec span_of(double seconds)
{
    return (struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
}

void wire_sleep(double until)
{
    const double seconds = until - wire_now();
    if (seconds > 0)
        nanosleep((struct timespec[]){span_of(seconds)}, NULL);
}

bool wire_wait(Wire *wire, int other, double deadline)
{
    enum { INPUT, OUTPUT, OTHER, WATCHED };
    struct pollfd watched[WATCHED] = {
        [INPUT] = {wire->input, POLLIN, 0},
        [OUTPUT] = {wire->output, wire->outbox.length ? POLLOUT : 0, 0},
        [OTHER] = {other, POLLIN, 0},
    };
    const struct timespec timeout = span_of(isinf(deadline) ? 0 : fmax(deadline - wire_now(), 0));
    if (ppoll(watched, WATCHED, isinf(deadline) ? NULL : &timeout, NULL) <= 0)
        return false;

    if ((watched[INPUT].revents | watched[OUTPUT].revents) & (POLLHUP | POLLERR | POLLNVAL))
        wire->gone = true;
    else if (watched[INPUT].revents & POLLIN && wire->next == wire->received)
        receive(wire);
    if (watched[OUTPUT].revents & POLLOUT)
        wire_flush(wire);
    return watched[OTHER].revents & POLLIN;
}
