/* Playing a game, which the caller owns. */
#ifndef HALFWAY_SCREENS_PLAY_PLAY_H
#define HALFWAY_SCREENS_PLAY_PLAY_H

#include "app/pane.h"
#include "game/game.h"

MUST_USE Pane *play_pane_new(App *app, Game *game);

/* The keys that move things on such a board. */
Contexts board_contexts(const Rules *rules, const Settings *settings);

#endif
