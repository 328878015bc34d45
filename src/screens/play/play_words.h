/* What the title and the status line say about a game. */
#ifndef HALFWAY_SCREENS_PLAY_PLAY_WORDS_H
#define HALFWAY_SCREENS_PLAY_PLAY_WORDS_H

#include "app/pane.h"
#include "screens/play/play_view.h"

/* `here` is the advice behind the hint, if the board shows one. */
void tell_game(const PlayView *view, Advice here, const Settings *settings, Caption *caption);

/* `position` is the one before the move that is looked at. */
void tell_reviewed_move(const ReviewView *view, const Position *position, Caption *caption);

#endif
