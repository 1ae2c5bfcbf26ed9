/* Text drawings: whatever is made of one must be a scene that can be saved and opened. */
#include "fuzz.h"
#include "scene/compose.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = fuzz_text(data, size);
    Scene scene;
    Error error;
    if (compose_art(&scene, "fuzz", &text, &error)) {
        scene_write(&scene, &text);
        scene_free(&scene);
        REQUIRE(scene_read(&scene, "again", &text, &error));
        scene_free(&scene);
    } else {
        require_clean(&error);
    }
    buffer_free(&text);
    return 0;
}
