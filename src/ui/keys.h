/* The one table of keys, which gives both the dispatch and the help. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/event.h"

typedef enum {
    ACTION_NONE,

    /* The interface does these itself. */
    ACTION_HELP,
    ACTION_HIDE_TOOLS,
    ACTION_SELECT_NEXT,
    ACTION_SELECT_PREVIOUS,
    ACTION_MOVE,
    ACTION_NEW_FOUNTAIN,
    ACTION_NEW_BUMPER,
    ACTION_INSERT,
    ACTION_RECOLOR,
    ACTION_DUPLICATE,
    ACTION_EDIT,
    ACTION_DELETE,
    ACTION_UNDO,
    ACTION_REDO,

    /* It asks the application for these. */
    ACTION_MIX,
    ACTION_WATER,
    ACTION_SPIRAL,
    ACTION_ANTS,
    ACTION_TRIANGLES,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_RESTART,
    ACTION_LENS,
    ACTION_REPAINT,
    ACTION_SAVE,
    ACTION_BROWSE,
    ACTION_NEXT_SCENE,
    ACTION_NUMBERED_SCENE,

    /* And these, which have no key. */
    ACTION_SAVE_AS,
    ACTION_OVERWRITE,
    ACTION_OPEN_CHOICE,
    ACTION_OPEN_FILE,
    ACTION_STIR_PRESS,
    ACTION_STIR_DRAG,
    ACTION_STIR_RELEASE,
} Action;

enum { MOST_KEYS = 9 };

typedef struct {
    const char *label; /* as the help and the manual name the keys */
    const char *help;
    Action action;
    Key keys[MOST_KEYS + 1]; /* letters in lower case; ended by 0 */
} Binding;

extern const Binding BINDINGS[];
extern const int BINDING_COUNT;

/* Letters mean the same in either case. */
Action key_action(Key key);

#endif
