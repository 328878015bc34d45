/* What the files of the watch screen share. */
#ifndef HALFWAY_SCREENS_WATCH_WATCH_STATE_H
#define HALFWAY_SCREENS_WATCH_WATCH_STATE_H

#include "app/timeline.h"
#include "screens/watch/watch.h"

typedef struct WatchPane {
    Pane pane;
    SearchSet search_set;
    Playback playback; /* of the set's traces */
    Timeline timeline;
    DealSpec next_deal;
    struct WatchPane *opener;  /* the search on the screen below, if that opened this race */
    Algorithm first_algorithm; /* what a race without an opener goes on to show alone */
    Millis timeout;            /* for each search; 0 for none */
    Millis searched_for;
} WatchPane;

/* Starts the searches again. False, with nothing changed, when memory runs out. */
MUST_USE bool watch_begin(WatchPane *watch, const Puzzle *puzzle, const SearchOptions *options,
                          AlgorithmList algorithm_list);

/* The commands that change what is searched, or how; false for any other. One that ends a race
 * may free the pane. */
bool watch_change_search(WatchPane *watch, KeyAction command);

/* Whether a step of the timeline is one state, or a whole phase. */
void watch_step_by(WatchPane *watch, bool state);

#endif
