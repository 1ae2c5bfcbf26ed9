/* main() for every suite. CK_RUN_SUITE=FILE and CK_RUN_CASE=TEST pick what is run. */
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "support/files.h"
#include "support/test.h"

enum { TIMEOUT_SECONDS = 180, MOST_OPEN_FOLDERS = 16 };

static SRunner *runner;
static char scratch[] = "/tmp/termfounts-XXXXXX"; /* short, as sockets are made in it */

/* Nothing of the user's reaches a test, and no test reaches anything of the user's. */
static void isolate(void)
{
    static const char *const UNWANTED[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "TMUX",   "STY",      "SSH_CONNECTION",
        "SSH_TTY",         "NO_COLOR",       "LC_ALL", "LC_CTYPE", "LINES",
        "COLUMNS",         "WINDOW",         "ENV"};
    for (int i = 0; i < COUNT(UNWANTED); i++)
        unsetenv(UNWANTED[i]);

    char folder[sizeof scratch + sizeof "/XXXXXX"];
    snprintf(folder, sizeof folder, "%s/XXXXXX", scratch);
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    setenv("HOME", folder, 1);
    setenv("PATH", format("%s:%s:/usr/sbin", BUILD_FOLDER, getenv("PATH")), 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("SHELL", "/bin/sh", 1);
}

void test_enrol(const TTest *test, int cases)
{
    static Suite *suite;
    static const char *file = "";
    if (!runner)
        runner = srunner_create(NULL);
    if (strcmp(file, test->file) != 0) {
        file = test->file;
        suite = suite_create(basename(file));
        srunner_add_suite(runner, suite);
    }
    TCase *group = tcase_create(test->name);
    tcase_add_checked_fixture(group, isolate, NULL);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    tcase_add_loop_test(group, test, 0, cases);
    suite_add_tcase(suite, group);
}

bool test_has(const char *need, bool present)
{
    ck_assert_msg(present || !getenv("CI"), "this needs %s", need);
    if (!present)
        fprintf(stderr, "SKIPPED a test that needs %s\n", need);
    return present;
}

bool test_can_run(const char *program)
{
    return test_has(program, run("command -v %s", program).status == 0);
}

long test_length(const char *variable, long usual)
{
    const char *value = getenv(variable);
    return value ? strtol(value, NULL, 10) : usual;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int main(void)
{
    text_init();
    if (!mkdtemp(scratch))
        return EXIT_FAILURE;
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
