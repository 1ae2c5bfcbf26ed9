#include "base/file.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/test.h"

TEST(replacing_goes_through_links_and_keeps_permissions)
{
    struct stat status;
    write_file("folder/real", "old");
    ck_assert(!chmod("folder/real", 0640) && !symlink("real", "folder/near") &&
              !symlink("folder/near", "far"));
    write_file("far", "new");
    ck_assert_str_eq(read_file("folder/real"), "new");
    ck_assert(!lstat("far", &status) && S_ISLNK(status.st_mode));
    ck_assert(!stat("folder/real", &status) && (status.st_mode & 0777) == 0640);
    ck_assert_int_eq(count_files("folder/*"), 2);
}

TEST(a_dangling_link_gets_its_file_and_a_loop_is_refused)
{
    Error error;
    ck_assert(!symlink("target", "link") && !symlink("loop", "loop"));
    write_file("link", "new");
    ck_assert_str_eq(read_file("target"), "new");
    ck_assert(!file_replace("loop", buffer_of("new"), WRITE_DURABLE, &error));
    EXPECT_CONTAINS(error.message, "symbolic links");
}

TEST(the_old_file_stands_until_the_new_one_is_whole)
{
    Draft draft;
    Error error;
    write_file("file", "old");
    ck_assert(draft_open(&draft, "file", &error));
    fputs("new", draft.stream);
    fflush(draft.stream);
    ck_assert_str_eq(read_file("file"), "old");
    draft_discard(&draft);
    ck_assert_int_eq(count_files("*"), 1);
}

TEST(a_full_disk_harms_nothing)
{
    Error error;
    write_file("file", "old");
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, 100000});
    ck_assert(!file_replace("file", buffer_of(repeat("new", 50000)), WRITE_DURABLE, &error));
    EXPECT_CONTAINS(error.message, "cannot write file: ");
    ck_assert_str_eq(read_file("file"), "old");
    ck_assert_int_eq(count_files("*"), 1);
}

static int disk_error;

/* In place of the C library's, for all of this suite. */
int fsync(int fd)
{
    (void)fd;
    errno = disk_error;
    return disk_error ? -1 : 0;
}

TEST(a_save_is_not_done_until_the_disk_says_so)
{
    Error error;
    write_file("file", "old");
    disk_error = EIO;
    ck_assert(!file_replace("file", buffer_of("new"), WRITE_DURABLE, &error));
    EXPECT_CONTAINS(error.message, "Input/output error");
    ck_assert_str_eq(read_file("file"), "old");
}

TEST(a_read_only_file_is_left_alone)
{
    Error error;
    write_file("file", "old");
    chmod("file", 0444);
    ck_assert(!file_replace("file", buffer_of("new"), WRITE_DURABLE, &error));
    EXPECT_CONTAINS(error.message, "read-only");
    ck_assert_str_eq(read_file("file"), "old");
}

TEST(xdg_folders_fall_back_to_home)
{
    char folder[PATH_MAX];
    setenv("XDG_STATE_HOME", "/state", 1);
    ck_assert(file_xdg_folder("XDG_STATE_HOME", ".local/state", folder));
    ck_assert_str_eq(folder, "/state/termfounts");
    setenv("XDG_STATE_HOME", "relative", 1);
    ck_assert(file_xdg_folder("XDG_STATE_HOME", ".local/state", folder));
    ck_assert_str_eq(folder, format("%s/.local/state/termfounts", getenv("HOME")));
}
