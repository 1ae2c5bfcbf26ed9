#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void buffer_clear(Buffer *buffer)
{
    if (buffer->bytes)
        buffer_commit(buffer, buffer->bytes);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

bool buffer_equal(const Buffer *a, const Buffer *b)
{
    return a->length == b->length && memcmp(buffer_text(a), buffer_text(b), a->length) == 0;
}

char *buffer_reserve(Buffer *buffer, size_t room)
{
    const size_t needed = buffer->length + room + 1;
    if (!buffer->bytes || needed > buffer->capacity) {
        buffer->capacity = needed + needed / 2;
        RESIZE(buffer->bytes, buffer->capacity);
    }
    return buffer->bytes + buffer->length;
}

void buffer_commit(Buffer *buffer, const char *end)
{
    buffer->length = (size_t)(end - buffer->bytes);
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *bytes, size_t length)
{
    buffer_commit(buffer, mempcpy(buffer_reserve(buffer, length), bytes, length));
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *end = buffer_reserve(buffer, length);
    va_start(arguments, format);
    vsnprintf(end, length + 1, format, arguments);
    va_end(arguments);
    buffer_commit(buffer, end + length);
}
