#include <errno.h>
#include <signal.h>
#include <string.h>

#include "app/headless.h"
#include "app/live.h"
#include "scene/gallery.h"
#include "term/terminal.h"

static void print_scene(Scene *scene, const Options *options)
{
    Buffer text = {0};
    scene->stage.mix |= options->mix;
    if (options->mode != MODE_COUNT)
        scene->stage.mode = options->mode;
    scene_write(scene, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

static Status play(const Options *options, Error *error)
{
    Start start;
    Stats stats = {0};
    int fatal = 0;
    Status status = start_load(&start, options, error);
    if (status != STATUS_OK)
        return status;

    if (options->print_scene)
        print_scene(&start.scene, options);
    else if (options->output)
        status = headless_run(options, &start.scene, &stats, error);
    else
        status = live_run(options, &start, &stats, &fatal, error);
    start_free(&start);

    if (status == STATUS_OK && options->stats)
        fprintf(stderr, "frames=%ld ticks=%ld particles=%d bytes=%zu\n", stats.frames, stats.ticks,
                stats.particles, stats.bytes);
    if (fatal)
        terminal_die(fatal);
    return status;
}

static Status run(const Options *options, Error *error)
{
    Status status = STATUS_OK;
    if (options->help) {
        options_print_help(stdout);
    } else if (options->version) {
        puts(PACKAGE " " VERSION);
    } else if (options->list) {
        for (int i = 0; i < GALLERY_COUNT; i++)
            printf("%-11s %s\n", GALLERY[i].name, GALLERY[i].description);
    } else {
        status = play(options, error);
    }
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(error, "cannot write standard output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}

int main(int argc, char **argv)
{
    text_init();
    signal(SIGXFSZ, SIG_IGN); /* a file that grows too large is an error like a full disk */

    Options options;
    Error error;
    Status status = options_load(&options, argc, argv, &error);
    if (status == STATUS_OK)
        status = run(&options, &error);
    options_free(&options);
    if (status != STATUS_OK) /* FILE:LINE: comes first, where editors look for it */
        fprintf(stderr, "%s%s\n", error.has_place ? "" : PACKAGE ": ", error.message);
    if (status == STATUS_BAD_CALL)
        fputs("Try '" PACKAGE " --help'.\n", stderr);
    return (int)status;
}
