/* A command on a pseudo-terminal, run as a shell would run a job, with a person's hands on it. */
#ifndef TERM_RIG_H
#define TERM_RIG_H

#include <sys/types.h>
#include <termios.h>

#include "display.h"
#include "link.h"
#include "scene/scene.h"
#include "support/files.h"
#include "support/test.h"

/* Inks that the tests' scenes use. */
enum { RED = 196, SPIRAL_BLUE = 81, ANT_ORANGE = 208 };

typedef struct {
    Size size;               /* 80x24 if zero */
    bool mute;               /* the terminal answers nothing */
    double rate, round_trip; /* of the link: bytes a second or 0, and seconds */
} Wiring;

typedef struct {
    Wiring wiring;
    int master, slave;
    struct termios first_modes;
    pid_t job;
    int reports; /* of the job's wait statuses */
    bool stopped, ended;
    int status;   /* as a shell gives it */
    bool stalled; /* nothing is read from the pseudo-terminal */
    Link down, up;
    Display display;
    Buffer received; /* by the terminal; a test may clear it */
} Rig;

/* One at a time. */
extern Rig rig;

/* `command` is for sh, which should exec the program if signals are to reach it. */
void rig_start(Wiring wiring, const char *command);

/* Starts the program on a plain terminal, and waits for its first frame. */
void rig_play(const char *arguments);

/* Lets a moment pass, in which bytes move. */
void rig_pump(void);

#define UNTIL(condition)                                                                           \
    for (const double deadline = rig_now() + 30; !(condition); rig_pump())                         \
    EXPECT(rig_now() < deadline, "never: %s; the screen is\n%.2500s", #condition, rig_text())

double rig_now(void);
const char *rig_text(void);
bool rig_shows(const char *text);
int rig_count(Ink ink);
int rig_frames(void);

/* The number after a name such as "ticks=", in what --stats printed. */
long rig_figure(const char *name);

/* Waits for that many more frames. */
void rig_watch(int frames);

/* Waits until the program has handled all that was sent before. */
void rig_settle(void);

void rig_type(const char *bytes);
void rig_escape(void);

/* `button` is as on the wire. */
void rig_mouse(int button, Spot spot, bool release);
void rig_drag(Spot from, Spot to);
void rig_resize(Size size);

/* The terminal goes away. */
void rig_hang_up(void);

/* Waits for the job to end and its last bytes to arrive, and gives its status. */
int rig_wait(void);
void rig_expect_restored(void);

/* Presses q, and expects a clean exit. */
void rig_quit(void);

/* The text of the newest copy of unsaved work, or "". */
const char *rig_kept(void);

#endif
