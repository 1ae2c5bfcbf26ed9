/* The engines that have no scene: the spiral, the ants and the triangles. */
#include "engine/mesh.h"
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

static Play *play_mode(Mode mode, Size size)
{
    return play_text(format("stage mode=%s", MODE_NAMES[mode]), size, 0);
}

/* At the fastest pace that the user can ask for. */
TEST_EACH(no_pixel_of_the_spiral_flashes_more_than_three_times_a_second, 2)
{
    enum { SECONDS = 4 };
    Play *play = play_mode(MODE_SPIRAL, each ? SMALL : LARGE);
    const Canvas *canvas = &play->player.canvas;
    const int pixels = canvas->width * canvas->height;
    const double ticks = SECONDS * TICKS_PER_SECOND * player_speed(&play->player, 100);
    int *changes = NEW(int, pixels); /* odd while it is light */
    for (int tick = 0; tick < ticks; tick++) {
        play_ticks(play, 1);
        player_render(&play->player);
        for (int i = 0; i < pixels; i++)
            changes[i] += changes[i] % 2 != (rgb_value(canvas->pixels[i]) > 100);
    }
    int turning = 0;
    for (int i = 0; i < pixels; i++) {
        EXPECT_BETWEEN(changes[i] / 2.0, 0, 3 * SECONDS);
        turning += changes[i] > 2 * SECONDS;
    }
    EXPECT_BETWEEN((double)turning / pixels, 0.97, 1); /* it fills the window */
    free(changes);
}

TEST_EACH(both_spirals_have_a_steady_point_to_stare_at, 2)
{
    Play *play = play_mode(each ? MODE_ANTS : MODE_SPIRAL, SMALL);
    for (int i = 0; i < 10; i++) {
        EXPECT_BETWEEN(play_change(play, 0.2), 0.2, 2);
        ck_assert_uint_eq(canvas_row(&play->player.canvas, 24)[40], 0xff0000);
    }
}

TEST(the_spirals_edges_are_smoothed)
{
    Play *play = play_mode(MODE_SPIRAL, SMALL);
    int between = 0;
    for (int i = 0; i < 80 * 48; i++)
        between += rgb_value(play->player.canvas.pixels[i]) % 255 > 0;
    EXPECT_BETWEEN(between / (80 * 48.0), 0.08, 0.4);
}

TEST(ants_leave_room_round_each_other)
{
    EXPECT_BETWEEN(play_lit(play_mode(MODE_ANTS, SMALL)), 0.2, 0.5);
    EXPECT_BETWEEN(play_lit(play_mode(MODE_ANTS, LARGE)), 0.2, 0.5);
}

/* A third of the way to the next ant, an abdomen is where its thorax was, and not in a gap. */
TEST(ants_march_head_first)
{
    static bool was_lit[400 * 200];
    Play *play = play_mode(MODE_ANTS, (Size){400, 100});
    const Rgb *pixels = play->player.canvas.pixels;
    for (int i = 0; i < COUNT(was_lit); i++)
        was_lit[i] = pixels[i] != RGB_BLACK;
    play_seconds(play, 0.6);
    player_render(&play->player);
    int gleams = 0;
    int following = 0;
    for (int i = 0; i < COUNT(was_lit); i++) {
        const bool gleam = rgb_red(pixels[i]) > 128 && rgb_blue(pixels[i]) > 128;
        gleams += gleam;
        following += gleam && was_lit[i];
    }
    EXPECT_BETWEEN((double)following / gleams, 0.75, 1);
}

