/* The menu, whose entries are rows of the table of actions. */
#ifndef HALFWAY_SCREENS_MENU_MENU_H
#define HALFWAY_SCREENS_MENU_MENU_H

#include "app/pane.h"

MUST_USE Pane *menu_pane_new(App *app);

#endif
