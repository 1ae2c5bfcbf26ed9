/* Memory that is always there: every size is bounded by a limit, so running out is fatal. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed array. Pages that are never touched cost nothing. */
#define NEW(type, count) ((type *)alloc_zeroed((size_t)(count), sizeof(type)))

/* Changes an array's length in place; new elements are undefined. */
#define RESIZE(array, count) ((array) = alloc_resized((array), (size_t)(count), sizeof *(array)))

/* Swaps an array for a zeroed one of a new length. */
#define RENEW(array, count) (free(array), (array) = alloc_zeroed((size_t)(count), sizeof *(array)))

__attribute__((returns_nonnull)) void *alloc_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *alloc_resized(void *memory, size_t count, size_t size);
__attribute__((returns_nonnull)) char *alloc_text(const char *text);

#endif
