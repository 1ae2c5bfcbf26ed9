/* The interface: it turns events into edits of the scene, and into requests for the rest. */
#ifndef UI_UI_H
#define UI_UI_H

#include "ui/keys.h"
#include "ui/markers.h"
#include "ui/panel.h"

/* Something for the application to do. */
typedef struct {
    Action action;
    int number;       /* of a scene or a choice, from 0 */
    const char *text; /* a file's name; good until the next event */
    Vec pixel;        /* of a stir */
} Request;

typedef enum { HOLD_NOTHING, HOLD_PART, HOLD_OBJECT, HOLD_SPACE } Hold;

typedef struct {
    Hold hold;
    int part;
    Grip grip;
    Spot start, spot;
    bool moved;
    bool may_bin; /* it has been outside the toolbox, so dropping it there deletes it */
    bool is_new;
    Vec start_at; /* the object's place when it was picked up */
    Vec offset;   /* from the pointer to the object */
} Drag;

typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_KEY_LIST, /* the help, where its page does not fit */
    DIALOG_PARTS,
    DIALOG_FIELDS,
    DIALOG_BROWSE,
    DIALOG_OPEN_NAME,
    DIALOG_SAVE_NAME,
    DIALOG_OVERWRITE,
} Dialog;

typedef struct {
    Editor editor;

    /* The application keeps these up to date. */
    Size size;
    bool scene_shown; /* false while a spiral, say, hides it */
    bool pools_filled;
    double seconds; /* that things have been spinning */
    char status[48];

    bool tools_hidden;
    Drag drag;
    Dialog dialog;
    Panel panel;
    char message[sizeof((Error){0}.message)];
    bool message_warns;
    double message_seconds; /* left */
} Ui;

Request ui_handle(Ui *ui, Event event);
void ui_draw(const Ui *ui, Overlay overlay);

/* Lets real time pass, which fades the message. */
void ui_wait(Ui *ui, double seconds);

PRINTF_LIKE(2) void ui_say(Ui *ui, const char *format, ...);
void ui_warn(Ui *ui, const Error *error);

/* Finishes any drag, as before the scene is saved or swapped. */
void ui_let_go(Ui *ui);

/* The application adds the choices to the panel. The answer is ACTION_OPEN_CHOICE or _FILE. */
Panel *ui_ask_scene(Ui *ui);

/* The answer is ACTION_SAVE_AS. `name` is offered for mending if there is a `problem`. */
void ui_ask_name(Ui *ui, const char *name, const Error *problem);

/* The answer is ACTION_OVERWRITE, or in the end ACTION_SAVE_AS. */
void ui_ask_overwrite(Ui *ui, const char *path, const char *reason);

/* For the files of this folder. */
View ui_view(const Ui *ui);
bool ui_has_tools(const Ui *ui);
void ui_commit(Ui *ui);
void ui_place_part(Ui *ui, int part);
void ui_delete_selection(Ui *ui);
void ui_describe_selection(Ui *ui);

#endif
