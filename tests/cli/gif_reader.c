#include "gif_reader.h"

#include "support/test.h"

enum { EXTENSION = 0x21, IMAGE = 0x2c, TRAILER = 0x3b, CONTROL = 0xf9, APPLICATION = 0xff };
enum { MOST_CODES = 4096, MOST_BITS = 12, OPAQUE = -1 };

typedef struct {
    const uint8_t *next, *end;
    const uint8_t *palette;
    int transparent;
    Movie movie;
} Reader;

static const uint8_t *take(Reader *reader, int count)
{
    EXPECT(reader->end - reader->next >= count, "the GIF is cut short");
    reader->next += count;
    return reader->next - count;
}

static int word(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static Buffer take_blocks(Reader *reader)
{
    Buffer data = {0};
    for (int length = 0; (length = *take(reader, 1));)
        buffer_add(&data, (const char *)take(reader, length), (size_t)length);
    return data;
}

static int code_at(const Buffer *data, size_t *bit, int bits)
{
    int code = 0;
    EXPECT(*bit + (size_t)bits <= 8 * data->length, "a frame is cut short");
    for (int i = 0; i < bits; i++, ++*bit)
        code |= (data->bytes[*bit / 8] >> *bit % 8 & 1) << i;
    return code;
}

/* LZW. Each code stands for a stretch of what is already decoded, and one pixel more. */
static void expand(const Buffer *data, int root_bits, uint8_t *pixels, int count)
{
    static int starts[MOST_CODES];
    static int lengths[MOST_CODES];
    const int clear = 1 << root_bits;
    size_t bit = 0;
    for (int done = 0, fresh = clear + 1, bits = root_bits + 1; done < count;) {
        const int code = code_at(data, &bit, bits);
        if (code == clear) {
            fresh = clear + 1;
            bits = root_bits + 1;
            continue;
        }
        const int length = code < clear ? 1 : lengths[code];
        EXPECT(code != clear + 1 && code <= fresh && done + length <= count, "a code is wrong");
        for (int i = 0; i < length; i++)
            pixels[done + i] = code < clear ? (uint8_t)code : pixels[starts[code] + i];
        if (fresh < MOST_CODES - 1) {
            starts[++fresh] = done;
            lengths[fresh] = length + 1;
            bits += fresh == 1 << bits && bits < MOST_BITS;
        }
        done += length;
    }
}

static void read_image(Reader *reader)
{
    Movie *movie = &reader->movie;
    const uint8_t *header = take(reader, 10);
    const int left = word(header);
    const int top = word(header + 2);
    const int width = word(header + 4);
    const int count = width * word(header + 6);
    ck_assert(header[8] == 0); /* no palette of its own, and not interlaced */
    ck_assert(left + width <= movie->width && top + word(header + 6) <= movie->height);

    Buffer data = take_blocks(reader);
    uint8_t *pixels = NEW(uint8_t, count);
    expand(&data, header[9], pixels, count);
    for (int i = 0; i < count; i++)
        if (pixels[i] != reader->transparent)
            memcpy(&movie->last_frame[3 * ((top + i / width) * movie->width + left + i % width)],
                   &reader->palette[3 * pixels[i]], 3);
    movie->frames++;
    movie->pixels_sent += count;
    free(pixels);
    buffer_free(&data);
}

static void read_extension(Reader *reader)
{
    static const char FOR_EVER[] = "NETSCAPE2.0\1\0";
    const int label = *take(reader, 1);
    Buffer data = take_blocks(reader);
    const uint8_t *bytes = (const uint8_t *)buffer_text(&data);
    if (label == CONTROL && data.length == 4) {
        reader->movie.centiseconds += word(bytes + 1);
        reader->transparent = bytes[0] & 1 ? bytes[3] : OPAQUE;
    }
    if (label == APPLICATION && data.length == sizeof FOR_EVER)
        reader->movie.loops = memcmp(bytes, FOR_EVER, sizeof FOR_EVER) == 0;
    buffer_free(&data);
}

Movie gif_read(const Buffer *file)
{
    const uint8_t *start = (const uint8_t *)file->bytes;
    Reader reader = {start, start + file->length, .transparent = OPAQUE};
    const uint8_t *header = take(&reader, 13);
    ck_assert(memcmp(header, "GIF89a", 6) == 0 && header[10] & 0x80);
    reader.palette = take(&reader, 3 * (2 << (header[10] & 7)));
    reader.movie = (Movie){word(header + 6), word(header + 8)};
    reader.movie.last_frame = NEW(uint8_t, 3 * reader.movie.width * reader.movie.height);

    for (int block = 0; (block = *take(&reader, 1)) != TRAILER;) {
        ck_assert(block == IMAGE || block == EXTENSION);
        (block == IMAGE ? read_image : read_extension)(&reader);
    }
    return reader.movie;
}
