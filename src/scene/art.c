/*
 * Characters that are lines, such as / and _, become thin bumpers, joined where they run on. All
 * others become dots, two across and four down to a cell, which are merged into rectangles.
 */
#include "scene/art.h"

#include <string.h>

#include "base/alloc.h"
#include "scene/drawing.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, ALL_DOTS = 0xff, PLAIN_COLOR = RGB_WHITE, DARK = 24 };

enum { ROWS_REMEMBERED = 2 * DOTS_DOWN, WAYS = 4 };

static const float LINE_DOTS = 0.9F; /* thick */

/* Each line is four digits: x (0 to 2) and y (0 to 4, downwards) of its top or left end first. */
static const struct {
    const wchar_t *glyphs;
    const char *lines;
} STROKES[] = {
    {L"/╱", "2004"},        {L"\\╲", "0024"},      {L"_▁", "0424"},       {L"-~─━═╌┄", "0222"},
    {L"|!│┃║╎┆", "1014"},   {L"(<{", "20020224"},  {L")>}", "00222204"},  {L"[", "101410201424"},
    {L"]", "101400100414"}, {L"Vv", "00142014"},   {L"^", "10021022"},    {L"+┼╋╬", "10140222"},
    {L"╳", "00242004"},     {L"=", "01210323"},    {L"┌┏╔╭", "12221214"}, {L"┐┓╗╮", "02121214"},
    {L"└┗╚╰", "10121222"},  {L"┘┛╝╯", "10120212"}, {L"├┣╠", "10141222"},  {L"┤┫╣", "10140212"},
    {L"┬┳╦", "02221214"},   {L"┴┻╩", "02221012"},  {L"'`\"", "1011"},     {L".,", "1314"},
    {L":;", "11121314"},
};

/* Bit 2y + x. */
static const struct {
    const wchar_t *glyphs;
    int dots;
} BLOCKS[] = {
    {L" ", 0x00}, {L"▀", 0x0f}, {L"▄▃▅", 0xf0}, {L"▌▍▎▏▋", 0x55}, {L"▐▕", 0xaa}, {L"▘", 0x05},
    {L"▝", 0x0a}, {L"▖", 0x50}, {L"▗", 0xa0},   {L"▚", 0xa5},     {L"▞", 0x5a},  {L"▙", 0xf5},
    {L"▛", 0x5f}, {L"▜", 0xaf}, {L"▟", 0xfa},   {L"▔", 0x03},     {L"▂", 0xc0},  {L"▆", 0xfc},
};

typedef struct {
    Vec from, to; /* a line's ends, or a rectangle's corners; in dots */
    Rgb color;
    bool is_line;
} Piece;

typedef struct {
    Piece *pieces;
    int count;
    Canvas dots;
    /* The line that last ended at each corner of the last few rows of dots, going each way. */
    int (*ending_at)[ROWS_REMEMBERED][WAYS];
} Tracing;

static void add_piece(Tracing *tracing, Piece piece)
{
    if (tracing->count <= MAX_OBJECTS) /* one too many is enough to be refused */
        tracing->pieces[tracing->count++] = piece;
}

static int *line_ending_at(const Tracing *tracing, Vec point, Vec direction)
{
    const int way = direction.y == 0 ? 3 : 1 + (direction.x > 0) - (direction.x < 0);
    return &tracing->ending_at[(int)point.x][(int)point.y % ROWS_REMEMBERED][way];
}

static void add_line(Tracing *tracing, Vec from, Vec to, Rgb color)
{
    const Vec direction = vec_sub(to, from);
    int index = *line_ending_at(tracing, from, direction);
    Piece *line = &tracing->pieces[index];
    if (line->color == color && vec_equal(line->to, from) &&
        vec_cross(vec_sub(line->to, line->from), direction) == 0) {
        line->to = to;
    } else {
        add_piece(tracing, (Piece){from, to, color, true});
        index = tracing->count - 1;
    }
    *line_ending_at(tracing, to, direction) = index;
}

static bool trace_lines(Tracing *tracing, wchar_t glyph, Vec corner, Rgb color)
{
    for (int i = 0; i < COUNT(STROKES); i++) {
        if (!wcschr(STROKES[i].glyphs, glyph))
            continue;
        for (const char *line = STROKES[i].lines; *line && color; line += 4)
            add_line(tracing,
                     vec_add(corner, (Vec){(float)(line[0] - '0'), (float)(line[1] - '0')}),
                     vec_add(corner, (Vec){(float)(line[2] - '0'), (float)(line[3] - '0')}), color);
        return true;
    }
    return false;
}

static int glyph_dots(wchar_t glyph)
{
    enum { BRAILLE = 0x2800 };
    static const int BRAILLE_BITS[] = {0, 2, 4, 1, 3, 5, 6, 7};
    if (glyph >= BRAILLE && glyph <= BRAILLE + ALL_DOTS) {
        int dots = 0;
        for (int i = 0; i < COUNT(BRAILLE_BITS); i++)
            dots |= (glyph >> i & 1) << BRAILLE_BITS[i];
        return dots;
    }
    for (int i = 0; i < COUNT(BLOCKS); i++)
        if (wcschr(BLOCKS[i].glyphs, glyph))
            return BLOCKS[i].dots;
    return ALL_DOTS;
}

