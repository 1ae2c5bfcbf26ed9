/* Choosing colours, glyphs and a painter for a terminal. */
#include "term/probe.h"
#include "support/test.h"

static const Abilities XTERM = {256, true, true, true}, CONSOLE = {8, true, false, true},
                       VT52 = {-1, false, false};

TEST(the_painter_and_colours_follow_terminfo_and_the_options)
{
    ck_assert_int_eq(probe_guess((Wishes){0}, XTERM).painter, PAINTER_FAST);
    ck_assert_int_eq(probe_guess((Wishes){0}, CONSOLE).painter, PAINTER_CURSES);
    ck_assert_int_eq(probe_guess((Wishes){0}, CONSOLE).look.colors, COLORS_8);
    ck_assert_int_eq(probe_guess((Wishes){COLORS_256}, CONSOLE).painter, PAINTER_FAST);
    ck_assert_int_eq(
        probe_guess((Wishes){COLORS_TRUE, .painter = PAINTER_CURSES}, XTERM).look.colors,
        COLORS_256);
    ck_assert_int_eq(probe_guess((Wishes){.painter = PAINTER_FAST}, VT52).painter, PAINTER_CURSES);
    ck_assert_int_eq(probe_guess((Wishes){0}, VT52).look.colors, COLORS_NONE);
}

TEST(no_color_is_obeyed_unless_empty_or_overridden)
{
    setenv("NO_COLOR", "", 1);
    ck_assert_int_eq(probe_guess((Wishes){0}, XTERM).look.colors, COLORS_256);
    setenv("NO_COLOR", "1", 1);
    ck_assert_int_eq(probe_guess((Wishes){0}, XTERM).look.colors, COLORS_NONE);
    ck_assert_int_eq(probe_guess((Wishes){COLORS_16}, XTERM).look.colors, COLORS_16);
}

static Glyphs glyphs_for(const char *locale, int width_reported)
{
    setenv("LANG", locale, 1);
    Probe probe = probe_guess((Wishes){0}, XTERM);
    if (width_reported)
        probe_hear(&probe, &(Input){INPUT_POSITION, .event.spot = {width_reported, 0}});
    return probe.look.glyphs;
}

TEST(the_locale_is_a_guess_that_the_terminal_corrects)
{
    ck_assert_int_eq(glyphs_for("xx_YY.utf8", 0), GLYPHS_BLOCKS);
    ck_assert_int_eq(glyphs_for("en_US.UTF-8", 2), GLYPHS_ASCII);
    ck_assert_int_eq(glyphs_for("C", 0), GLYPHS_ASCII);
    ck_assert_int_eq(glyphs_for("C", 1), GLYPHS_BLOCKS);
    ck_assert_int_eq(glyphs_for("de_DE.ISO-8859-1", 1), GLYPHS_ASCII);
    setenv("TMUX", "/socket", 1); /* which answers for itself */
    ck_assert_int_eq(glyphs_for("C", 1), GLYPHS_ASCII);
}

static Backdrop backdrop_on(Rgb reported, BackgroundKind kind)
{
    Probe probe = probe_guess((Wishes){.background = {kind, 0x123456}}, XTERM);
    probe_hear(&probe, &(Input){INPUT_BACKGROUND, .background = reported});
    probe_give_up(&probe);
    return probe.look.backdrop;
}

TEST(a_dark_background_is_kept_and_a_light_one_covered)
{
    ck_assert(!backdrop_on(0x002b36, BACKGROUND_AUTO).painted);
    ck_assert(backdrop_on(RGB_WHITE, BACKGROUND_AUTO).painted);
    ck_assert(!backdrop_on(RGB_WHITE, BACKGROUND_KEEP).painted);
    ck_assert_uint_eq(backdrop_on(RGB_BLACK, BACKGROUND_COLOR).rgb, 0x123456);
}
