#include "app/session.h"

#include <unistd.h>

#include "base/alloc.h"

enum { GREETING_COLUMNS = 50 };

static const double SPEED_STEP = 1.4142135623730951;

static void go_home_to(Session *session, Mode mode)
{
    session->home = mode == MODE_WATER ? MODE_WATER : MODE_FOUNTAINS;
}

static void update_status(Session *session)
{
    static const char *const LENS_NAMES[] = {"", "collision bitmap  ", "density  ", "gradient  "};
    const Player *player = &session->player;
    const double speed = player_speed(player, session->speed);
    Ui *ui = &session->ui;
    char pace[20] = "";
    if (fabs(speed - 1) > 1e-6)
        snprintf(pace, sizeof pace, "speed %.3g  ", speed);
    snprintf(ui->status, sizeof ui->status, "%s%s%s", LENS_NAMES[player->lens], pace,
             session->paused ? "paused" : "");
    text_trim(ui->status);
    ui->scene_shown = engine_class(player->mode)->uses_scene;
    ui->pools_filled = player->mode == MODE_WATER;
    ui->seconds = (double)player->stands[player->mode].ticks / TICKS_PER_SECOND;
}

Session *session_create(const Options *options, Start *start, Size size, Look look)
{
    Session *session = NEW(Session, 1);
    const uint64_t seed = options->seed == UNSET ? (uint64_t)time(NULL) << 22 ^ (uint64_t)getpid()
                                                 : (uint64_t)options->seed;
    session->screensaver = options->screensaver;
    session->speed = options->speed;
    session->stage = start->scene.stage;
    if (start->resumed && !options->screensaver)
        unsaved_adopt(&start->sheet, start->resumed);
    editor_init(&session->ui.editor, start->scene);
    desk_init(&session->desk, start->sheet, &session->ui);
    *start = (Start){.resumed = start->resumed};

    session->player = player_new(seed, (int)options->particles, look);
    session_set_screen(session, size, look);
    session->touring =
        start_playing(&session->player, &session->tour, &session->ui.editor.scene, options);
    const Mode mode = session->player.mode;
    go_home_to(session, engine_class(mode)->uses_scene ? mode : session->stage.mode);
    update_status(session);
    const char *greeting =
        start->resumed ? "resumed; Ctrl-S saves it; " : "drag things, try m w s a n; ";
    ui_say(&session->ui, "%s? for help, q quits", size.columns < GREETING_COLUMNS ? "" : greeting);
    session->ui.message_seconds += 2;
    return session;
}

void session_destroy(Session *session)
{
    desk_close(&session->desk);
    player_free(&session->player);
    tour_free(&session->tour);
    editor_free(&session->ui.editor);
    free(session);
}

void session_set_screen(Session *session, Size size, Look look)
{
    session->ui.size = size;
    player_resize(&session->player, size);
    screening_set_look(session->player.screening, look);
}

/* Tells the player of whatever has happened to the scene. */
static void follow_editor(Session *session)
{
    const Editor *editor = &session->ui.editor;
    const Object *stage = &editor->scene.stage;
    Player *player = &session->player;
    const bool held = session->ui.drag.hold == HOLD_OBJECT;
    if (editor->changes != session->changes || held != player->setup.held)
        player_scene_changed(player);
    player->setup.held = held;

    const bool is_new = editor->history.bookmark.sheet != session->sheet;
    if (is_new)
        player_load(player, &editor->scene);
    if (is_new || stage->mode != session->stage.mode) {
        player_set_mode(player, stage->mode);
        go_home_to(session, stage->mode);
    }
    if (stage->mix != session->stage.mix)
        player->setup.mix = stage->mix;
    session->changes = editor->changes;
    session->sheet = editor->history.bookmark.sheet;
    session->stage = *stage;
}

/* A scene is saved as it is being seen: as water or not, and blending or not. */
static void note_settings(Session *session)
{
    Editor *editor = &session->ui.editor;
    const Player *player = &session->player;
    const int selection = editor->selection;
    Object stage = editor->scene.stage;
    ui_let_go(&session->ui);
    stage.mix = player->setup.mix;
    if (engine_class(player->mode)->uses_scene)
        stage.mode = player->mode;
    editor->selection = NO_OBJECT;
    editor_replace(editor, &stage);
    editor->selection = selection < editor->scene.count ? selection : NO_OBJECT;
    ui_commit(&session->ui);
}

void session_keep_work(Session *session)
{
    ui_let_go(&session->ui);
    if (!session->screensaver && desk_has_changes(&session->desk, &session->ui))
        note_settings(session);
    desk_watch(&session->desk, &session->ui, HUGE_VAL);
}

