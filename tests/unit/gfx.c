/* The palette, the font, the view, and turning a canvas into cells. */
#include "gfx/font.h"
#include "gfx/screening.h"
#include "gfx/view.h"
#include "support/test.h"

static Palette palette;

TEST(inks_have_xterms_colours)
{
    ck_assert_uint_eq(ink_rgb(196), 0xff0000);
    ck_assert_uint_eq(ink_rgb(67), 0x5f87af);
    ck_assert_uint_eq(ink_rgb(244), 0x808080);
    ck_assert_uint_eq(ink_rgb(255), 0xeeeeee);
}

TEST(a_palette_colour_maps_to_itself)
{
    palette_init(&palette, COLORS_256, (Backdrop){0});
    for (Ink ink = 22; ink < 232; ink++)
        if (rgb_red(ink_rgb(ink)) != rgb_green(ink_rgb(ink)) || ink_rgb(ink) % 0x010101)
            ck_assert_uint_eq(palette_ink(&palette, ink_rgb(ink)), ink);
}

TEST(colours_that_themes_redefine_are_never_used)
{
    palette_init(&palette, COLORS_256, (Backdrop){0x080808, true});
    for (Rgb rgb = 0; rgb <= RGB_WHITE; rgb += 211)
        EXPECT_BETWEEN(palette_ink(&palette, rgb), 22, 255);
}

TEST(empty_pixels_show_the_backdrop)
{
    palette_init(&palette, COLORS_256, (Backdrop){0x002b36, false});
    ck_assert_uint_eq(palette_ink(&palette, RGB_BLACK), INK_DEFAULT);
    palette_init(&palette, COLORS_256, (Backdrop){0x080808, true});
    ck_assert_uint_eq(palette_ink(&palette, RGB_BLACK), 232);
    palette_init(&palette, COLORS_TRUE, (Backdrop){0x102030, true});
    ck_assert_uint_eq(palette_ink(&palette, RGB_BLACK), INK_TRUE | 0x102030);
    ck_assert_uint_eq(palette_ink(&palette, 0xff8040), INK_TRUE | 0xff8040);
}

TEST(dim_colours_keep_their_hue_in_eight_colours)
{
    palette_init(&palette, COLORS_8, (Backdrop){0});
    ck_assert_uint_eq(palette_ink(&palette, 0x600000), 1);
    ck_assert_uint_eq(palette_ink(&palette, 0x006000), 2);
    ck_assert_uint_eq(palette_ink(&palette, 0x000060), 4);
}

static Cell screened(Screening *screening, Rgb upper, Rgb lower)
{
    Rgb pixels[] = {upper, lower};
    Cell cell;
    screening_apply(screening, &(Canvas){1, 2, pixels}, &(Cells){{1, 1}, &cell});
    return cell;
}

TEST(a_pixel_does_not_flicker_between_near_inks)
{
    Screening *screening = screening_create((Look){COLORS_256, GLYPHS_BLOCKS});
    const Ink first = screened(screening, 0x4c4c4c, 0).fore;
    ck_assert_uint_eq(screened(screening, 0x585858, 0).fore, first);
    ck_assert_uint_ne(screened(screening, 0x686868, 0).fore, first);
    screening_destroy(screening);
}

TEST(without_blocks_or_colours_glyphs_carry_the_picture)
{
    Screening *screening = screening_create((Look){COLORS_256, GLYPHS_ASCII});
    ck_assert_uint_eq(screened(screening, RGB_WHITE, RGB_WHITE).glyph, '@');
    ck_assert_uint_eq(screened(screening, 0x808080, 0).glyph, '"');
    ck_assert_uint_eq(screened(screening, 0, 0xff0000).fore, 196);
    screening_set_look(screening, (Look){COLORS_NONE, GLYPHS_BLOCKS});
    ck_assert_uint_eq(screened(screening, 0, RGB_WHITE).glyph, LOWER_HALF);
    ck_assert_uint_eq(screened(screening, 0x005fff, 0).glyph, UPPER_HALF);
    screening_destroy(screening);
}

TEST(the_stage_fits_centred_on_the_bottom_edge)
{
    const View wide = view_fit((Vec){160, 90}, 400, 180);
    ck_assert(vec_equal(view_to_pixel(&wide, (Vec){0, 0}), (Vec){40, 180}));
    ck_assert(vec_equal(view_to_stage(&wide, (Vec){360, 0}), (Vec){160, 90}));
    const View tall = view_fit((Vec){160, 90}, 80, 100);
    ck_assert(vec_equal(view_to_pixel(&tall, (Vec){160, 90}), (Vec){80, 55}));
}

TEST(every_printable_character_has_its_own_shape_within_its_box)
{
    static Letter letters[FONT_PLACEHOLDER + 1];
    for (int code = '!'; code <= FONT_PLACEHOLDER; code++) {
        const Letter *letter = &letters[code];
        font_letter((char)code, &letters[code]);
        EXPECT_BETWEEN(letter->stroke_count, 1, FONT_MOST_STROKES);
        for (int i = 0; i < letter->stroke_count; i++) {
            EXPECT_BETWEEN(letter->strokes[i].to.x, 0, letter->width);
            EXPECT_BETWEEN(letter->strokes[i].to.y, -FONT_DESCENT, FONT_CAPITAL);
        }
        for (int other = '!'; other < code; other++) {
            bool same = letter->stroke_count == letters[other].stroke_count;
            for (int i = 0; same && i < letter->stroke_count; i++)
                same = vec_equal(letter->strokes[i].from, letters[other].strokes[i].from) &&
                       vec_equal(letter->strokes[i].to, letters[other].strokes[i].to);
            EXPECT(!same, "%c looks like %c", code, other);
        }
    }
}

TEST(accents_are_dropped_and_other_scripts_get_a_placeholder)
{
    char spelling[32];
    font_spell("Zoë Łódź ß? 水", spelling, sizeof spelling);
    ck_assert_str_eq(spelling, "Zoe Lodz ss? \x7f");
}
