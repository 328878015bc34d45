/* The watch screen: one search in any view, or a race. The searches first run to their end, a slice
 * at a time between frames; playing, stepping and seeking then only move through their traces. */
#ifndef HALFWAY_SCREENS_WATCH_WATCH_H
#define HALFWAY_SCREENS_WATCH_WATCH_H

#include "app/pane.h"
#include "views/playback.h"

/* A NULL `next_deal` means the default deal of the same kind. */
MUST_USE Pane *watch_pane_new(App *app, const Puzzle *puzzle, const DealSpec *next_deal,
                              const WatchOptions *options);

/* What a watch pane is showing; NULL for any other kind of pane. */
Playback *watch_pane_playback(Pane *pane);

/* Goes to a step and pauses, or plays on from there; as soon as the searches have finished. */
void watch_pane_seek(Pane *pane, size_t step, bool playing);

#endif
