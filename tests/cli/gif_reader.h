/* Enough of a GIF89a decoder to check what the program writes. It fails the test on anything odd.
 */
#ifndef CLI_GIF_READER_H
#define CLI_GIF_READER_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    int width, height;
    bool loops; /* for ever */
    int frames, centiseconds;
    long pixels_sent;    /* in all the frames' rectangles */
    uint8_t *last_frame; /* red, green and blue for each pixel; the caller frees it */
} Movie;

Movie gif_read(const Buffer *file);

#endif
