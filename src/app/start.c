#include "app/start.h"

#include <string.h>
#include <sys/stat.h>

#include "app/unsaved.h"
#include "base/alloc.h"
#include "base/file.h"
#include "scene/compose.h"
#include "scene/gallery.h"

static bool load_unsaved(Start *start, Error *error)
{
    Keepsakes list = unsaved_list();
    const bool loaded = list.count > 0
                            ? unsaved_open(&start->sheet, &start->scene, list.items[0].path, error)
                            : fail(error, "there is no unsaved work to resume");
    if (loaded)
        start->resumed = alloc_text(list.items[0].path);
    unsaved_list_free(&list);
    return loaded;
}

static bool load_art(Start *start, const char *path, Error *error)
{
    Buffer text = {0};
    const bool loaded = file_read(path, &text, error) &&
                        compose_art(&start->scene, file_display_name(path), &text, error);
    buffer_free(&text);
    if (loaded)
        start->sheet = sheet_for(&start->scene, NO_EXHIBIT);
    return loaded;
}

/* A file comes before a built-in scene of the same name, but a folder does not. */
static bool load_named(Start *start, const char *name, Error *error)
{
    struct stat status;
    const bool exists = stat(name, &status) == 0;
    const int exhibit = gallery_find(name, error);
    if (exhibit >= 0 && (!exists || S_ISDIR(status.st_mode))) {
        start->scene = gallery_scene(exhibit);
        start->sheet = sheet_for(&start->scene, exhibit);
        return true;
    }
    if (!exists && !strpbrk(name, "./") && strcmp(name, "-") != 0)
        return fail(error, "%s (--list names them)", error->message);
    return sheet_open(&start->sheet, &start->scene, name, error);
}

Status start_load(Start *start, const Options *options, Error *error)
{
    *start = (Start){0};
    bool loaded = true;
    if (options->text || options->clock) {
        if (!compose_words(&start->scene, options->text, options->clock, error))
            return STATUS_BAD_CALL;
        start->sheet = sheet_for(&start->scene, NO_EXHIBIT);
    } else if (options->art) {
        loaded = load_art(start, options->art, error);
    } else if (options->resume) {
        loaded = load_unsaved(start, error);
    } else if (options->scene) {
        loaded = load_named(start, options->scene, error);
    } else {
        start->scene = gallery_scene(0);
        start->sheet = sheet_for(&start->scene, 0);
    }
    return loaded ? STATUS_OK : STATUS_FAILED;
}

void start_free(Start *start)
{
    scene_free(&start->scene);
    sheet_free(&start->sheet);
    free(start->resumed);
}

bool start_playing(Player *player, Tour *tour, const Scene *scene, const Options *options)
{
    const bool chosen = options->scene || options->text || options->clock || options->art ||
                        options->resume || options->mode != MODE_COUNT;
    if (options->screensaver && !chosen) {
        tour_start(tour, player, options->mix);
        return true;
    }
    player_load(player, scene);
    player->setup.mix |= options->mix;
    if (options->mode != MODE_COUNT)
        player_set_mode(player, options->mode);
    return false;
}

long start_ticks(const Options *options, double seconds)
{
    return lround((options->duration == UNSET ? seconds : options->duration) * TICKS_PER_SECOND);
}
