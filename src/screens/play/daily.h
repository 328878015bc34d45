/* What is special about playing a daily puzzle. Everyone has the same one and there is no second
 * try at its stars, so it is hidden until the clock starts, help is never taken by accident, and
 * the result can be shared. */
#ifndef HALFWAY_SCREENS_PLAY_DAILY_H
#define HALFWAY_SCREENS_PLAY_DAILY_H

#include "app/pane.h"

bool is_daily(const Game *game);

/* True if the command would cost the stars, and the player has been asked instead. The same
 * command next goes through; `warned` remembers which that is. */
bool daily_warns(App *app, const Game *game, KeyAction command, Action *warned);

/* Adds that the game was helped, or that it waits to be started. */
void daily_caption(const Game *game, bool paused, Caption *caption);

/* Copies the result of the solved game. It tells nothing of the board or the moves. */
void daily_share(App *app, Game *game);

#endif
