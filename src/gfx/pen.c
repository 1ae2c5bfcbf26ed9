#include "gfx/pen.h"

#include <string.h>

#include "base/text.h"

#define PUT(out, literal) ((char *)memcpy(out, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

typedef enum { PLANE_FORE = '3', PLANE_BACK = '4' } Plane;

char *pen_number(char *out, unsigned number)
{
    /* Each digit is written, but only stepped over if it is not a leading zero. */
    *out = (char)('0' + number / 1000);
    out += number >= 1000;
    *out = (char)('0' + number / 100 % 10);
    out += number >= 100;
    *out = (char)('0' + number / 10 % 10);
    out += number >= 10;
    *out++ = (char)('0' + number % 10);
    return out;
}

static char *put_rare_ink(char *out, Plane plane, Ink ink)
{
    if (ink & INK_TRUE) {
        *out++ = (char)plane;
        out = pen_number(PUT(out, "8;2;"), (unsigned)rgb_red(ink));
        out = pen_number(PUT(out, ";"), (unsigned)rgb_green(ink));
        return pen_number(PUT(out, ";"), (unsigned)rgb_blue(ink));
    }
    const unsigned base = plane == PLANE_FORE ? 30 : 40;
    return pen_number(out, ink < 8 ? base + ink : base + 60 + ink - 8);
}

/* Ends with a ';'. */
INLINE char *put_ink(char *out, Plane plane, Ink ink)
{
    if (ink == INK_DEFAULT) {
        *out++ = (char)plane;
        *out++ = '9';
    } else if (ink >= 16 && ink < PALETTE_SIZE) {
        *out++ = (char)plane;
        out = pen_number(PUT(out, "8;5;"), (uint8_t)ink);
    } else {
        out = put_rare_ink(out, plane, ink);
    }
    *out++ = ';';
    return out;
}

INLINE char *change(Pen *pen, char *out, Pen to)
{
    if (to.fore == pen->fore && to.back == pen->back && to.style == pen->style)
        return out;
    out = PUT(out, "\033[");
    if (to.style != pen->style) {
        *pen = PEN_PLAIN;
        out = PUT(out, "0;");
        out = to.style & STYLE_BOLD ? PUT(out, "1;") : out;
        out = to.style & STYLE_REVERSE ? PUT(out, "7;") : out;
    }
    if (to.fore != pen->fore)
        out = put_ink(out, PLANE_FORE, to.fore);
    if (to.back != pen->back)
        out = put_ink(out, PLANE_BACK, to.back);
    out[-1] = 'm';
    *pen = to;
    return out;
}

INLINE bool shows(const Cell *cell, Ink ink)
{
    return cell && (cell->fore == ink || cell->back == ink);
}

/* One colour: a space in the background, or a full block in the foreground. */
INLINE char *draw_plain(Pen *pen, char *out, Ink ink, const Cell *next)
{
    const bool block =
        ink != INK_DEFAULT && ink != pen->back &&
        (ink == pen->fore || (pen->back == INK_DEFAULT && shows(next, INK_DEFAULT)) ||
         (shows(next, pen->back) && !shows(next, pen->fore)));
    if (block)
        return PUT(change(pen, out, (Pen){ink, pen->back, STYLE_PLAIN}), "█");
    return PUT(change(pen, out, (Pen){pen->fore, ink, STYLE_PLAIN}), " ");
}

/* Two colours: either half can be the foreground, unless it is the terminal's own background. */
INLINE char *draw_halves(Pen *pen, char *out, Ink upper, Ink lower, const Cell *next)
{
    const int as_upper = (upper == pen->fore) + (lower == pen->back);
    const int as_lower = (lower == pen->fore) + (upper == pen->back);
    /* Given the choice, the colour that carries on alone should be the background. */
    const bool upper_goes_on = next && next->fore == upper && next->back == upper;
    const bool use_lower =
        upper == INK_DEFAULT ||
        (lower != INK_DEFAULT && as_lower + upper_goes_on > as_upper && as_lower >= as_upper);
    if (use_lower)
        return PUT(change(pen, out, (Pen){lower, upper, STYLE_PLAIN}), "▄");
    return PUT(change(pen, out, (Pen){upper, lower, STYLE_PLAIN}), "▀");
}

char *pen_draw(Pen *pen, char *out, const Cell *cell, const Cell *next)
{
    if (cell->glyph) {
        out = change(pen, out, (Pen){cell->fore, cell->back, cell->style});
        return out + text_encode(cell->glyph, out);
    }
    if (cell->fore == cell->back)
        return draw_plain(pen, out, cell->back, next);
    return draw_halves(pen, out, cell->fore, cell->back, next);
}
