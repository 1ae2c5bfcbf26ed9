#include "term/probe.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static const Backdrop NEAR_BLACK = {0x080808, true};

enum { DARKEST_LIGHT_THEME = 0x58 }; /* in any channel */

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0];
}

/* By its name alone: SSH forwards names that the host may not have installed. */
static const char *locale_name(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(VARIABLES); i++)
        if (is_set(VARIABLES[i]))
            return getenv(VARIABLES[i]);
    return "C";
}

static void guess_glyphs(Probe *probe, Abilities abilities)
{
    const char *locale = locale_name();
    const bool utf8 = strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
    const bool other_charset = !utf8 && strchr(locale, '.');
    /* These answer for themselves, and not for the terminal that they are on. */
    const bool multiplexed = is_set("TMUX") || is_set("STY");
    probe->look.glyphs = utf8 ? GLYPHS_BLOCKS : GLYPHS_ASCII;
    probe->asking_width = abilities.may_ask && !other_charset && (utf8 || !multiplexed);
}

static Colors colors_had(Abilities abilities)
{
    return abilities.colors >= 256  ? COLORS_256
           : abilities.colors >= 16 ? COLORS_16
           : abilities.colors >= 8  ? COLORS_8
                                    : COLORS_NONE;
}

Probe probe_guess(Wishes wishes, Abilities abilities)
{
    const Colors had = colors_had(abilities);
    Probe probe = {{wishes.colors, wishes.glyphs}, .painter = wishes.painter};
    Look *look = &probe.look;
    if (look->colors == COLORS_AUTO)
        look->colors = is_set("NO_COLOR") ? COLORS_NONE : had;

    /* Richer depths come first. Only the fast painter can go beyond terminfo. */
    if (probe.painter == PAINTER_AUTO)
        probe.painter = had == COLORS_256 || look->colors < had ? PAINTER_FAST : PAINTER_CURSES;
    if (!abilities.ansi)
        probe.painter = PAINTER_CURSES;
    if (probe.painter == PAINTER_CURSES && look->colors < had)
        look->colors = had;

    if (look->glyphs == GLYPHS_AUTO)
        guess_glyphs(&probe, abilities);

    const Background background = wishes.background;
    probe.keeps_background = background.kind == BACKGROUND_KEEP;
    probe.asking_background = abilities.modern && abilities.may_ask &&
                              background.kind != BACKGROUND_COLOR && look->colors != COLORS_NONE;
    if (background.kind == BACKGROUND_COLOR)
        look->backdrop = (Backdrop){background.color, true};
    else if (background.kind == BACKGROUND_AUTO && !probe.asking_background)
        look->backdrop = NEAR_BLACK;
    return probe;
}

void probe_ask(const Probe *probe, Abilities abilities, Buffer *out)
{
    if (probe->asking_background)
        buffer_add_text(out, "\033]11;?\033\\");
    if (abilities.modern && abilities.may_ask && probe->painter == PAINTER_FAST)
        buffer_add_text(out, "\033[?2026$p");
    /*
     * The section sign takes two cells where bytes are not UTF-8, and where half blocks would be
     * drawn double width. Unlike a half block, it holds no byte that Latin-1 takes for a control.
     */
    if (probe->asking_width)
        buffer_add_text(out, "\033[H§\033[6n");
}

bool probe_hear(Probe *probe, const Input *reply)
{
    if (reply->type == INPUT_CAN_SYNC)
        probe->can_sync = true;

    if (reply->type == INPUT_POSITION && probe->asking_width) {
        const Glyphs guessed = probe->look.glyphs;
        const Spot spot = reply->event.spot;
        probe->asking_width = false;
        if (spot.row == 0 && spot.column > 0) /* else the window is too small to tell */
            probe->look.glyphs = spot.column == 1 ? GLYPHS_BLOCKS : GLYPHS_ASCII;
        return probe->look.glyphs != guessed;
    }
    if (reply->type == INPUT_BACKGROUND && probe->asking_background) {
        const bool dark = rgb_value(reply->background) < DARKEST_LIGHT_THEME;
        probe->asking_background = false;
        if (dark || !probe->keeps_background)
            probe->look.backdrop = dark ? (Backdrop){reply->background, false} : NEAR_BLACK;
        return true;
    }
    return false;
}

bool probe_give_up(Probe *probe)
{
    if (!probe->asking_background || probe->keeps_background || probe->look.backdrop.painted)
        return false;
    probe->look.backdrop = NEAR_BLACK; /* a late reply can still change it */
    return true;
}
