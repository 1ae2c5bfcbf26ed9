#include "app/player.h"

Player player_new(uint64_t seed, int particles, Look look)
{
    return (Player){.setup = {.seed = seed, .particles = particles},
                    .brightness = 1,
                    .screening = screening_create(look)};
}

static void clear_stand(Stand *stand)
{
    engine_destroy(stand->engine);
    *stand = (Stand){0};
}

void player_free(Player *player)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        clear_stand(&player->stands[mode]);
    canvas_free(&player->canvas);
    screening_destroy(player->screening);
    cells_free(&player->cells);
}

void player_load(Player *player, const Scene *scene)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        clear_stand(&player->stands[mode]);
    player->setup.scene = scene;
    player->setup.mix = scene->stage.mix;
    player_set_mode(player, scene->stage.mode);
}

void player_restart(Player *player)
{
    clear_stand(&player->stands[player->mode]);
    player->setup.seed++;
}

void player_resize(Player *player, Size size)
{
    if (size.columns == player->cells.size.columns && size.rows == player->cells.size.rows)
        return;
    player->setup.width = size.columns;
    player->setup.height = 2 * size.rows;
    canvas_resize(&player->canvas, size.columns, 2 * size.rows);
    cells_resize(&player->cells, size);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        player->stands[mode].outdated = true;
}

void player_set_mode(Player *player, Mode mode)
{
    player->mode = mode;
    player->lens = LENS_PICTURE;
}

void player_scene_changed(Player *player)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        player->stands[mode].outdated |= engine_class(mode)->uses_scene;
}

void player_set_time(Player *player, time_t now)
{
    struct tm local = {0};
    localtime_r(&now, &local);
    if (player->setup.minute != local.tm_hour * 60 + local.tm_min)
        player_scene_changed(player);
    player->setup.minute = local.tm_hour * 60 + local.tm_min;
}

/* However many changes there have been, an engine catches up once, when it is next used. */
static Engine *ready_engine(Player *player)
{
    Stand *stand = &player->stands[player->mode];
    if (!stand->engine)
        stand->engine = engine_create(player->mode, &player->setup);
    else if (stand->outdated)
        stand->engine->class->update(stand->engine, &player->setup);
    stand->outdated = false;
    return stand->engine;
}

void player_tick(Player *player)
{
    Engine *engine = ready_engine(player);
    engine->class->step(engine);
    player->stands[player->mode].ticks++;
    player->ticks++;
}

void player_stir(Player *player, Stir stir)
{
    Engine *engine = ready_engine(player);
    if (engine->class->stir)
        engine->class->stir(engine, stir);
}

void player_render(Player *player)
{
    Engine *engine = ready_engine(player);
    engine->class->draw(engine, &player->canvas, player->lens);
    canvas_dim(&player->canvas, player->brightness);
    screening_apply(player->screening, &player->canvas, &player->cells);
}

int player_particles(const Player *player)
{
    const Engine *engine = player->stands[player->mode].engine;
    return engine ? engine->particles : 0;
}

double player_speed(const Player *player, double wanted)
{
    const double top = (double)engine_class(player->mode)->top_speed;
    return top > 0 ? fmin(wanted, top) : wanted;
}
