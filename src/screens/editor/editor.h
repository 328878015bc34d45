/* Setting up a start and a goal by hand. */
#ifndef HALFWAY_SCREENS_EDITOR_EDITOR_H
#define HALFWAY_SCREENS_EDITOR_EDITOR_H

#include "app/pane.h"

/* NULL means the puzzle that was last edited; otherwise that one is an undo away. */
MUST_USE Pane *editor_pane_new(App *app, const Puzzle *puzzle);

#endif
