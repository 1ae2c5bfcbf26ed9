#include "base/alloc.h"
#include "export/export.h"
#include "export/image.h"

#if HAVE_CGIF
#include <cgif.h>

/*
 * The file's palette is the terminal's, less one colour that is never used: that leaves an index
 * free to mark, in each frame, the pixels that have not changed.
 */
enum { UNUSED_INK = 21, BLACK_INK = 16, GIF_COLORS = PALETTE_SIZE - 1 };

struct Gif {
    CGIF *encoder;
    int width, height, scale;
    Ink *inks;
    uint8_t *pixels;
};

static int write_bytes(void *stream, const uint8_t *bytes, const size_t count)
{
    return fwrite(bytes, 1, count, stream) == count ? 0 : -1;
}

static uint8_t gif_index(Ink ink)
{
    return (uint8_t)(ink == INK_DEFAULT ? BLACK_INK : ink - (ink > UNUSED_INK));
}

Gif *gif_begin(Size size, int scale, FILE *stream)
{
    Gif *gif = NEW(Gif, 1);
    *gif = (Gif){.width = size.columns * scale, .height = size.rows * 2 * scale, .scale = scale};
    gif->inks = NEW(Ink, gif->width);
    gif->pixels = NEW(uint8_t, gif->width * gif->height);

    uint8_t palette[GIF_COLORS][3];
    for (Ink ink = 0; ink < PALETTE_SIZE; ink++) {
        const Rgb rgb = ink_rgb(ink);
        uint8_t *entry = palette[gif_index(ink)];
        entry[0] = (uint8_t)rgb_red(rgb);
        entry[1] = (uint8_t)rgb_green(rgb);
        entry[2] = (uint8_t)rgb_blue(rgb);
    }
    CGIF_Config config = {.pGlobalPalette = palette[0],
                          .numGlobalPaletteEntries = GIF_COLORS,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .width = (uint16_t)gif->width,
                          .height = (uint16_t)gif->height,
                          .pWriteFn = write_bytes,
                          .pContext = stream};
    gif->encoder = cgif_newgif(&config);
    return gif;
}

bool gif_add(Gif *gif, const Cells *cells, int centiseconds)
{
    for (int y = 0; y < gif->height; y++) {
        image_row(cells, gif->scale, y, gif->inks);
        for (int x = 0; x < gif->width; x++)
            gif->pixels[y * gif->width + x] = gif_index(gif->inks[x]);
    }
    CGIF_FrameConfig frame = {.pImageData = gif->pixels,
                              .genFlags =
                                  CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = (uint16_t)centiseconds};
    return gif->encoder && cgif_addframe(gif->encoder, &frame) == CGIF_OK;
}

bool gif_end(Gif *gif)
{
    const bool complete = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    free(gif->inks);
    free(gif->pixels);
    free(gif);
    return complete;
}

#else /* export_available() keeps these from being called */

Gif *gif_begin(Size size, int scale, FILE *stream)
{
    (void)size, (void)scale, (void)stream;
    return NULL;
}

bool gif_add(Gif *gif, const Cells *cells, int centiseconds)
{
    (void)gif, (void)cells, (void)centiseconds;
    return false;
}

bool gif_end(Gif *gif)
{
    (void)gif;
    return false;
}

#endif
