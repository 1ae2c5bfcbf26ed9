/* Both painters must leave exactly the picture that they were given. */
#include <fcntl.h>

#include "base/rng.h"
#include "display.h"
#include "scene/gallery.h"
#include "support/play.h"
#include "support/test.h"
#include "term/painter.h"
#include "term/screen.h"

enum { PAINTERS = 2 };

static Painter painters[PAINTERS];
static Display displays[PAINTERS];
static size_t bytes[PAINTERS];

static void open_painters(Size size)
{
    Error error;
    ck_assert(screen_open("xterm-256color", open("/dev/null", O_WRONLY), size, &error));
    for (int i = 0; i < PAINTERS; i++) {
        painters[i] = painter_new(i ? PAINTER_CURSES : PAINTER_FAST);
        display_open(&displays[i], size);
    }
}

static void paint_and_compare(const Cells *cells, size_t budget)
{
    for (int i = 0; i < PAINTERS; i++) {
        Buffer out = {0};
        while (!painter_paint(&painters[i], cells, budget, &out))
            continue;
        display_write(&displays[i], buffer_text(&out), out.length);
        bytes[i] += out.length;
        buffer_free(&out);

        for (int index = 0; index < cells->size.columns * cells->size.rows; index++) {
            const Spot spot = {index % cells->size.columns, index / cells->size.columns};
            const Cell shown = display_cell(&displays[i], spot);
            Cell wanted = cells->cells[index];
            if (wanted.glyph == ' ' && !(wanted.style & STYLE_REVERSE))
                wanted = (Cell){wanted.back, wanted.back};
            EXPECT(cell_equal(&shown, &wanted), "painter %d shows %u,%u,%x at %d,%d for %u,%u,%x",
                   i, shown.fore, shown.back, shown.glyph, spot.column, spot.row, wanted.fore,
                   wanted.back, wanted.glyph);
        }
    }
}

static Ink random_ink(Rng *rng)
{
    static const Ink COMMON[] = {INK_DEFAULT, INK_DEFAULT, 232, 196, 3, 12};
    return rng_below(rng, 4) ? COMMON[rng_below(rng, COUNT(COMMON))]
                             : (Ink)rng_below(rng, PALETTE_SIZE);
}

/* Runs of pixels, and of text as the tools write it. */
static void scribble(Cells *cells, Rng *rng)
{
    const int count = cells->size.columns * cells->size.rows;
    for (int runs = rng_below(rng, count / 3 + 2); runs > 0; runs--) {
        Cell cell = {random_ink(rng)};
        cell.back = rng_below(rng, 3) ? random_ink(rng) : cell.fore;
        if (rng_below(rng, 6) == 0) {
            cell.glyph = (uint16_t)L" a+é"[rng_below(rng, 4)];
            cell.style = (uint16_t)rng_below(rng, 4);
        }
        for (int i = rng_below(rng, count), left = 1 + rng_below(rng, 5); left && i < count;
             left--, i++) {
            cells->cells[i] = cell;
            cells->urgent[i / cells->size.columns] = cell.glyph;
        }
    }
}

TEST_EACH(both_painters_leave_the_same_picture, 4)
{
    static Cells cells;
    Rng rng = {(uint64_t)each};
    cells_resize(&cells, (Size){40, 12});
    open_painters(cells.size);
    for (int frame = 0; frame < 150; frame++) {
        if (rng_below(&rng, 12) == 0) {
            cells_resize(&cells, (Size){2 + rng_below(&rng, 130), 1 + rng_below(&rng, 20)});
            screen_resize(cells.size);
            for (int i = 0; i < PAINTERS; i++)
                display_resize(&displays[i], cells.size);
        }
        if (rng_below(&rng, 12) == 0) { /* a suspension, in which the shell writes on the screen */
            static const char SHELL[] = "\033[1;41m\033[2;2Hjunk";
            for (int i = 0; i < PAINTERS; i++) {
                display_write(&displays[i], SHELL, strlen(SHELL));
                painters[i].stale = true;
            }
        }
        scribble(&cells, &rng);
        paint_and_compare(&cells, rng_below(&rng, 3) ? SIZE_MAX : (size_t)rng_below(&rng, 900));
    }
}

TEST(changed_text_goes_first_when_there_is_no_room_for_all)
{
    Play *play = play_text("stage mode=spiral", SMALL, 0);
    Cells *cells = &play->player.cells;
    Buffer out = {0};
    cells_row(cells, 23)[70] = (Cell){INK_DEFAULT, INK_DEFAULT, '?'};
    cells->urgent[23] = true;
    painters[0] = painter_new(PAINTER_FAST);
    ck_assert(!painter_paint(&painters[0], cells, 2000, &out));
    ck_assert(strchr(buffer_text(&out), '?') && out.length < 4000);
    buffer_free(&out);
}

TEST(the_fast_painter_sends_under_half_of_the_bytes_and_nothing_for_no_change)
{
    Play *play = play_scene(gallery_scene(0), LARGE, 0);
    open_painters(LARGE);
    play_seconds(play, 4);
    for (int frame = 0; frame < 30; frame++) {
        play_ticks(play, 1);
        player_render(&play->player);
        paint_and_compare(&play->player.cells, SIZE_MAX);
    }
    EXPECT_BETWEEN((double)bytes[1] / (double)bytes[0], 2.3, 100);
    const size_t before = bytes[0];
    paint_and_compare(&play->player.cells, SIZE_MAX);
    ck_assert_uint_eq(bytes[0], before);
}
