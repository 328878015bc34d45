/* Choosing what to deal: the puzzle and its size, the difficulty and the goal. */
#ifndef HALFWAY_SCREENS_MENU_CUSTOM_FORM_H
#define HALFWAY_SCREENS_MENU_CUSTOM_FORM_H

#include "app/pane.h"

MUST_USE Pane *custom_pane_new(App *app);

#endif
