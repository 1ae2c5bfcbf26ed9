/* What the user did. */
#ifndef UI_EVENT_H
#define UI_EVENT_H

#include <stdbool.h>
#include <wchar.h>

#define CONTROL(letter) ((letter) - 'A' + 1)

/* A character, or one of these. */
typedef wchar_t Key;

enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000, /* the first number past Unicode */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_BACK_TAB,
    KEYCODE_DELETE,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_OTHER, /* a real key that means nothing here */
};

typedef enum {
    EVENT_KEY,
    EVENT_PASTE, /* one pasted character, which is only ever text */
    EVENT_PRESS,
    EVENT_RIGHT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
} EventType;

/* Counted from 0 at the top left. */
typedef struct {
    int column, row;
} Spot;

typedef struct {
    EventType type;
    Key key;
    bool shift; /* with an arrow */
    Spot spot;  /* may lie outside the window */
} Event;

#endif
