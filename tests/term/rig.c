#include "rig.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/unsaved.h"
#include "base/file.h"
#include "term/wire.h"

Rig rig;

static void pass_on(int number)
{
    kill(-rig.job, number);
}

static void report(int descriptor, int value)
{
    if (write(descriptor, &value, sizeof value) != sizeof value)
        _exit(EXIT_FAILURE);
}

static void become_job(const char *command)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(rig.slave, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(rig.slave, descriptor);
    execl("/bin/sh", "sh", "-c", command, NULL);
    _exit(EXIT_FAILURE);
}

/* A job needs a shell above it, or Ctrl-Z would be ignored. This one reports what happens. */
static void become_shell(const char *command, int reports)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(rig.master);
    setsid();
    ioctl(rig.slave, TIOCSCTTY, 0);
    rig.job = fork();
    if (rig.job == 0)
        become_job(command);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART}, NULL);
    report(reports, rig.job);
    for (int status = 0; waitpid(rig.job, &status, WUNTRACED) == rig.job;)
        report(reports, status);
    _exit(EXIT_SUCCESS);
}

static void answer(const char *bytes, size_t length, void *unused)
{
    (void)unused;
    if (!rig.wiring.mute)
        link_send(&rig.up, bytes, length, rig_now());
}

static void set_size(Size size)
{
    const struct winsize window = {(unsigned short)size.rows, (unsigned short)size.columns};
    ioctl(rig.master, TIOCSWINSZ, &window);
}

