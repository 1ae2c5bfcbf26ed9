#include "gfx/font.h"

#include <string.h>

#include "base/text.h"

/*
 * A letter is its width and its paths, parted by spaces. A path is a run of points, each two
 * digits: x from 0 to 4, then y from 0 to 8 with the baseline at 2. A point after '~' is not on the
 * path, but bends it (a quadratic Bézier curve). A path of one point is a dot.
 */
static const char *const LETTERS[FONT_PLACEHOLDER + 1] = {
    [' '] = "1",
    ['!'] = "0 0804 02",
    ['"'] = "2 0807 2827",
    ['#'] = "4 1812 3832 0646 0444",
    ['$'] = "4 4717~0706~051535~4544~433303 2822",
    ['%'] = "4 0347 08 42",
    ['&'] = "4 4216~0818~3826~0504~0212~3244",
    ['\''] = "0 0807",
    ['('] = "2 28~0705~0322",
    [')'] = "2 08~2725~2302",
    ['*'] = "4 2723 0644 0446",
    ['+'] = "4 2723 0545",
    [','] = "1 1201",
    ['-'] = "3 0535",
    ['.'] = "0 02",
    ['/'] = "4 0248",
    ['0'] = "4 0604~0222~424446~4828~0806",
    ['1'] = "4 172822 1232",
    ['2'] = "4 07~0828~4846~4524~030242",
    ['3'] = "4 07~1828~4847~4525~4544~4222~1203",
    ['4'] = "4 32380444",
    ['5'] = "4 48080626~4644~4222~1203",
    ['6'] = "4 3828~080604~0222~4244~4626~0604",
    ['7'] = "4 0848~2522",
    ['8'] = "4 25~0507~0828~4847~4525~0503~0222~4243~4525",
    ['9'] = "4 1222~424446~4828~0806~0424~4446",
    [':'] = "0 06 03",
    [';'] = "1 16 1301",
    ['<'] = "3 380532",
    ['='] = "4 0646 0444",
    ['>'] = "3 083502",
    ['?'] = "4 07~0828~4846~452524 22",
    ['@'] = "4 4222~020406~0828~4846442426",
    ['A'] = "4 0206~0828~484642 0444",
    ['B'] = "4 020828~4847~4525~4543~422202 0525",
    ['C'] = "4 47~3828~080604~0222~3243",
    ['D'] = "4 020818~4845~421202",
    ['E'] = "4 48080242 0535",
    ['F'] = "4 480802 0535",
    ['G'] = "4 47~3828~080604~0222~42434525",
    ['H'] = "4 0208 4248 0545",
    ['I'] = "2 0828 1812 0222",
    ['J'] = "4 4844~4222~0203",
    ['K'] = "4 0208 481542 0515",
    ['L'] = "4 080242",
    ['M'] = "4 0208254842",
    ['N'] = "4 02084248",
    ['O'] = "4 05~0222~4245~4828~0805",
    ['P'] = "4 020828~4847~452505",
    ['Q'] = "4 05~0222~4245~4828~0805 2442",
    ['R'] = "4 020828~4847~452505 2542",
    ['S'] = "4 47~3828~0807~0525~4543~4222~1203",
    ['T'] = "4 0848 2822",
    ['U'] = "4 0804~0222~424448",
    ['V'] = "4 082248",
    ['W'] = "4 0802254248",
    ['X'] = "4 0842 0248",
    ['Y'] = "4 082548 2522",
    ['Z'] = "4 08480242",
    ['['] = "2 28080222",
    ['\\'] = "4 0842",
    [']'] = "2 08282202",
    ['^'] = "4 062846",
    ['_'] = "4 0141",
    ['`'] = "1 0817",
    ['a'] = "4 1626~46454212~0203~041444",
    ['b'] = "4 080222~4244~462606",
    ['c'] = "3 3626~0604~022232",
    ['d'] = "4 484222~0204~062646",
    ['e'] = "4 3222~0204~0626~464404",
    ['f'] = "3 1217~182838 0636",
    ['g'] = "4 4222~0204~06264642~402010",
    ['h'] = "4 0802 0626~464442",
    ['i'] = "0 0602 08",
    ['j'] = "2 2622~2000 28",
    ['k'] = "3 0802 361432 0414",
    ['l'] = "1 0803~0212",
    ['m'] = "4 020636~464542 2622",
    ['n'] = "4 020626~464442",
    ['o'] = "4 04~0222~4244~4626~0604",
    ['p'] = "4 000626~4644~422202",
    ['q'] = "4 404626~0604~022242",
    ['r'] = "3 0602 04~062636",
    ['s'] = "4 4616~0605~041434~4443~423202",
    ['t'] = "3 1813~122232 0636",
    ['u'] = "4 0604~02224246",
    ['v'] = "4 062246",
    ['w'] = "4 0612253246",
    ['x'] = "4 0642 0246",
    ['y'] = "4 0604~022242 4642~402010",
    ['z'] = "4 06460242",
    ['{'] = "2 28~1816~1505~1514~1222",
    ['|'] = "0 0801",
    ['}'] = "2 08~1816~1525~1514~1202",
    ['~'] = "4 05~1725~3345",
    [FONT_PLACEHOLDER] = "4 0208484202 25",
};

enum { CURVE_STROKES = 4, LONGEST_RESPELLING = 8 };

void font_spell(const char *text, char *spelling, int size)
{
    int length = 0;
    while (*text) {
        const wchar_t character = text_next(&text);
        char ascii[LONGEST_RESPELLING] = {(char)character};
        if (character > '~') {
            char bytes[UTF8_MAX + 1];
            text_encode(character, bytes);
            text_to_ascii(bytes, ascii, sizeof ascii);
            if (ascii[0] == '?')
                ascii[0] = FONT_PLACEHOLDER;
        }
        for (const char *next = ascii; *next && length < size - 1; next++)
            spelling[length++] = *next;
    }
    spelling[length] = '\0';
}

static const char *outline(char character)
{
    return LETTERS[character >= ' ' && character <= '~' ? character : FONT_PLACEHOLDER];
}

static Vec read_point(const char **path)
{
    const char *digits = *path;
    *path += 2;
    return (Vec){(float)(digits[0] - '0'), (float)(digits[1] - '0' - FONT_DESCENT)};
}

static void draw_to(Letter *letter, Vec *pen, Vec to)
{
    letter->strokes[letter->stroke_count++] = (Stroke){*pen, to};
    *pen = to;
}

static void curve_to(Letter *letter, Vec *pen, Vec bend, Vec to)
{
    const Vec from = *pen;
    for (int i = 1; i <= CURVE_STROKES; i++) {
        const float t = (float)i / CURVE_STROKES;
        draw_to(letter, pen, vec_lerp(vec_lerp(from, bend, t), vec_lerp(bend, to, t), t));
    }
}

void font_letter(char character, Letter *letter)
{
    const char *path = outline(character);
    letter->width = *path++ - '0';
    letter->stroke_count = 0;
    Vec pen = {0, 0};
    while (*path) {
        if (*path == ' ') {
            path++;
            pen = read_point(&path);
            if (*path == ' ' || *path == '\0')
                draw_to(letter, &pen, pen);
        } else if (*path == '~') {
            path++;
            const Vec bend = read_point(&path);
            curve_to(letter, &pen, bend, read_point(&path));
        } else {
            draw_to(letter, &pen, read_point(&path));
        }
    }
}

int font_width(const char *spelling)
{
    int width = 0;
    for (const char *next = spelling; *next; next++)
        width += outline(*next)[0] - '0' + (next[1] ? FONT_GAP : 0);
    return width;
}
