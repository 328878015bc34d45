/* Going through a game that was solved or given up. It lies over the screen that plays the game. */
#ifndef HALFWAY_SCREENS_REVIEW_REVIEW_H
#define HALFWAY_SCREENS_REVIEW_REVIEW_H

#include "app/pane.h"

/* `move`, from 0, is the one to look at first; SIZE_MAX means the first that was wasted. */
MUST_USE Pane *review_pane_new(App *app, Game *game, size_t move);

#endif
