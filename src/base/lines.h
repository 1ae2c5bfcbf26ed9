/* Text files as people save them, a line at a time. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/buffer.h"

enum { MAX_LINE_BYTES = 65536 };

typedef struct {
    const char *name; /* of the file, for messages */
    const char *next, *end;
    int number; /* of the line last read, from 1 */
    char text[MAX_LINE_BYTES + 1];
} Lines;

/* Starts at the top, past any byte order mark. `contents` must outlive the reader. */
void lines_open(Lines *lines, const char *name, const Buffer *contents);
bool lines_remain(const Lines *lines);

/* Reads a line into `text`, without its LF, CRLF or CR. It fails on what is not UTF-8 text. */
bool lines_read(Lines *lines, Error *error);

/* Puts "FILE:LINE: " before the message. */
void lines_blame(const Lines *lines, Error *error);

#endif
