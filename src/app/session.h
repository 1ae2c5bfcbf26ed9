/* The state of a live run, and what each of the user's requests does to it. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/desk.h"
#include "app/start.h"

typedef struct {
    Player player;
    Ui ui;
    Desk desk;
    Tour tour;
    bool screensaver, touring;
    double speed;
    bool paused, ended;
    bool wants_repaint;
    Mode home; /* where Esc leads */

    /* What the player was last told of the editor's scene. */
    unsigned changes;
    int sheet;
    Object stage;
} Session;

/* Takes over what `start` holds. */
Session *session_create(const Options *options, Start *start, Size size, Look look);

/* Writes the copy of any unsaved work at once. Call it before the session is destroyed. */
void session_keep_work(Session *session);

/* May write to standard error, so the terminal should be closed first. */
void session_destroy(Session *session);

void session_set_screen(Session *session, Size size, Look look);

/* `now` is in seconds. */
void session_handle(Session *session, Event event, double now);
void session_tick(Session *session);

/* Draws the picture and the tools into the player's cells. */
void session_render(Session *session);

#endif
