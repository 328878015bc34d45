/* The lists that a game is chosen from. */
#ifndef HALFWAY_SCREENS_MENU_GAME_LISTS_H
#define HALFWAY_SCREENS_MENU_GAME_LISTS_H

#include "app/pane.h"
#include "game/game.h"

MUST_USE Pane *levels_pane_new(App *app);
MUST_USE Pane *daily_pane_new(App *app);
MUST_USE Pane *saved_games_pane_new(App *app);

#endif
