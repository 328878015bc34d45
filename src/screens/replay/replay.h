/* The replay screen plays a solution, or someone's own move string, on the full-size board. The
 * moves stand under it, each a HIT_MOVE. Finding the solution or checking the string is background
 * work, and the timeline starts when that is done. */
#ifndef HALFWAY_SCREENS_REPLAY_REPLAY_H
#define HALFWAY_SCREENS_REPLAY_REPLAY_H

#include "app/pane.h"

/* `solution` may be NULL, to have it found. */
MUST_USE Pane *replay_pane_new(App *app, const Puzzle *puzzle, const SearchResult *solution);

/* Pauses, with the reason, at the first move that is illegal, wasted or not the canonical one. */
MUST_USE Pane *replay_pane_of_string(App *app, const Puzzle *puzzle, const MoveString *moves);

#endif
