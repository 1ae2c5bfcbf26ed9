#include "base/lines.h"

#include <string.h>

#include "base/text.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

void lines_open(Lines *lines, const char *name, const Buffer *contents)
{
    lines->name = name;
    lines->next = buffer_text(contents);
    lines->end = lines->next + contents->length;
    lines->number = 0;
    if (strncmp(lines->next, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        lines->next += strlen(BYTE_ORDER_MARK);
}

bool lines_remain(const Lines *lines)
{
    return lines->next < lines->end;
}

bool lines_read(Lines *lines, Error *error)
{
    const char *start = lines->next;
    const size_t length = strcspn(start, "\r\n");
    const char *stop = start + length;
    lines->number++;
    if (length > MAX_LINE_BYTES)
        return fail(error, "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);

    *(char *)mempcpy(lines->text, start, length) = '\0';
    if (stop < lines->end && *stop == '\0')
        return fail(error, "there is a NUL byte, so this is not UTF-8 text; save it as UTF-8");
    if (!text_is_utf8(lines->text))
        return fail(error, "this is not UTF-8 text; save the file as UTF-8");
    lines->next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    return true;
}

void lines_blame(const Lines *lines, Error *error)
{
    error_set(error, "%s:%d: %s", lines->name, lines->number, error->message);
    error->has_place = true;
}
