/* Text drawings as solid objects. */
#include "scene/art.h"
#include "scene/shape.h"
#include "support/files.h"
#include "support/test.h"

static Scene traced(const char *drawing, Box *box)
{
    Scene scene = scene_new();
    Error error;
    *box = (Box){{0, 0}, {100, 100}};
    EXPECT(art_add(&scene, box, "art", buffer_of(drawing), &error), "%s", error.message);
    return scene;
}

/* Samples the result in a grid: a colour's first letter where it is solid, and '.' elsewhere. */
static const char *sampled(const char *drawing, int columns, int rows)
{
    Box box;
    Scene scene = traced(drawing, &box);
    char *picture = repeat(".", columns * rows);
    for (int i = 0; i < columns * rows; i++) {
        const int row = i / columns;
        const Vec point = {
            lerp(box.min.x, box.max.x, ((float)(i % columns) + 0.5F) / (float)columns),
            lerp(box.max.y, box.min.y, ((float)row + 0.5F) / (float)rows)};
        for (const Object *object = scene.objects; object < scene.objects + scene.count; object++) {
            const Slab slab = {object->at, vec_from_degrees(object->angle),
                               vec_scale(object->size, 0.5F), 0};
            if (slab_distance(&slab, point) <= 0)
                picture[i] = rgb_format(object->color, (char[RGB_TEXT_SIZE]){0})[0];
        }
    }
    scene_free(&scene);
    return picture;
}

TEST(characters_and_blocks_are_solid_where_they_look_it)
{
    ck_assert_str_eq(sampled("# #\n###\n", 3, 2), "w.wwww");
    ck_assert_str_eq(sampled("█▀▄\n", 3, 2), "ww.w.w");
    ck_assert_str_eq(sampled("▌▐█\n", 6, 1), "w..www");
    ck_assert_str_eq(sampled("⣿⠛⣤\n", 3, 2), "ww.w.w");
}

TEST(tabs_crlf_wide_characters_and_backspaces_keep_their_places)
{
    ck_assert_str_eq(sampled("#\t#\r\n#########\r\n", 9, 2), "w.......wwwwwwwwww");
    ck_assert_str_eq(sampled("水 #\n", 4, 1), "ww.w");
    ck_assert_str_eq(sampled("#\b#\033[2C#\n", 4, 1), "w..w");
}

TEST(colour_codes_colour_and_take_no_room)
{
    ck_assert_str_eq(sampled("\033[91m#\033[0m#\033[38;5;46m#\033[38;2;255;255;0m#\033[m\n", 4, 1),
                     "rwgy");
    ck_assert_str_eq(sampled("\033]0;title\a\033(B#\033[48;5;196m \033[49m \033[7;96m \n", 4, 1),
                     "wr.c");
}

TEST(lines_are_thin_joined_and_slanted)
{
    Box box;
    Scene scene = traced("  /\n /\n/____\n", &box);
    ck_assert_int_eq(scene.count, 2);
    EXPECT_NEAR(wrap_degrees(2.0 * (double)scene.objects[0].angle) / 2, 63.43, 0.01); /* atan 2 */
    EXPECT_NEAR(scene.objects[1].angle, 0, 0);
    EXPECT_NEAR(box_size(box).y, 100, 0.01);
    scene_free(&scene);
}

TEST(an_empty_or_huge_drawing_is_refused)
{
    Scene scene = scene_new();
    Box box = {{0, 0}, {100, 100}};
    Error error;
    ck_assert(!art_add(&scene, &box, "art", buffer_of(" \n\t\033[1m\n"), &error));
    ck_assert_str_eq(error.message, "art: there is nothing in the drawing");
    ck_assert(!art_add(&scene, &box, "art", buffer_of(repeat("#\n", 301)), &error));
    EXPECT_CONTAINS(error.message,
                    "art:301: the drawing is larger than the limit of 1000 columns by 300");
}
