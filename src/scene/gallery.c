#include "scene/gallery.h"

int gallery_find(const char *name, Error *error)
{
    Guess guess = {.word = name};
    for (int i = 0; i < GALLERY_COUNT; i++)
        if (guess_offer(&guess, GALLERY[i].name))
            return i;
    guess_explain(&guess, "file or built-in scene", error);
    return -1;
}

Scene gallery_scene(int index)
{
    Scene scene;
    Buffer text = {0};
    Error unused; /* the tests read every one */
    buffer_add_text(&text, GALLERY[index].text);
    scene_read(&scene, GALLERY[index].name, &text, &unused);
    buffer_free(&text);
    return scene;
}
