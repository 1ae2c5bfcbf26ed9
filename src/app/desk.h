/* Opening, saving and keeping: everything between the editor's scene and the disk. */
#ifndef APP_DESK_H
#define APP_DESK_H

#include "app/unsaved.h"
#include "ui/ui.h"

typedef enum { CHOICE_EMPTY, CHOICE_EXHIBIT, CHOICE_FILE, CHOICE_UNSAVED } ChoiceKind;

typedef struct {
    ChoiceKind kind;
    int exhibit;
    char *path;
} Choice;

typedef struct {
    Sheet *sheets; /* every one that has been open, as undo may bring any back */
    int sheet_count;

    Buffer noted; /* the latest text of... */
    int noted_sheet;
    double keep_at; /* when it is to be kept; infinity once it has been */
    bool keeping_failed;

    char *save_path; /* waiting for leave to overwrite */
    Choice choices[MOST_PANEL_ROWS];
    int choice_count;
} Desk;

/* Takes the sheet over. It is that of the editor's first scene. */
void desk_init(Desk *desk, Sheet sheet, const Ui *ui);

/* Keeps what is unsaved, and says on standard error how to get it back. */
void desk_close(Desk *desk);

/* Call it after every event, and at `keep_at`. Times are in seconds. */
void desk_watch(Desk *desk, Ui *ui, double now);

/* True if the scene differs from what was opened or last saved. */
bool desk_has_changes(const Desk *desk, const Ui *ui);

/* Does what a request asks, if it is about files or scenes. */
void desk_handle(Desk *desk, Ui *ui, Request request);

#endif