void rig_start(Wiring wiring, const char *command)
{
    if (rig.display.terminal)
        vterm_free(rig.display.terminal);
    buffer_clear(&rig.received);
    rig.stopped = rig.ended = false;
    rig.wiring = wiring;
    rig.down.rate = wiring.rate;
    rig.down.delay = rig.up.delay = wiring.round_trip / 2;
    display_open(&rig.display, wiring.size.columns ? wiring.size : (Size){80, 24});
    vterm_output_set_callback(rig.display.terminal, answer, NULL);

    int ends[2];
    rig.master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    ck_assert(rig.master >= 0 && unlockpt(rig.master) == 0 && pipe2(ends, O_CLOEXEC) == 0);
    rig.slave = open(ptsname(rig.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    set_size(rig.display.size);
    tcgetattr(rig.slave, &rig.first_modes);
    if (fork() == 0)
        become_shell(command, ends[1]);
    close(ends[1]);
    rig.reports = ends[0];
    ck_assert(read(rig.reports, &rig.job, sizeof rig.job) == sizeof rig.job);
}

void rig_play(const char *arguments)
{
    rig_start((Wiring){0}, format("exec termfounts %s", arguments));
    UNTIL(rig_shows("q quits"));
}

static void take_report(void)
{
    int status = 0;
    EXPECT(read(rig.reports, &status, sizeof status) == sizeof status, "the shell has gone");
    rig.stopped = WIFSTOPPED(status);
    rig.ended = !rig.stopped;
    rig.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void take_output(void)
{
    char bytes[PACKET_BYTES];
    for (ssize_t length = 0; !rig.stalled && link_has_room(&rig.down) &&
                             (length = read(rig.master, bytes, sizeof bytes)) > 0;)
        link_send(&rig.down, bytes, (size_t)length, rig_now());
}

void rig_pump(void)
{
    static Buffer unsent; /* keys that the pseudo-terminal had no room for */
    struct pollfd watched[] = {{rig.ended ? -1 : rig.reports, POLLIN},
                               {rig.stalled ? -1 : rig.master, POLLIN}};
    poll(watched, COUNT(watched), rig.up.count > 0 && rig.up.delay == 0 ? 0 : 1);
    if (watched[0].revents)
        take_report();
    take_output();

    for (const Buffer *packet = NULL; (packet = link_receive(&rig.down, rig_now()));) {
        buffer_add(&rig.received, packet->bytes, packet->length);
        display_write(&rig.display, packet->bytes, packet->length);
    }
    for (const Buffer *packet = NULL; (packet = link_receive(&rig.up, rig_now()));)
        buffer_add(&unsent, packet->bytes, packet->length);
    const ssize_t sent = unsent.length ? write(rig.master, unsent.bytes, unsent.length) : 0;
    if (sent > 0) {
        memmove(unsent.bytes, unsent.bytes + sent, unsent.length - (size_t)sent);
        buffer_commit(&unsent, unsent.bytes + unsent.length - sent);
    }
}

double rig_now(void)
{
    return wire_now();
}

const char *rig_text(void)
{
    return display_text(&rig.display);
}

bool rig_shows(const char *text)
{
    return strstr(rig_text(), text) != NULL;
}

int rig_count(Ink ink)
{
    return display_count(&rig.display, ink);
}

int rig_frames(void)
{
    return count_of(buffer_text(&rig.received), "\033[5n");
}

long rig_figure(const char *name)
{
    const char *found = strstr(buffer_text(&rig.received), name);
    EXPECT(found, "there is no %s", name);
    return strtol(found + strlen(name), NULL, 10);
}

void rig_watch(int frames)
{
    const int last = rig_frames() + frames;
    UNTIL(rig_frames() >= last);
}

void rig_settle(void)
{
    rig_type("?");
    UNTIL(rig_shows("keys and mouse"));
    rig_type("?");
    UNTIL(!rig_shows("keys and mouse"));
}

void rig_type(const char *bytes)
{
    link_send(&rig.up, bytes, strlen(bytes), rig_now());
}

/* A second Esc, which begins a report that means nothing, shows at once that the first was a key.
 */
void rig_escape(void)
{
    rig_type("\033\033[I");
}

void rig_mouse(int button, Spot spot, bool release)
{
    rig_type(
        format("\033[<%d;%d;%d%c", button, spot.column + 1, spot.row + 1, release ? 'm' : 'M'));
}

void rig_drag(Spot from, Spot to)
{
    enum { LEFT = 0, MOTION = 32 };
    rig_mouse(LEFT, from, false);
    rig_mouse(MOTION, (Spot){(from.column + to.column) / 2, (from.row + to.row) / 2}, false);
    rig_mouse(MOTION, to, false);
    rig_mouse(LEFT, to, true);
}

void rig_resize(Size size)
{
    display_resize(&rig.display, size);
    set_size(size);
}

void rig_hang_up(void)
{
    close(rig.master);
    rig.master = -1;
}

int rig_wait(void)
{
    UNTIL(rig.ended && rig.down.count == 0 && rig.up.count == 0);
    return rig.status;
}

void rig_expect_restored(void)
{
    struct termios modes;
    UNTIL(rig.down.count == 0 && rig.up.count == 0);
    tcgetattr(rig.slave, &modes);
    ck_assert(modes.c_iflag == rig.first_modes.c_iflag && modes.c_oflag == rig.first_modes.c_oflag);
    ck_assert_uint_eq(modes.c_lflag, rig.first_modes.c_lflag);
    ck_assert(!rig.display.alternate && !rig.display.cursor_hidden && !rig.display.mouse);

    /* Nothing waits for the shell, not even part of a line. */
    struct termios raw = modes;
    int unread = 0;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(rig.slave, TCSANOW, &raw);
    ck_assert(poll(&(struct pollfd){rig.slave, POLLIN}, 1, 0) == 0);
    ck_assert(ioctl(rig.slave, FIONREAD, &unread) == 0 && unread == 0);
    tcsetattr(rig.slave, TCSANOW, &modes);

    display_write(&rig.display, "\033[Hx", 4);
    ck_assert(cell_equal((Cell[]){display_cell(&rig.display, (Spot){0, 0})},
                         &(Cell){INK_DEFAULT, INK_DEFAULT, 'x'}));
}

void rig_quit(void)
{
    rig_type("q");
    EXPECT(rig_wait() == 0, "status %d; the screen is\n%.2500s", rig.status, rig_text());
    rig_expect_restored();
}

const char *rig_kept(void)
{
    static Buffer text;
    Keepsakes list = unsaved_list();
    Error unused; /* it may have just been removed */
    buffer_clear(&text);
    if (list.count > 0)
        file_read(list.items[0].path, &text, &unused);
    unsaved_list_free(&list);
    return buffer_text(&text);
}
