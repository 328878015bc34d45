/* The lists that a game is chosen from. */
#ifndef HALFWAY_APP_GAME_LISTS_H
#define HALFWAY_APP_GAME_LISTS_H

#include "app/pane.h"

MUST_USE Pane *levels_pane_new(App *app);
MUST_USE Pane *daily_pane_new(App *app);
MUST_USE Pane *shelf_pane_new(App *app);

#endif
