/* The two markers by which an object is moved and aimed, and what lies under the pointer. */
#ifndef UI_MARKERS_H
#define UI_MARKERS_H

#include "gfx/view.h"
#include "ui/editor.h"
#include "ui/event.h"

typedef enum { GRIP_BODY, GRIP_CENTRE, GRIP_HANDLE } Grip;

typedef struct {
    int object; /* or NO_OBJECT */
    Grip grip;
    bool exact; /* the pointer is on the marker's own cell */
} Pick;

/* The middle of a cell, on the canvas and on the stage. */
Vec spot_pixel(Spot spot);
Vec spot_point(const View *view, Spot spot);

/* The off-centre marker: a fountain's velocity, a well's strength, or the end of anything else. */
Vec handle_point(const Object *object);

/* An angle within `snap_degrees` of a multiple of 45 becomes that multiple. */
void handle_move(Object *object, Vec point, float snap_degrees);

/* Markers stay in the window and apart, wherever their object is. */
Spot marker_spot(const View *view, const Object *object, Grip grip);

/* Small things, and those in a crowd, show their markers only when selected or out of sight. */
bool marker_is_shown(const Editor *editor, const View *view, int index, Grip grip);

/* `seconds` is how long things have been spinning. */
Pick pick_at(const Editor *editor, const View *view, double seconds, Spot spot);

#endif
