/* Reading whole files, and replacing them so that a failure harms nothing. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <limits.h>
#include <stdio.h>

#include "base/buffer.h"

enum { MAX_FILE_MIB = 8 };

/* "-" is standard input. */
bool file_read(const char *path, Buffer *contents, Error *error);
const char *file_display_name(const char *path);
bool file_exists(const char *path);
bool file_has_suffix(const char *path, const char *suffix);

/* A file's next contents, which take its place only when they are complete. */
typedef struct {
    FILE *stream;
    char target[PATH_MAX];
    char temporary[PATH_MAX]; /* empty for a pipe or a device, which is written directly */
} Draft;

typedef enum {
    WRITE_QUICK,  /* survives the death of the program */
    WRITE_DURABLE /* survives a power cut too, but waits for the disk */
} Durability;

/* Follows symbolic links, and keeps the old file's permissions. "-" is standard output. */
bool draft_open(Draft *draft, const char *path, Error *error);
bool draft_commit(Draft *draft, Durability durability, Error *error);
void draft_discard(Draft *draft);

bool file_replace(const char *path, const Buffer *contents, Durability durability, Error *error);

/* Makes the folders above `path`, private to the user. */
bool file_make_parents(const char *path, Error *error);

/* The program's folder under an XDG variable, or under its default in $HOME. */
bool file_xdg_folder(const char *variable, const char *fallback, char folder[static PATH_MAX]);

#endif
