/* --output, with each format decoded again. */
#include <signal.h>

#include "gif_reader.h"
#include "support/files.h"
#include "support/test.h"

#if HAVE_PNG
#include <png.h>
#endif

/* A stage that is one unit to a pixel at 20x10, with its top left quarter red. */
static const char CORNER[] = "stage size=20,20\nbumper at=5,15 size=10,10 color=red\n";

TEST(text_is_the_last_frame_and_leaves_the_pen_plain)
{
    write_file("a.scene", CORNER);
    const Outcome outcome = run("termfounts a.scene --size=20x10 -o - --stats --duration=2");
    ck_assert_int_eq(count_of(outcome.out, "\n"), 10);
    ck_assert_int_eq(count_of(outcome.out, "\033[0m\n") + count_of(outcome.out, "49m          \n"),
                     5);
    EXPECT_CONTAINS(outcome.out, repeat("                    \n", 5));
    EXPECT_CONTAINS(outcome.err, "frames=1 ticks=120 particles=0 bytes=");
    run("termfounts a.scene --size=20x10 -o a.ans");
    ck_assert_str_eq(read_file("a.ans"), outcome.out);
}

TEST(plain_ascii_has_no_control_codes)
{
    const char *out = run("termfounts -o - --colors=none --glyphs=ascii --mode=spiral").out;
    ck_assert_uint_eq(strspn(out, " .:-=x*#%@`'\",_w\n"), 81 * 24UL);
    ck_assert_int_gt(count_of(out, "@"), 50);
}

TEST(the_seed_decides_the_run)
{
    const char *first = run("termfounts -o - -d 1 --seed=1").out;
    ck_assert(strcmp(first, run("termfounts -o - -d 1 --seed=1 --fps=7").out) == 0);
    ck_assert(strcmp(first, run("termfounts -o - -d 1 --seed=2").out) != 0);
}

TEST(the_screensaver_stays_on_what_it_is_given)
{
    static const char *const CHOICES[] = {"orbits", "--mode=ants", "--text=Hi"};
    for (int i = 0; i < COUNT(CHOICES); i++)
        ck_assert(strcmp(run("termfounts -o - -d 35 --screensaver %s", CHOICES[i]).out,
                         run("termfounts -o - -d 35 %s", CHOICES[i]).out) == 0);
    ck_assert(strcmp(run("termfounts -o - -d 35 --screensaver").out,
                     run("termfounts -o - -d 35").out) != 0);
}

TEST(particles_caps_the_balls)
{
    write_file("a.scene", "stage gravity=0\nfountain at=80,45 speed=5 rate=100000");
    EXPECT_CONTAINS(run("termfounts a.scene -o - -d 1 -n 1234 --stats").err, "particles=1234 ");
}

TEST(a_failed_export_harms_no_file)
{
    write_file("old.ans", "old");
    const Outcome outcome = run("ulimit -f 2; termfounts -o old.ans --mode=spiral");
    EXPECT_CONTAINS(outcome.err, "cannot write old.ans: File too large");
    ck_assert(outcome.status == 1 && count_files("*") == 1);
    ck_assert_str_eq(read_file("old.ans"), "old");
}

TEST(an_interrupted_export_harms_no_file)
{
    write_file("old.ans", "old");
    const Outcome outcome =
        run("termfounts -o old.ans -d 1e6 & "
            "until ls -A | grep -q '^.termfounts'; do :; done; kill $!; wait $!");
    ck_assert(outcome.status == 128 + SIGTERM && count_files("*") == 1);
    ck_assert_str_eq(read_file("old.ans"), "old");
}

#if HAVE_PNG
static const png_byte *read_png(const char *path, png_image *image)
{
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(image, path));
    image->format = PNG_FORMAT_RGB;
    png_byte *pixels = (png_byte *)repeat("rgb", (int)(image->width * image->height));
    ck_assert(png_image_finish_read(image, NULL, pixels, 0, NULL));
    return pixels;
}

TEST(a_png_shows_the_cells_on_black_at_its_scale)
{
    png_image image;
    write_file("a.scene", CORNER);
    ck_assert_int_eq(run("termfounts a.scene --size=20x10 --scale=3 -o a.png").status, 0);
    const png_byte *pixel = read_png("a.png", &image);
    ck_assert(image.width == 60 && image.height == 60);
    for (int i = 0; i < 60 * 60; i++, pixel += 3)
        EXPECT(i % 60 < 30 && i / 60 < 30 ? pixel[0] > 150 && pixel[1] < 100
                                          : !pixel[0] && !pixel[1],
               "pixel %d,%d is wrong", i % 60, i / 60);
}

TEST(an_ascii_png_has_letters_in_it)
{
    png_image image;
    write_file("a.scene", CORNER);
    run("termfounts a.scene --size=20x10 --scale=6 --glyphs=ascii -o a.png");
    const png_byte *pixel = read_png("a.png", &image);
    int lit = 0;
    for (int i = 0; i < 120 * 120; i++, pixel += 3)
        lit += pixel[0] > 0;
    EXPECT_BETWEEN(lit / (60.0 * 60), 0.1, 0.7);
}
#else
TEST(a_build_without_libpng_says_so)
{
    EXPECT_CONTAINS(run("termfounts -o a.png").err, "without libpng");
    ck_assert_int_eq(count_files("*"), 0);
}
#endif

#if HAVE_CGIF
TEST(a_gif_loops_lasts_as_asked_and_holds_only_changes)
{
    write_file("a.scene", "bumper at=30,70 color=red\nfountain at=120,5 speed=60");
    ck_assert_int_eq(run("termfounts a.scene -d 2 --fps=20 --scale=2 -o a.gif").status, 0);
    const Movie movie = gif_read(read_bytes("a.gif"));
    ck_assert(movie.width == 160 && movie.height == 96 && movie.loops);
    ck_assert_int_eq(movie.frames, 40);
    ck_assert_int_eq(movie.centiseconds, 200);
    EXPECT_BETWEEN((double)movie.pixels_sent / (160 * 96), 1, 4);
    free(movie.last_frame);
}

#if HAVE_PNG
TEST(a_gif_ends_on_the_picture_that_a_png_shows)
{
    png_image image;
    run("for file in a.gif a.png; do " /* the background is the palette's last colour */
        "termfounts -M ants -d 1 --scale=1 --background=#eeeeee -o $file; done");
    const Movie movie = gif_read(read_bytes("a.gif"));
    const png_byte *pixels = read_png("a.png", &image);
    int different = 0; /* a few may: from frame to frame, small changes are held back */
    for (int i = 0; i < 3 * 80 * 48; i++)
        different += movie.last_frame[i] != pixels[i];
    EXPECT_BETWEEN(different, 0, 30);
    free(movie.last_frame);
}
#endif
#else
TEST(a_build_without_libcgif_says_so)
{
    EXPECT_CONTAINS(run("termfounts -o a.gif").err, "without libcgif");
    ck_assert_int_eq(count_files("*"), 0);
}
#endif