static void switch_to(Session *session, Mode mode, const char *message)
{
    ui_let_go(&session->ui);
    player_stir(&session->player, (Stir){STIR_CANCEL});
    player_set_mode(&session->player, mode);
    ui_say(&session->ui, "%s", message);
}

static void go_back(Session *session)
{
    Ui *ui = &session->ui;
    if (session->player.lens != LENS_PICTURE) {
        session->player.lens = LENS_PICTURE;
    } else if (session->player.mode != session->home) {
        switch_to(session, session->home, MODE_NAMES[session->home]);
    } else if (editor_selected(&ui->editor)) {
        ui_let_go(ui);
        ui->editor.selection = NO_OBJECT;
    } else {
        ui_say(ui, "? for help, q to quit");
    }
}

static void change_mode(Session *session, Action action)
{
    if (action == ACTION_SPIRAL)
        switch_to(session, MODE_SPIRAL, "stare at the dot, then look away; Esc goes back");
    else if (action == ACTION_ANTS)
        switch_to(session, MODE_ANTS, "Esc goes back");
    else if (action == ACTION_TRIANGLES)
        switch_to(session, MODE_TRIANGLES, "click to split, drag a point; Esc goes back");
    else if (session->player.mode == MODE_WATER)
        switch_to(session, MODE_FOUNTAINS, "fountains");
    else
        switch_to(session, MODE_WATER, "water: drag through it to stir; w goes back");
}

static void change_lens(Session *session)
{
    Player *player = &session->player;
    player->lens =
        player->lens < engine_class(player->mode)->last_lens ? player->lens + 1 : LENS_PICTURE;
}

static void obey(Session *session, Request request)
{
    Player *player = &session->player;
    switch (request.action) {
    case ACTION_MIX:
        player->setup.mix = !player->setup.mix;
        player_scene_changed(player);
        ui_say(&session->ui, "blending %s", player->setup.mix ? "on" : "off");
        break;
    case ACTION_WATER:
    case ACTION_SPIRAL:
    case ACTION_ANTS:
    case ACTION_TRIANGLES:
        change_mode(session, request.action);
        break;
    case ACTION_BACK:
        go_back(session);
        break;
    case ACTION_QUIT:
        session->ended = true;
        break;
    case ACTION_PAUSE:
        session->paused = !session->paused;
        session->ui.message_seconds = 0;
        break;
    case ACTION_STEP:
        session->paused = true;
        session_tick(session);
        break;
    case ACTION_FASTER:
        session->speed = fmin(player_speed(player, session->speed) * SPEED_STEP, FASTEST_SPEED);
        break;
    case ACTION_SLOWER:
        session->speed = fmax(player_speed(player, session->speed) / SPEED_STEP, SLOWEST_SPEED);
        break;
    case ACTION_RESTART:
        player_restart(player);
        break;
    case ACTION_LENS:
        change_lens(session);
        break;
    case ACTION_REPAINT:
        session->wants_repaint = true;
        break;
    case ACTION_STIR_PRESS:
    case ACTION_STIR_DRAG:
    case ACTION_STIR_RELEASE:
        player_stir(player, (Stir){(StirPhase)(request.action - ACTION_STIR_PRESS), request.pixel});
        break;
    case ACTION_SAVE:
        note_settings(session);
        /* fall through */
    default:
        desk_handle(&session->desk, &session->ui, request);
        break;
    }
}

void session_handle(Session *session, Event event, double now)
{
    if (session->screensaver) {
        session->ended |= event.type == EVENT_KEY;
        return;
    }
    const bool was_stirring = session->ui.drag.hold == HOLD_SPACE;
    const Request request = ui_handle(&session->ui, event);
    obey(session, request);
    follow_editor(session);
    if (was_stirring && session->ui.drag.hold != HOLD_SPACE &&
        request.action != ACTION_STIR_RELEASE)
        player_stir(&session->player, (Stir){STIR_CANCEL});
    update_status(session);
    desk_watch(&session->desk, &session->ui, now);
}

void session_tick(Session *session)
{
    if (session->touring)
        tour_tick(&session->tour, &session->player);
    player_tick(&session->player);
    session->ui.seconds =
        (double)session->player.stands[session->player.mode].ticks / TICKS_PER_SECOND;
}

void session_render(Session *session)
{
    Player *player = &session->player;
    player_render(player);
    if (!session->screensaver)
        ui_draw(&session->ui, (Overlay){&player->cells, player->screening});
}
