/* What each panel is for: help, the menus, the property editor and the questions. */
#ifndef UI_DIALOGS_H
#define UI_DIALOGS_H

#include "ui/ui.h"

void dialog_open_help(Ui *ui);
void dialog_open_parts(Ui *ui);
void dialog_open_fields(Ui *ui);

/* False if the dialog has no use for the event, which then means what it always does. */
bool dialog_handle(Ui *ui, Event event, Request *request);
void dialog_draw(const Ui *ui, Overlay overlay);

#endif