/* What is drawn in black cannot be seen, so it is not there. */
static Rgb visible(Rgb color)
{
    return rgb_value(color) < DARK ? RGB_BLACK : color;
}

static void trace_mark(Tracing *tracing, Mark mark, int left, int top)
{
    const Rgb fore = mark.fore ? visible(mark.fore) : PLAIN_COLOR;
    const bool lines = trace_lines(tracing, mark.glyph, (Vec){(float)left, (float)top}, fore);
    const int dots = lines ? 0 : glyph_dots(mark.glyph);
    for (int i = 0; i < DOTS_ACROSS * DOTS_DOWN; i++)
        canvas_row(&tracing->dots, top + i / DOTS_ACROSS)[left + i % DOTS_ACROSS] =
            dots >> i & 1 ? fore : visible(mark.back);
}

/* Takes the widest run from a dot, and as many rows below as repeat it. */
static void take_rectangle(Tracing *tracing, int x, int y)
{
    Canvas *dots = &tracing->dots;
    const Rgb *row = canvas_row(dots, y);
    Area area = {x, y, x + 1, y + 1};
    while (area.x1 < dots->width && row[area.x1] == row[x])
        area.x1++;
    while (area.y1 < dots->height &&
           !memcmp(canvas_row(dots, area.y1) + x, row + x, (size_t)(area.x1 - x) * sizeof(Rgb)))
        area.y1++;
    add_piece(tracing,
              (Piece){{(float)x, (float)y}, {(float)area.x1, (float)area.y1}, row[x], false});
    canvas_clear(dots, area);
}

static void trace(Tracing *tracing, const Drawing *drawing)
{
    canvas_resize(&tracing->dots, drawing->size.columns * DOTS_ACROSS,
                  drawing->size.rows * DOTS_DOWN);
    RENEW(tracing->ending_at, tracing->dots.width + 1);
    for (int row = 0; row < drawing->size.rows; row++)
        for (int column = 0; column < drawing->size.columns; column++)
            if (drawing->marks[row * MAX_COLUMNS + column].glyph)
                trace_mark(tracing, drawing->marks[row * MAX_COLUMNS + column],
                           column * DOTS_ACROSS, row * DOTS_DOWN);
    for (int y = 0; y < tracing->dots.height; y++)
        for (int x = 0; x < tracing->dots.width; x++)
            if (canvas_row(&tracing->dots, y)[x])
                take_rectangle(tracing, x, y);
    canvas_free(&tracing->dots);
    free(tracing->ending_at);
}

static Vec rounded(Vec v)
{
    return (Vec){round_to(v.x, 1000), round_to(v.y, 1000)};
}

static void place(Scene *scene, Box *box, const Tracing *tracing)
{
    Box extent = {tracing->pieces[0].from, tracing->pieces[0].from};
    for (int i = 0; i < tracing->count; i++) {
        const Piece *piece = &tracing->pieces[i];
        extent = box_union(box_union(extent, (Box){piece->from, piece->from}),
                           (Box){piece->to, piece->to});
    }
    const Vec size = box_size(box_grow(extent, LINE_DOTS / 2));
    const float scale = minf(box_size(*box).x / size.x, box_size(*box).y / size.y);
    const Vec middle = vec_lerp(extent.min, extent.max, 0.5F);
    const Vec centre = vec_lerp(box->min, box->max, 0.5F);
    *box = box_around(centre, vec_scale(size, scale / 2));

    Object bumper = object_new(KIND_BUMPER);
    bumper.bounce = 0.5F;
    for (int i = 0; i < tracing->count; i++) {
        const Piece *piece = &tracing->pieces[i];
        const Vec offset = vec_sub(vec_lerp(piece->from, piece->to, 0.5F), middle);
        const Vec span = vec_sub(piece->to, piece->from);
        const Vec line = {vec_length(span) + LINE_DOTS / 2, LINE_DOTS};
        bumper.at = rounded(vec_step(centre, (Vec){offset.x, -offset.y}, scale));
        bumper.size = rounded(vec_scale(piece->is_line ? line : span, scale));
        bumper.angle = piece->is_line ? round_to(-vec_degrees(span), 100) : 0;
        bumper.color = piece->color;
        object_clamp(scene_add(scene, &bumper));
    }
}

bool art_add(Scene *scene, Box *box, const char *name, const Buffer *text, Error *error)
{
    Drawing drawing;
    if (!drawing_read(&drawing, name, text, error))
        return false;
    Tracing tracing = {.pieces = NEW(Piece, MAX_OBJECTS + 1)};
    trace(&tracing, &drawing);
    drawing_free(&drawing);
    if (tracing.count > 0)
        place(scene, box, &tracing);
    free(tracing.pieces);
    return tracing.count > 0 || fail(error, "%s: there is nothing in the drawing", name);
}
