/* A box over the picture, with a list to choose from, a line to type in, or both. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "base/buffer.h"
#include "ui/overlay.h"

enum { MOST_PANEL_ROWS = 256, PANEL_INPUT_BYTES = 1024 };

typedef struct {
    char label[40];
    char detail[264];
} PanelRow;

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    char title[400];
    char footer[200];
    bool footer_warns;
    Align align;
    int count, cursor;
    bool typing; /* over the detail of the cursor's row */
    char input[PANEL_INPUT_BYTES];
    PanelRow rows[MOST_PANEL_ROWS];
} Panel;

typedef enum {
    PANEL_IGNORED, /* the event means nothing to a panel */
    PANEL_HANDLED,
    PANEL_CHOSEN,  /* the cursor's row */
    PANEL_ENTERED, /* the input */
    PANEL_CANCELLED,
} PanelResult;

void panel_start(Panel *panel, const char *title, const char *footer);

/* Rows past the last that fits are dropped. */
void panel_add(Panel *panel, const char *label, const char *detail);
void panel_set_footer(Panel *panel, const char *footer, bool warns);
void panel_type(Panel *panel, const char *start);

/* How far a key moves the cursor, or 0. */
int panel_rows_moved(Key key);

/* Moves the cursor to a row whose label starts with the letters so far, or else with this one. */
bool panel_seek(Panel *panel, Key letter);

PanelResult panel_handle(Panel *panel, Size size, Event event);
void panel_draw(const Panel *panel, Overlay overlay);

#endif
