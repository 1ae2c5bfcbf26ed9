/* Pressing, dragging and the wheel. */
#ifndef UI_MOUSE_H
#define UI_MOUSE_H

#include "ui/ui.h"

Request mouse_handle(Ui *ui, Event event);

/* True while what is dragged would be deleted if it were dropped. */
bool mouse_is_over_bin(const Ui *ui);

#endif
