#include "term/screen.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"

#undef columns /* one of term.h's macros */

enum { INKS = INK_DEFAULT + 1, LONGEST_NAME = 100 };

static struct {
    SCREEN *curses;
    FILE *stream; /* ncurses writes here... */
    int terminal; /* which is usually this, */
    int catcher;  /* but this while it draws */
    uint16_t *pairs;
    int pair_count;
} screen;

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

typedef enum { ENTRY_MISSING, ENTRY_DUMB, ENTRY_GOOD } Entry;

static Entry look_up(const char *name, Abilities *abilities)
{
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK)
        return status == 1 ? ENTRY_DUMB : ENTRY_MISSING; /* 1 is a printer */
    const char *address = capability("cup");
    const Entry entry = address[0] ? ENTRY_GOOD : ENTRY_DUMB;
    abilities->colors = tigetnum("colors");
    abilities->ansi = strstr(address, "\033[%i%p1%d;%p2%dH") == address;
    abilities->modern = abilities->ansi && capability("kmous")[0] && !starts_with(name, "linux");
    /* screen's blanker, which has no window, would be ended by an answer as if by a key. */
    abilities->may_ask = abilities->ansi && !(getenv("STY") && !getenv("WINDOW"));
    del_curterm(cur_term);
    return entry;
}

bool screen_choose(const char *term, char *name, size_t size, Abilities *abilities, Error *error)
{
    if (!term || !term[0])
        return fail(error, "TERM is not set; try TERM=xterm, or --output=FILE.png");

    /*
     * Every xterm has had 256 colours for decades, whatever its entry says. A direct-colour entry
     * numbers its colours otherwise, but the terminal has the 256 too.
     */
    const char *direct = strstr(term, "-direct");
    char richer[LONGEST_NAME];
    snprintf(richer, sizeof richer, "%.*s-256color", direct ? (int)(direct - term) : 64, term);
    const bool upgrade = direct || strcmp(term, "xterm") == 0;
    const bool multiplexer = starts_with(term, "screen") || starts_with(term, "tmux");
    const char *const candidates[] = {upgrade ? richer : term, direct ? "xterm-256color" : term,
                                      multiplexer ? "screen-256color" : "xterm-256color", "xterm",
                                      "vt100"};
    for (int i = 0; i < COUNT(candidates); i++) {
        const Entry entry = look_up(candidates[i], abilities);
        if (entry == ENTRY_DUMB)
            return fail(error,
                        "a '%s' terminal cannot move its cursor; try TERM=xterm, or "
                        "--output=FILE.png",
                        term);
        if (entry == ENTRY_GOOD) {
            snprintf(name, size, "%s", candidates[i]);
            return true;
        }
    }
    return fail(error, "terminfo describes neither '%s' nor xterm; is it installed?", term);
}

/* ncurses believes these over the terminal, so they must be right. */
static void export_size(Size size)
{
    char number[16];
    snprintf(number, sizeof number, "%d", size.columns);
    setenv("COLUMNS", number, 1);
    snprintf(number, sizeof number, "%d", size.rows);
    setenv("LINES", number, 1);
}

static void catch_output(int (*action)(void), Buffer *out)
{
    dup2(screen.catcher, fileno(screen.stream));
    action();
    fflush(screen.stream);
    dup2(screen.terminal, fileno(screen.stream));

    const size_t length = (size_t)lseek(screen.catcher, 0, SEEK_CUR);
    char *end = buffer_reserve(out, length);
    const ssize_t got = pread(screen.catcher, end, length, 0);
    buffer_commit(out, end + (got > 0 ? got : 0));
    lseek(screen.catcher, 0, SEEK_SET);
}

static int refresh_screen(void)
{
    return refresh();
}

static void set_modes(void)
{
    cbreak();
    noecho();
    nonl();
    struct termios modes;
    if (tcgetattr(screen.terminal, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP); /* Ctrl-S saves, rather than freezing the screen */
    modes.c_oflag &= ~(tcflag_t)OPOST;           /* which the kernel does a byte at a time */
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    modes.c_lflag |= NOFLSH; /* Ctrl-C must not cut a sequence in half */
    tcsetattr(screen.terminal, TCSANOW, &modes);
    def_prog_mode();
}

bool screen_open(const char *name, int output, Size size, Error *error)
{
    screen.terminal = output;
    screen.catcher = memfd_create(PACKAGE, MFD_CLOEXEC);
    screen.stream = screen.catcher < 0 ? NULL : fdopen(fcntl(output, F_DUPFD_CLOEXEC, 3), "w");
    if (!screen.stream)
        return fail(error, "cannot set the terminal up: %s", strerror(errno));
    export_size(size);
    screen.curses = newterm(name, screen.stream, stdin);
    if (!screen.curses)
        return fail(error, "ncurses cannot start on a '%s' terminal", name);

    screen.pairs = NEW(uint16_t, INKS * INKS);
    screen.pair_count = 1;
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    typeahead(-1);
    leaveok(stdscr, TRUE);
    set_modes();
    curs_set(0);
    refresh();

    /* Until it has left and come back once, ncurses makes a write for every cursor move. */
    Buffer unsent = {0};
    catch_output(endwin, &unsent);
    catch_output(refresh_screen, &unsent);
    buffer_free(&unsent);
    return true;
}

void screen_close(void)
{
    delscreen(screen.curses);
    fclose(screen.stream);
    close(screen.catcher);
    free(screen.pairs);
}

void screen_resize(Size size)
{
    export_size(size);
    resize_term(size.rows, size.columns);
}

void screen_reset_modes(void)
{
    reset_prog_mode();
}

void screen_enter(Size size)
{
    def_shell_mode(); /* they may have been changed meanwhile */
    reset_prog_mode();
    screen_resize(size);
    erase();
    refresh();
}

void screen_refresh(Buffer *out)
{
    catch_output(refresh_screen, out);
}

void screen_leave(Buffer *out)
{
    catch_output(endwin, out);
}

void screen_restore_modes(void)
{
    reset_shell_mode();
}

static void add_capability(const char *name, Buffer *out)
{
    const char *sequence = capability(name);
    buffer_add(out, sequence, strcspn(sequence, "$")); /* without any padding */
}

void screen_reset_pen(Buffer *out)
{
    add_capability("sgr0", out);
}

void screen_emergency_exit(Buffer *out)
{
    screen_reset_pen(out);
    add_capability("cnorm", out);
    add_capability("rmcup", out);
}

int screen_pair(Ink fore, Ink back)
{
    if (fore >= INKS || back >= INKS || (fore == INK_DEFAULT && back == INK_DEFAULT))
        return 0;
    uint16_t *pair = &screen.pairs[fore * INKS + back];
    if (!*pair && screen.pair_count < mini(COLOR_PAIRS, UINT16_MAX) &&
        init_extended_pair(screen.pair_count, fore == INK_DEFAULT ? -1 : (int)fore,
                           back == INK_DEFAULT ? -1 : (int)back) == OK)
        *pair = (uint16_t)screen.pair_count++;
    return *pair;
}
