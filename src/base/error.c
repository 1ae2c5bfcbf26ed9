#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void error_set(Error *error, const char *format, ...)
{
    Error fresh = {.has_place = false};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    text_sanitize(fresh.message);
    *error = fresh;
}
