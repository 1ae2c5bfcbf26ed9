/* A run of bytes that grows. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/error.h"

/* All zeros is an empty buffer. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_free(Buffer *buffer);
void buffer_clear(Buffer *buffer);

/* The contents, ended by a NUL. */
const char *buffer_text(const Buffer *buffer);
bool buffer_equal(const Buffer *a, const Buffer *b);

void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

/* For writers in a hurry: reserve room at the end, fill some of it, and commit up to `end`. */
char *buffer_reserve(Buffer *buffer, size_t room);
void buffer_commit(Buffer *buffer, const char *end);

#endif
