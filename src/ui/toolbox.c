#include "ui/toolbox.h"

#include "base/alloc.h"

/* clang-format off */
const Part PARTS[] = {
    {"fountain",  "\\|/", 0x00afff, "fountain angle=75",         "a jet of balls or water"},
    {"bumper",    "===",  0xbcbcbc, "bumper",                    "a wall to bounce off"},
    {"pool",      "~~~",  0x5f87ff, "pool",                      "starts full, in water"},
    {"well",      "(@)",  0xaf87ff, "well",                      "pulls things, or repels them"},
    {"drain",     "|||",  0x8a8a8a, "drain",                     "swallows what enters"},
    {"dye",       ":::",  0xffff00, "dye",                       "colours what passes"},
    {"text",      "Abc",  0xffffff, "text",                      "solid words"},
    {"clock",     "1:2",  0xffffff, "clock height=18",           "the time, in solid figures"},
    {"paddle",    "-X-",  0xffaf5f, "bumper color=sand spin=180", "a spinning bumper"},
    {"sprinkler", "-*-",  0x00ffaf, "fountain color=rainbow speed=70 spin=120",
                                                                 "a spinning fountain"},
};
/* clang-format on */

const int PART_COUNT = COUNT(PARTS);

enum { TOOLBOX_WIDTH = 13, SWATCH_WIDTH = 3, USUAL_STAGE_SPAN = 120 };

Object part_make(int part, const Object *stage, Vec at)
{
    Object object;
    Error unused; /* the tests make every one */
    scene_read_object(PARTS[part].line, &object, &unused);
    const float scale = sqrtf(stage->size.x * stage->size.y) / USUAL_STAGE_SPAN;
    object.at = (Vec){round_to(at.x, 10), round_to(at.y, 10)};
    object.size = (Vec){round_to(object.size.x * scale, 10), round_to(object.size.y * scale, 10)};
    object.height = round_to(object.height * scale, 10);
    object.speed = round_to(object.speed * sqrtf(scale), 10);
    return object;
}

static int parts_shown(Size size)
{
    if (size.columns < 2 * TOOLBOX_WIDTH || size.rows < 8)
        return 0;
    return size.columns < 4 * TOOLBOX_WIDTH || size.rows < 2 * PART_COUNT ? 2 : PART_COUNT;
}

int toolbox_part_at(Size size, Spot spot)
{
    const Area area = {0, 0, TOOLBOX_WIDTH, parts_shown(size)};
    return area_contains(area, spot.column, spot.row) ? spot.row : NO_TOOL;
}

int toolbox_swatches_width(Size size)
{
    const int width = SWATCH_COUNT * SWATCH_WIDTH;
    return parts_shown(size) && size.columns > width ? width : 0;
}

int toolbox_swatch_at(Size size, Spot spot)
{
    const Area area = {0, size.rows - 1, toolbox_swatches_width(size), size.rows};
    return area_contains(area, spot.column, spot.row) ? spot.column / SWATCH_WIDTH : NO_TOOL;
}

static void draw_swatch(Overlay overlay, int index)
{
    const Paint paint = paint_swatch(index);
    const int row = overlay.cells->size.rows - 1;
    const char *label = paint == PAINT_RAINBOW ? "***" : rgb_name(index);
    for (int i = 0; i < SWATCH_WIDTH; i++) {
        const Spot spot = {index * SWATCH_WIDTH + i, row};
        const Tone tone = {.back = paint_rgb(paint, (float)i * 0.32F), .highlight = index % 2 == 0};
        overlay_text(overlay, spot, 1, tone, overlay_has_color(overlay) ? " " : label + i);
    }
}

void toolbox_draw(Overlay overlay, bool as_bin)
{
    const Size size = overlay.cells->size;
    const Rgb ground = as_bin ? 0x870000 : UI_GROUND;
    for (int row = 0; row < parts_shown(size); row++) {
        const Tone tone = {0xb2b2b2, ground, .highlight = as_bin};
        overlay_fill(overlay, (Spot){0, row}, TOOLBOX_WIDTH, tone);
        overlay_text(overlay, (Spot){0, row}, 3,
                     (Tone){PARTS[row].color, ground, STYLE_BOLD, as_bin}, PARTS[row].miniature);
        overlay_text(overlay, (Spot){4, row}, TOOLBOX_WIDTH - 4, tone, PARTS[row].name);
    }
    for (int i = 0; i < toolbox_swatches_width(size) / SWATCH_WIDTH; i++)
        draw_swatch(overlay, i);
}
