#include "term/signals.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"

static const int READ_SIGNALS[] = {SIGINT,  SIGQUIT, SIGTERM, SIGHUP,  SIGPIPE, SIGUSR1,
                                   SIGUSR2, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH};
static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

enum { QUIET_MILLISECONDS = 100, MOST_DRAINING_READS = 10 };

static struct {
    int terminal;
    struct termios modes;
    char reset[256];
    struct sigaction earlier[NSIG]; /* a sanitizer's, perhaps */
    char stack[1 << 16];            /* in case the crash is the stack's own */
} rescue;

static void do_nothing(int number)
{
    (void)number;
}

static void handle(int number, void (*handler)(int), int flags, struct sigaction *earlier)
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigaction(number, &action, earlier);
}

int signals_open(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT(READ_SIGNALS); i++) {
        struct sigaction earlier;
        sigaction(READ_SIGNALS[i], NULL, &earlier);
        if (READ_SIGNALS[i] == SIGHUP && earlier.sa_handler == SIG_IGN)
            continue; /* as nohup asks */
        sigaddset(&set, READ_SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &set, NULL);
    /* ncurses leaves alone a signal that has a handler. */
    for (int i = 0; i < COUNT(READ_SIGNALS); i++)
        if (sigismember(&set, READ_SIGNALS[i]))
            handle(READ_SIGNALS[i], do_nothing, 0, NULL);
    handle(SIGALRM, do_nothing, 0, NULL); /* it only interrupts a write that is stuck */
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

int signals_take(int descriptor)
{
    struct signalfd_siginfo info;
    return read(descriptor, &info, sizeof info) == sizeof info ? (int)info.ssi_signo : 0;
}

static void on_crash(int number)
{
    alarm(1);
    if (rescue.reset[0] && write(rescue.terminal, rescue.reset, strlen(rescue.reset)) > 0) {
        /* Replies that are on their way must not land at the prompt. */
        struct pollfd input = {rescue.terminal, POLLIN, 0};
        for (int i = 0; i < MOST_DRAINING_READS && poll(&input, 1, QUIET_MILLISECONDS) > 0; i++)
            tcflush(rescue.terminal, TCIFLUSH);
    }
    if (rescue.reset[0])
        tcsetattr(rescue.terminal, TCSANOW, &rescue.modes);
    alarm(0);
    sigaction(number, &rescue.earlier[number], NULL);
    raise(number);
}

void signals_guard(int terminal)
{
    const stack_t stack = {.ss_sp = rescue.stack, .ss_size = sizeof rescue.stack};
    rescue.terminal = terminal;
    tcgetattr(terminal, &rescue.modes);
    sigaltstack(&stack, NULL);
    for (int i = 0; i < COUNT(CRASH_SIGNALS); i++)
        handle(CRASH_SIGNALS[i], on_crash, SA_ONSTACK, &rescue.earlier[CRASH_SIGNALS[i]]);
}

void signals_set_reset(const char *reset)
{
    snprintf(rescue.reset, sizeof rescue.reset, "%s", reset);
}

void signals_obey(int number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    handle(number, SIG_DFL, 0, NULL);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    sigprocmask(SIG_BLOCK, &set, NULL);
    handle(number, do_nothing, 0, NULL);
}
