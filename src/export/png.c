#include "base/alloc.h"
#include "export/export.h"
#include "export/image.h"

#if HAVE_PNG
#include <png.h>

bool export_png(const Cells *cells, int scale, FILE *stream, Error *error)
{
    const int width = cells->size.columns * scale;
    const int height = cells->size.rows * 2 * scale;
    png_byte *pixels = NEW(png_byte, 3 * width * height);
    png_byte *out = pixels;
    Ink *inks = NEW(Ink, width);
    for (int y = 0; y < height; y++) {
        image_row(cells, scale, y, inks);
        Rgb rgb = RGB_BLACK;
        for (int x = 0; x < width; x++) {
            if (x == 0 || inks[x] != inks[x - 1])
                rgb = ink_rgb(inks[x]);
            *out++ = (png_byte)rgb_red(rgb);
            *out++ = (png_byte)rgb_green(rgb);
            *out++ = (png_byte)rgb_blue(rgb);
        }
    }

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
    const bool written = png_image_write_to_stdio(&image, stream, 0, pixels, 0, NULL) != 0;
    free(inks);
    free(pixels);
    return written || ferror(stream) || fail(error, "libpng: %s", image.message);
}

#else

bool export_png(const Cells *cells, int scale, FILE *stream, Error *error)
{
    (void)cells, (void)scale, (void)stream;
    return export_available(FORMAT_PNG, error);
}

#endif
