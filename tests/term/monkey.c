/* Random keys, drags, resizes and suspensions. MONKEY_STEPS sets how many. */
#include <signal.h>

#include "base/rng.h"
#include "rig.h"
#include "ui/history.h"

/* No q, and nothing that could name a file outside the test's folder. */
static const char *const KEYS[] = {
    "m",       "w",          "s",          "a",          "t",
    "n",       "1",          "4",          "7",          " ",
    ".",       "+",          "-",          "-",          "r",
    "h",       "v",          "?",          "f",          "b",
    "i",       "c",          "d",          "e",          "e",
    "x",       "u",          "u",          "o",          "y",
    "é",       "0",          ",",          "\t",         "\t",
    "\t",      "\r",         "\r",         "\177",       "\022",
    "\023",    "\014",       "\025",       "\033[A",     "\033[B",
    "\033[C",  "\033[D",     "\033[1;2A",  "\033[1;2C",  "\033[Z",
    "\033[6~", "\033\033[I", "\033\033[I", "\033\033[I", "\033[200~pasted\033[201~"};

static Spot random_spot(Rng *rng)
{
    const Size size = rng_below(rng, 4) ? rig.display.size : (Size){13, 10};
    const int column = rng_below(rng, size.columns + 2);
    return (Spot){column, rng_below(rng, size.rows + 2)};
}

static void step(Rng *rng)
{
    static const int BUTTONS[] = {0, 0, 2, 32, 32, 64, 65};
    const int choice = rng_below(rng, 200);
    const Spot spot = random_spot(rng);
    if (choice < 130) {
        rig_type(KEYS[rng_below(rng, COUNT(KEYS))]);
    } else if (choice < 160) {
        rig_drag(spot, random_spot(rng));
    } else if (choice < 196) {
        rig_mouse(BUTTONS[choice % COUNT(BUTTONS)], spot, choice % 5 == 0);
    } else if (choice < 199) {
        const int columns = 1 + rng_below(rng, 160);
        rig_resize((Size){columns, 1 + rng_below(rng, 50)});
    } else {
        rig_type("\032");
        UNTIL(rig.stopped || rig.ended);
        rig.stopped = false;
        kill(rig.job, SIGCONT);
        UNTIL(rig.display.alternate || rig.ended);
    }
}

TEST(a_monkey_cannot_break_it_and_all_can_be_undone)
{
    const long steps = test_length("MONKEY_STEPS", 900);
    Rng rng = {(uint64_t)test_length("MONKEY_SEED", 1)};
    write_file("first.scene", "# first\nfountain at=50,5\npool at=80,10\nbumper at=90,50");
    const char *first = run("termfounts -p first.scene").out;
    rig_play("- <first.scene --particles=2000 2>errors");
    for (long i = 0; i < steps && !rig.ended; i++) {
        step(&rng);
        rig_pump();
        buffer_clear(&rig.received);
    }
    ck_assert_str_eq(read_file("errors"), "");

    rig_resize((Size){80, 24});
    for (int i = 0; i < 3; i++)
        rig_escape();
    rig_type(repeat("u", HISTORY_DEPTH + 1));
    UNTIL(rig_shows("nothing to undo"));
    rig_type("\023");
    UNTIL(rig_shows("saved ") || rig_shows("Save as") || rig_shows("Replace it?"));
    rig_type(rig_shows("Save as") ? "last\r" : rig_shows("Replace it?") ? "y" : "");
    UNTIL(rig_shows("saved "));
    const char *name = strstr(rig_text(), "saved ") + strlen("saved ");
    const char *last = read_file(format("%.*s", (int)(strstr(name, " \n") - name), name));
    if (steps < HISTORY_DEPTH) /* or the start has been forgotten */
        ck_assert_str_eq(strstr(last, "\nfountain "), strstr(first, "\nfountain "));
    rig_quit();
    ck_assert(!strstr(read_file("errors"), "Sanitizer"));
}
