/* Scene files: what is read must write and read back the same, and must run. */
#include "app/player.h"
#include "fuzz.h"

enum { TICKS = 3, PARTICLES = 300 };

static void require_round_trip(const Scene *scene)
{
    Buffer first = {0};
    Buffer second = {0};
    Scene again;
    Error error;
    scene_write(scene, &first);
    REQUIRE(scene_read(&again, "again", &first, &error));
    scene_write(&again, &second);
    REQUIRE(buffer_equal(&first, &second));
    scene_free(&again);
    buffer_free(&first);
    buffer_free(&second);
}

static void run(const Scene *scene)
{
    Player player = player_new(1, PARTICLES, (Look){COLORS_256, GLYPHS_BLOCKS});
    player_resize(&player, (Size){16, 5});
    player_load(&player, scene);
    player_set_mode(&player, scene->stage.mode == MODE_WATER ? MODE_WATER : MODE_FOUNTAINS);
    for (int tick = 0; tick < TICKS; tick++)
        player_tick(&player);
    player_render(&player);
    player_free(&player);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = fuzz_text(data, size);
    Scene scene;
    Error error;
    if (scene_read(&scene, "fuzz", &text, &error)) {
        require_round_trip(&scene);
        run(&scene);
        scene_free(&scene);
    } else {
        require_clean(&error);
    }
    buffer_free(&text);
    return 0;
}
