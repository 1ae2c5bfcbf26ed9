#include "app/unsaved.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"

/*
 * A copy is named NAME.DATE.PID.N.scene. It is an ordinary scene, whose first line may say which
 * file it is a change to: "# unsaved changes to HASH PATH".
 */
static const char ORIGIN[] = "# unsaved changes to ";

static bool state_folder(char folder[static PATH_MAX], Error *error)
{
    return file_xdg_folder("XDG_STATE_HOME", ".local/state", folder) ||
           fail(error, "neither XDG_STATE_HOME nor HOME is set");
}

static bool choose_path(Sheet *sheet, const char *name, Error *error)
{
    char folder[PATH_MAX];
    char date[32];
    char stem[32];
    const time_t now = time(NULL);
    struct tm local = {0};
    if (!state_folder(folder, error))
        return false;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &local));
    text_copy(stem, sizeof stem, name + strspn(name, "."));
    stem[strcspn(stem, ".")] = '\0';

    Buffer path = {0};
    for (int n = 1; n == 1 || file_exists(buffer_text(&path)); n++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s.%s.%ld.%d.scene", folder, stem, date, (long)getpid(), n);
    }
    sheet->kept_path = path.bytes;
    return true;
}

static void add_origin(const Sheet *sheet, Buffer *out)
{
    char path[PATH_MAX];
    if (!sheet->path || !realpath(sheet->path, path))
        return;
    text_sanitize(path);
    if (file_exists(path)) /* or its name could not be written */
        buffer_printf(out, "%s%016" PRIx64 " %s\n", ORIGIN, sheet->disk_hash, path);
}

bool unsaved_keep(Sheet *sheet, const Buffer *text, Error *error)
{
    if (!sheet_has_changes(sheet, text)) {
        if (sheet->kept_path)
            unlink(sheet->kept_path);
        free(sheet->kept_path);
        sheet->kept_path = NULL;
        return true;
    }
    Buffer copy = {0};
    add_origin(sheet, &copy);
    buffer_add_text(&copy, buffer_text(text));
    const bool kept = (sheet->kept_path || choose_path(sheet, sheet_name(sheet), error)) &&
                      file_make_parents(sheet->kept_path, error) &&
                      file_replace(sheet->kept_path, &copy, WRITE_QUICK, error);
    buffer_free(&copy);
    return kept || fail(error, "unsaved work is not being kept: %s", error->message);
}

static int newest_first(const void *a, const void *b)
{
    const struct timespec *first = &((const Keepsake *)a)->written;
    const struct timespec *second = &((const Keepsake *)b)->written;
    if (first->tv_sec != second->tv_sec)
        return first->tv_sec < second->tv_sec ? 1 : -1;
    return (first->tv_nsec < second->tv_nsec) - (first->tv_nsec > second->tv_nsec);
}

Keepsakes unsaved_list(void)
{
    Keepsakes list = {0};
    char folder[PATH_MAX];
    Error unused;
    DIR *directory = state_folder(folder, &unused) ? opendir(folder) : NULL;
    if (!directory)
        return list;
    for (const struct dirent *entry = NULL; (entry = readdir(directory));) {
        struct stat status;
        if (!file_has_suffix(entry->d_name, ".scene") ||
            fstatat(dirfd(directory), entry->d_name, &status, 0) != 0)
            continue;
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entry->d_name);
        RESIZE(list.items, list.count + 1);
        list.items[list.count++] = (Keepsake){path.bytes, status.st_mtim};
    }
    closedir(directory);
    if (list.count > 0)
        qsort(list.items, (size_t)list.count, sizeof *list.items, newest_first);
    return list;
}

void unsaved_list_free(Keepsakes *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->items[i].path);
    free(list->items);
    *list = (Keepsakes){0};
}

static bool writer_has_ended(const char *path)
{
    const char *date = strchr(basename(path), '.');
    const char *pid = date ? strchr(date + 1, '.') : NULL;
    const long number = pid ? strtol(pid + 1, NULL, 10) : 0;
    return number > 0 && number <= INT_MAX && kill((pid_t)number, 0) != 0 && errno == ESRCH;
}

/* Moves the line on its origin from the text to the sheet. */
static void take_origin(Sheet *sheet, Buffer *text)
{
    if (strncmp(buffer_text(text), ORIGIN, strlen(ORIGIN)) != 0)
        return;
    const size_t length = strcspn(text->bytes, "\n");
    char *path = NULL;
    text->bytes[length] = '\0';
    sheet->disk_hash = strtoull(text->bytes + strlen(ORIGIN), &path, 16);
    if (*path == ' ')
        sheet_set_path(sheet, path + 1);
    memset(text->bytes, ' ', length); /* the line stays, so that others keep their numbers */
    text->bytes[length] = length < text->length ? '\n' : '\0';
}

bool unsaved_open(Sheet *sheet, Scene *scene, const char *path, Error *error)
{
    Buffer text = {0};
    *sheet = (Sheet){.exhibit = NO_EXHIBIT};
    bool opened = file_read(path, &text, error);
    take_origin(sheet, &text);
    opened = opened && scene_read(scene, path, &text, error);
    buffer_free(&text);
    if (!opened)
        sheet_free(sheet);
    return opened;
}

void unsaved_adopt(Sheet *sheet, const char *path)
{
    Error unused; /* the copy then stays where it is */
    if (writer_has_ended(path) && choose_path(sheet, basename(path), &unused))
        rename(path, sheet->kept_path);
}
