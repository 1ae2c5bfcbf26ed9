/* The scene being worked on, its selection and its history. */
#ifndef UI_EDITOR_H
#define UI_EDITOR_H

#include "scene/scene.h"
#include "ui/history.h"

enum { NO_OBJECT = -1 };

typedef struct {
    Scene scene;
    int selection;
    History history;
    unsigned changes; /* counts every change to the scene, even in the middle of a drag */
    bool changing;    /* since the last commit */
    int selection_before;
} Editor;

/* Each of these takes the scene over. Opening one can be undone. */
void editor_init(Editor *editor, Scene scene);
void editor_open(Editor *editor, Scene scene, int sheet);
void editor_free(Editor *editor);

/* NULL if nothing is selected. */
const Object *editor_selected(const Editor *editor);

/* The selection, or else the stage. */
const Object *editor_subject(const Editor *editor);

/* These change the scene at once, but make no step in the history until it is committed. */
void editor_add(Editor *editor, const Object *object);     /* and selects it */
void editor_replace(Editor *editor, const Object *object); /* the subject */
void editor_remove(Editor *editor);                        /* the selection */

/* Makes one step of all that has changed. If that breaks a limit, it is taken back instead. */
bool editor_commit(Editor *editor, Error *error);
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

#endif
