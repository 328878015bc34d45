/* The editor screen, where a start and a goal are set up by hand. The puzzle's PuzzleEditor draws
 * the boards and changes them. This adds undo, resizing, the distance, and the ways out to play or
 * watch. */
#ifndef HALFWAY_SCREENS_EDITOR_EDITOR_H
#define HALFWAY_SCREENS_EDITOR_EDITOR_H

#include "app/pane.h"

/* NULL means the puzzle that was last edited; otherwise that one is an undo away. */
MUST_USE Pane *editor_pane_new(App *app, const Puzzle *puzzle);

#endif
