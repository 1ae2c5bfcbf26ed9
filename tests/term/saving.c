/* Nothing is lost. */
#include <signal.h>
#include <sys/stat.h>

#include "rig.h"

#define SAVE "\023"
#define REDO "\022"
#define KEPT ".local/state/termfounts/*"

TEST(a_scene_is_built_by_keyboard_saved_and_opened_again)
{
    rig_play("");
    rig_type("oe\r"); /* the empty stage */
    rig_type("f\033[D\033[1;2Acbdxit\reBye\r");
    rig_escape();
    rig_type("buu" REDO "m" SAVE "mine\r");
    UNTIL(rig_shows("saved mine.scene"));
    const char *saved = read_file("mine.scene");
    ck_assert(count_of(saved, "\nfountain ") == 1 && count_of(saved, "\nbumper ") == 1);
    EXPECT_CONTAINS(saved, "mix=on\nfountain at=78,45 ");
    EXPECT_CONTAINS(saved, "say=\"Bye\"");
    rig_quit();
    ck_assert(!rig_shows("--resume") && count_files(KEPT) == 0);

    rig_play("");
    rig_type("of\rmine\r\tx" SAVE);
    UNTIL(rig_shows("saved mine.scene"));
    ck_assert(!strstr(read_file("mine.scene"), "\nfountain ") &&
              strstr(read_file("mine.scene"), "Bye"));
    rig_quit();
}

TEST(a_scene_is_built_by_mouse_with_every_part)
{
    static const char *const KINDS_IN_TURN[] = {"fountain", "bumper", "pool", "well",
                                                "drain",    "dye",    "text", "clock"};
    write_file("a.scene", "# mine\nstage  # keep this\n");
    rig_play("a.scene");
    for (int i = 0; i < COUNT(KINDS_IN_TURN); i++)
        rig_drag((Spot){1, i}, (Spot){20 + 7 * i, 4 + 2 * i});
    UNTIL(strstr(rig_kept(), "\nclock "));
    ck_assert_str_eq(read_file("a.scene"), "# mine\nstage  # keep this\n");
    rig_type(SAVE);
    UNTIL(rig_shows("saved a.scene"));
    for (int i = 0; i < COUNT(KINDS_IN_TURN); i++)
        EXPECT_CONTAINS(read_file("a.scene"), format("\n%s at=", KINDS_IN_TURN[i]));
    ck_assert(strstr(read_file("a.scene"), "# mine\n") &&
              strstr(read_file("a.scene"), "# keep this\n"));
    rig_quit();
}

TEST(it_asks_before_replacing_another_file)
{
    write_file("other.scene", "precious");
    rig_play("");
    rig_type(SAVE "other\r");
    UNTIL(rig_shows("other.scene already exists"));
    rig_type("\r"); /* which means no */
    UNTIL(rig_shows("Save as"));
    ck_assert_str_eq(read_file("other.scene"), "precious");
    rig_type("other\ry");
    UNTIL(rig_shows("saved other.scene"));
    EXPECT_CONTAINS(read_file("other.scene"), "\nfountain ");
    rig_quit();
}

TEST(it_asks_before_replacing_a_file_that_has_changed)
{
    write_file("a.scene", "stage gravity=1");
    rig_play("a.scene");
    write_file("a.scene", "stage gravity=2");
    rig_type("f" SAVE);
    UNTIL(rig_shows("a.scene has changed on disk"));
    rig_escape();
    rig_quit();
    ck_assert_str_eq(read_file("a.scene"), "stage gravity=2");
}

TEST(a_failed_save_keeps_the_file_and_the_work)
{
    write_file("a.scene", "stage");
    chmod("a.scene", 0444);
    rig_play("a.scene");
    rig_type("f" SAVE);
    UNTIL(rig_shows("the file is read-only"));
    ck_assert(rig_shows("a.scene    "));
    rig_type("\025~/b\r");
    UNTIL(rig_shows("saved "));
    rig_quit();
    ck_assert_str_eq(read_file("a.scene"), "stage");
    EXPECT_CONTAINS(read_file("b.scene"), "\nfountain ");
}

TEST(with_no_room_on_the_disk_the_work_is_printed)
{
    write_file("a.scene", "stage");
    rig_start((Wiring){0}, "touch .local; exec termfounts a.scene");
    UNTIL(rig_shows("q quits"));
    rig_type("f");
    UNTIL(rig_shows("unsaved work is not being kept"));
    rig_quit();
    EXPECT_CONTAINS(rig_text(), "fountain at=80,45");
}

TEST_EACH(unsaved_work_survives_any_ending, 4)
{
    enum { QUIT, SWITCH, HANG_UP, KILL };
    write_file("a.scene", "stage");
    rig_play("a.scene");
    rig_type(each == SWITCH ? "iw\rnq" : each == QUIT ? "iw\rq" : "iw\r");
    if (each == HANG_UP) {
        UNTIL(rig_shows("well: "));
        rig_hang_up();
    } else if (each == KILL) {
        UNTIL(rig_kept()[0]);
        kill(rig.job, SIGKILL);
    }
    rig_wait();
    ck_assert(each >= HANG_UP || rig_shows("'termfounts --resume' reopens it"));
    ck_assert_str_eq(read_file("a.scene"), "stage");

    rig_play("--resume");
    rig_type(SAVE);
    UNTIL(rig_shows("saved "));
    rig_quit();
    EXPECT_CONTAINS(read_file("a.scene"), "\nwell ");
    ck_assert_int_eq(count_files(KEPT), 0);
}

TEST(work_is_resumed_as_it_was_being_seen)
{
    rig_play("");
    rig_type("fwm");
    rig_quit();
    EXPECT_CONTAINS(run("termfounts --resume -p").out, "mode=water mix=on");
}

TEST(undo_comes_back_from_another_scene)
{
    write_file("a.scene", "stage");
    rig_play("a.scene");
    rig_type("f2u" SAVE);
    UNTIL(rig_shows("saved a.scene"));
    ck_assert_int_eq(count_of(read_file("a.scene"), "\nfountain "), 1);
    rig_quit();
}

TEST(two_copies_keep_their_work_apart_and_either_can_be_reopened)
{
    write_file("a.scene", "stage");
    rig_play("a.scene");
    rig_type("iw\r");
    UNTIL(strstr(rig_kept(), "\nwell "));

    rig_play("--resume"); /* while the first still runs */
    rig_type("\txb");
    rig_quit();
    ck_assert_int_eq(count_files(KEPT), 2);

    rig_play("");
    rig_type("ouu\r" SAVE); /* the older one */
    UNTIL(rig_shows("saved "));
    ck_assert(strstr(read_file("a.scene"), "\nwell ") && !strstr(read_file("a.scene"), "bumper"));
    rig_quit();
}

TEST(a_files_name_never_reaches_the_terminal_as_control_codes)
{
    write_file("\033]0;evil\a\xc2\x9b.scene", "stage");
    rig_play("");
    rig_type("o\033[A");
    UNTIL(rig_shows("?]0;evil??.scene"));
    rig_type("\rf" SAVE);
    UNTIL(rig_shows("saved ?]0;evil"));
    ck_assert(!strstr(buffer_text(&rig.received), "\033]0;evil"));
    rig_quit();
}
