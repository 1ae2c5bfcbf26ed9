/* The page of keys. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/overlay.h"

bool help_fits(Size size);
void help_draw(Overlay overlay);

#endif
