#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 65536, MOST_LINKS = 40 };

static bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_display_name(const char *path)
{
    return is_standard_stream(path) ? "standard input" : path;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

bool file_read(const char *path, Buffer *contents, Error *error)
{
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    FILE *stream = is_standard_stream(path) ? stdin : fopen(path, "rbe");
    if (!stream)
        return fail(error, "%s: %s", path, strerror(errno));

    buffer_clear(contents);
    while (contents->length <= limit && !feof(stream) && !ferror(stream)) {
        char *end = buffer_reserve(contents, READ_CHUNK);
        buffer_commit(contents, end + fread(end, 1, READ_CHUNK, stream));
    }
    const int cause = ferror(stream) ? errno : 0;
    if (stream != stdin)
        fclose(stream);

    if (cause)
        return fail(error, "%s: %s", file_display_name(path), strerror(cause));
    if (contents->length > limit)
        return fail(error, "%s: the file is larger than the limit of %d MiB",
                    file_display_name(path), MAX_FILE_MIB);
    return true;
}

/* The length of the path's folder part, with its slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[static PATH_MAX])
{
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        const int kept = link[0] == '/' ? 0 : folder_length(path);
        if (kept + length >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(path + kept, link, (size_t)length + 1);
    }
    errno = ELOOP;
    return false;
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Opens a hidden file beside the target, owned and protected like `old`, if there is one. */
static FILE *open_temporary(Draft *draft, const struct stat *old)
{
    char name[PATH_MAX];
    if (!follow_links(draft->target))
        return NULL;
    if (snprintf(name, sizeof name, "%.*s." PACKAGE "-XXXXXX", folder_length(draft->target),
                 draft->target) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    const int descriptor = mkstemp(name);
    if (descriptor < 0)
        return NULL;
    memcpy(draft->temporary, name, sizeof name);
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        errno = 0; /* only root may give a file away; the mode below is what matters */
    fchmod(descriptor, old ? old->st_mode & 07777 : new_file_mode());
    return fdopen(descriptor, "wb");
}

bool draft_open(Draft *draft, const char *path, Error *error)
{
    *draft = (Draft){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;

    if (snprintf(draft->target, PATH_MAX, "%s", path) >= PATH_MAX)
        errno = ENAMETOOLONG;
    else if (is_standard_stream(path))
        draft->stream = stdout;
    else if (exists && !S_ISREG(old.st_mode))
        draft->stream = fopen(path, "wbe");
    else if (exists && (access(path, W_OK) != 0 || !(old.st_mode & 0222)))
        return fail(error, "cannot write %s: the file is read-only", path);
    else
        draft->stream = open_temporary(draft, exists ? &old : NULL);
    return draft->stream || fail(error, "cannot write %.300s: %s", path, strerror(errno));
}

bool draft_commit(Draft *draft, Durability durability, Error *error)
{
    const bool replacing = draft->temporary[0] != '\0';
    bool written = fflush(draft->stream) == 0 && !ferror(draft->stream);
    if (written && replacing && durability == WRITE_DURABLE)
        written = fsync(fileno(draft->stream)) == 0;
    if (written && draft->stream != stdout) {
        written = fclose(draft->stream) == 0;
        draft->stream = NULL;
    }
    if (written && (!replacing || rename(draft->temporary, draft->target) == 0))
        return true;

    error_set(error, "cannot write %s: %s",
              is_standard_stream(draft->target) ? "standard output" : draft->target,
              strerror(errno));
    draft_discard(draft);
    return false;
}

void draft_discard(Draft *draft)
{
    if (draft->stream && draft->stream != stdout)
        fclose(draft->stream);
    draft->stream = NULL;
    if (draft->temporary[0])
        unlink(draft->temporary);
}

bool file_replace(const char *path, const Buffer *contents, Durability durability, Error *error)
{
    Draft draft;
    if (!draft_open(&draft, path, error))
        return false;
    fwrite(buffer_text(contents), 1, contents->length, draft.stream);
    return draft_commit(&draft, durability, error);
}

bool file_make_parents(const char *path, Error *error)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, 0700) != 0 && errno != EEXIST)
            return fail(error, "cannot make %s: %s", folder, strerror(errno));
    }
    return true;
}

bool file_xdg_folder(const char *variable, const char *fallback, char folder[static PATH_MAX])
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/') /* the specification says to ignore relative paths */
        return snprintf(folder, PATH_MAX, "%s/" PACKAGE, base) < PATH_MAX;
    return home && home[0] &&
           snprintf(folder, PATH_MAX, "%s/%s/" PACKAGE, home, fallback) < PATH_MAX;
}
