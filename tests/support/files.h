/* Text, files and commands for tests. What these give lasts as long as the test's process. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "base/buffer.h"

PRINTF_LIKE(1) char *format(const char *template, ...);
char *repeat(const char *text, int times);
const Buffer *buffer_of(const char *text);
int count_of(const char *text, const char *part);

/* It makes the folders above the file. */
void write_file(const char *path, const char *text);
const Buffer *read_bytes(const char *path);
const char *read_file(const char *path);

/* The names that match a pattern, hidden ones too. */
int count_files(const char *pattern);

typedef struct {
    int status; /* as the shell gives it */
    const char *out, *err;
} Outcome;

/* Runs a shell command, with the program just built first on the PATH. */
PRINTF_LIKE(1) Outcome run(const char *template, ...);

#endif
