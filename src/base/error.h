/* Why something failed, in words for the user. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

/* The message never holds a control code, whatever was quoted in it. */
typedef struct {
    char message[1024];
    bool has_place; /* it starts with FILE:LINE: */
} Error;

/*
 * Sets the message and is false, for `return fail(error, ...)`. The old message may be one of the
 * arguments, to put context before it.
 */
#define fail(...) (error_set(__VA_ARGS__), false)

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

#endif