TEST_EACH(children_tile_their_parent_exactly, 5)
{
    enum { WIDTH = 157, HEIGHT = 93 };
    static Mesh mesh;
    static int covered[HEIGHT][WIDTH];
    Rng rng = {(uint64_t)each};
    mesh_reset(&mesh, &rng);
    for (int i = 0; i < 300; i++)
        mesh_split(&mesh, i, weights_random(&rng), &rng, 0);
    mesh_lay_out(&mesh, (Vec){WIDTH, HEIGHT}, 211 * each);

    memset(covered, 0, sizeof covered);
    for (int i = 0; i < mesh.count; i++) {
        const Facet *facet = &mesh.facets[i];
        float area = 0;
        for (int child = facet->children; facet->children && child < facet->children + 3; child++)
            area += fabsf(facet_area(&mesh.facets[child]));
        if (facet->children)
            EXPECT_NEAR(area, facet_area(facet), 0.01);
        else
            for (Scan scan = scan_polygon(facet->corners, 3, (Area){0, 0, WIDTH, HEIGHT});
                 scan_next(&scan);)
                for (int x = scan.x0; x < scan.x1; x++)
                    covered[scan.y][x]++;
    }
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            EXPECT_NEAR(covered[y][x], 1, 0);
}

/* Lines at every quarter of each weight cut a triangle into 16 equal ones. */
TEST(points_are_uniform_within_a_triangle)
{
    enum { POINTS = 160000 };
    int counts[4 * 4 * 4] = {0};
    Rng rng = {3};
    for (int i = 0; i < POINTS; i++) {
        const Weights weights = weights_random(&rng);
        const float *of = weights.of;
        EXPECT(minf(of[0], minf(of[1], of[2])) >= 0, "a point is outside");
        counts[(int)(of[0] * 3.99999F) * 16 + (int)(of[1] * 3.99999F) * 4 +
               (int)(of[2] * 3.99999F)]++;
    }
    double chi_squared = 0;
    int parts = 0;
    for (int i = 0; i < COUNT(counts); i++) {
        parts += counts[i] > 10;
        chi_squared += counts[i] > 10 ? pow(counts[i] - POINTS / 16.0, 2) / (POINTS / 16.0) : 0;
    }
    ck_assert_int_eq(parts, 16);
    EXPECT_BETWEEN(chi_squared, 0, 37.7); /* p = 0.001, with 15 degrees of freedom */
}

TEST(triangles_grow_and_give_way_to_new_ones)
{
    Play *play = play_mode(MODE_TRIANGLES, LARGE);
    play_seconds(play, 1);
    const double young = play_lit(play);
    play_seconds(play, 12);
    const double grown = play_lit(play);
    EXPECT_BETWEEN(grown / young, 2, 100);
    EXPECT_BETWEEN(play_change(play, 1), 0.05, 1);
    play_seconds(play, 10.2);
    EXPECT_BETWEEN(play_lit(play), 0.01, grown / 2);
}

static int brightness_at(Play *play, int x, int y)
{
    player_render(&play->player);
    const Canvas *canvas = &play->player.canvas;
    return maxi(rgb_value(canvas_row(canvas, y)[x]), rgb_value(canvas_row(canvas, y)[x - 1]));
}

TEST(a_click_splits_a_triangle_and_a_drag_moves_the_point)
{
    Play *play = play_mode(MODE_TRIANGLES, LARGE);
    play_ticks(play, 30);
    ck_assert_int_eq(brightness_at(play, 100, 95) + brightness_at(play, 104, 96), 0);
    player_stir(&play->player, (Stir){STIR_PRESS, {100, 95.5F}});
    player_stir(&play->player, (Stir){STIR_RELEASE, {100, 95.5F}});
    ck_assert_int_gt(brightness_at(play, 100, 95), 100);

    static Mesh mesh;
    Rng rng = {1};
    mesh_reset(&mesh, &rng);
    mesh_split(&mesh, 0, weights_random(&rng), &rng, 0);
    mesh_lay_out(&mesh, (Vec){200, 100}, 400);
    mesh_move_point(&mesh, mesh_nearest_point(&mesh, (Vec){0, 0}), (Vec){90, 80}, 400);
    mesh_lay_out(&mesh, (Vec){200, 100}, 400);
    EXPECT_NEAR(vec_distance(mesh.facets[0].point, (Vec){90, 80}), 0, 0.01);
}
