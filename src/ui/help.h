/* The page of keys. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/overlay.h"

void help_draw(Overlay overlay);

#endif
