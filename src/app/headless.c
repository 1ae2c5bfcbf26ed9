#include "app/headless.h"

#include <signal.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "export/export.h"
#include "term/terminal.h"

enum { USUAL_SECONDS = 5, USUAL_WIDTH = 800, USUAL_GIF_FPS = 25, SHORTEST_DELAY = 2 };

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t stopped_by;

typedef struct {
    const Options *options;
    Format format;
    int scale;
    long last_tick;
    Player player;
    Tour tour;
    bool touring;
    time_t started;
    double progress_at; /* when it is next shown; infinity if standard error is no terminal */
    bool progress_shown;
    long frames;
} Job;

static void on_stop(int number)
{
    stopped_by = number;
}

static bool check_request(Job *job, Error *error)
{
    const Options *options = job->options;
    const Size size = options->size;
    if (!export_format(options->output, &job->format, error))
        return false;
    job->last_tick = start_ticks(options, USUAL_SECONDS);
    job->scale = options->scale == UNSET
                     ? clampi(USUAL_WIDTH / maxi(size.columns, 2 * size.rows), 1, 8)
                     : (int)options->scale;
    const long width = (long)size.columns * job->scale;
    const long height = 2L * size.rows * job->scale;
    if (job->format != FORMAT_TEXT && (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE ||
                                       width * height > MAX_IMAGE_MEGAPIXELS * 1000000L))
        return fail(error, "a %ldx%ld image is past the limit of %d pixels a side or %d megapixels",
                    width, height, MAX_IMAGE_SIDE, MAX_IMAGE_MEGAPIXELS);
    if (job->format == FORMAT_GIF &&
        (double)job->last_tick / options->speed > MAX_GIF_SECONDS * TICKS_PER_SECOND)
        return fail(error, "the GIF would be longer than the limit of %d seconds", MAX_GIF_SECONDS);
    return true;
}

static Look choose_look(const Job *job)
{
    const Wishes wishes = job->options->wishes;
    const bool indexed =
        wishes.colors == COLORS_AUTO || (wishes.colors == COLORS_TRUE && job->format == FORMAT_GIF);
    const bool painted = wishes.background.kind == BACKGROUND_COLOR;
    return (Look){indexed ? COLORS_256 : wishes.colors,
                  wishes.glyphs == GLYPHS_AUTO ? GLYPHS_BLOCKS : wishes.glyphs,
                  {painted ? wishes.background.color : RGB_BLACK, painted}};
}

static void show_progress(Job *job)
{
    if (isinf(job->progress_at) || terminal_now() < job->progress_at)
        return;
    fprintf(stderr, "\r" PACKAGE ": %3ld%%", 100 * job->player.ticks / (job->last_tick + 1));
    job->progress_at = terminal_now() + 0.2;
    job->progress_shown = true;
}

static void run_to(Job *job, long tick)
{
    Player *player = &job->player;
    while (player->ticks < tick && !stopped_by) {
        if (player->ticks % TICKS_PER_SECOND == 0)
            player_set_time(player, job->started + player->ticks / TICKS_PER_SECOND);
        if (job->touring)
            tour_tick(&job->tour, player);
        player_tick(player);
        show_progress(job);
    }
    player_render(player);
    job->frames++;
}

/* A GIF counts time in hundredths of a second, and viewers slow down any delay under two. */
static bool write_gif(Job *job, FILE *stream, Error *error)
{
    const Options *options = job->options;
    const double fps =
        fmin(options->fps == UNSET ? USUAL_GIF_FPS : options->fps, 100.0 / SHORTEST_DELAY);
    const double ticks_a_frame =
        TICKS_PER_SECOND * player_speed(&job->player, options->speed) / fps;
    const long frames = lround(fmax((double)job->last_tick / ticks_a_frame, 1));
    Gif *gif = gif_begin(options->size, job->scale, stream);
    bool written = true;
    for (long frame = 1; frame <= frames && written && !stopped_by; frame++) {
        const long delay =
            lround((double)frame * 100 / fps) - lround((double)(frame - 1) * 100 / fps);
        run_to(job, job->last_tick * frame / frames);
        written = gif_add(gif, &job->player.cells, (int)delay);
    }
    return (gif_end(gif) && written) || ferror(stream) || fail(error, "libcgif failed");
}

/* A write error is left on the stream. */
static bool write_output(Job *job, FILE *stream, Error *error)
{
    if (job->format == FORMAT_GIF)
        return write_gif(job, stream, error);
    run_to(job, job->last_tick);
    if (stopped_by)
        return true;
    if (job->format == FORMAT_PNG)
        return export_png(&job->player.cells, job->scale, stream, error);
    export_text(&job->player.cells, stream);
    return true;
}

static bool write_file(Job *job, Stats *stats, Error *error)
{
    Draft draft;
    if (!draft_open(&draft, job->options->output, error))
        return false;
    for (int i = 0; i < COUNT(STOP_SIGNALS); i++)
        if (signal(STOP_SIGNALS[i], on_stop) == SIG_IGN)
            signal(STOP_SIGNALS[i], SIG_IGN);

    const bool written = write_output(job, draft.stream, error);
    const long bytes = ftell(draft.stream);
    if (job->progress_shown)
        fprintf(stderr, "\r%*s\r", (int)sizeof(PACKAGE ": 100%"), "");
    *stats = (Stats){job->frames, job->player.ticks, player_particles(&job->player),
                     bytes > 0 ? (size_t)bytes : 0};
    if (written && !stopped_by)
        return draft_commit(&draft, WRITE_QUICK, error);
    draft_discard(&draft);
    if (stopped_by)
        terminal_die(stopped_by);
    return false;
}

Status headless_run(const Options *options, const Scene *scene, Stats *stats, Error *error)
{
    Job job = {.options = options, .started = time(NULL)};
    if (!check_request(&job, error))
        return STATUS_BAD_CALL;
    if (!export_available(job.format, error))
        return STATUS_FAILED;

    job.progress_at = isatty(STDERR_FILENO) ? terminal_now() + 0.5 : HUGE_VAL;
    job.player = player_new(options->seed == UNSET ? 0 : (uint64_t)options->seed,
                            (int)options->particles, choose_look(&job));
    player_resize(&job.player, options->size);
    player_set_time(&job.player, job.started);
    job.touring = start_playing(&job.player, &job.tour, scene, options);
    const bool written = write_file(&job, stats, error);
    player_free(&job.player);
    tour_free(&job.tour);
    return written ? STATUS_OK : STATUS_FAILED;
}
