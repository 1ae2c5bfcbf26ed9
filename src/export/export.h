/* Cells to files: a PNG, an animated GIF, or coloured text. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include <stdio.h>

#include "base/buffer.h"
#include "gfx/cells.h"

typedef enum { FORMAT_TEXT, FORMAT_PNG, FORMAT_GIF } Format;

enum { MAX_IMAGE_SIDE = 8192, MAX_IMAGE_MEGAPIXELS = 32 };

/* By the file's suffix. Fails if it names no format. */
bool export_format(const char *path, Format *format, Error *error);

/* Fails if this build lacks the format's library. */
bool export_available(Format format, Error *error);

/* `scale` is image pixels per canvas pixel. Write errors are left on the stream. */
void export_text(const Cells *cells, FILE *stream);
bool export_png(const Cells *cells, int scale, FILE *stream, Error *error);

/* A looping animation. Only a few frames are ever held in memory. */
typedef struct Gif Gif;

Gif *gif_begin(Size size, int scale, FILE *stream);
bool gif_add(Gif *gif, const Cells *cells, int centiseconds);
bool gif_end(Gif *gif);

#endif
