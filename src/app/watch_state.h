/* What the files of the watch screen share. */
#ifndef HALFWAY_APP_WATCH_STATE_H
#define HALFWAY_APP_WATCH_STATE_H

#include "app/timeline.h"
#include "app/watch.h"

typedef struct {
    Pane pane;
    Show show;
    Timeline timeline;
    DealSpec next_deal;
    Algorithm favourite; /* what is shown alone again after a race */
    Millis timeout;      /* for each search; 0 for none */
    Millis searched_for;
} WatchPane;

/* Starts the searches again. False, with nothing changed, when memory runs out. */
MUST_USE bool watch_begin(WatchPane *watch, const Puzzle *puzzle, const SearchOptions *options,
                          LineUp line_up);

/* The commands that change what is searched, or how; false for any other. */
bool watch_change_search(WatchPane *watch, Command command);

/* The commands that change how a finished search is seen; false for any other. */
bool watch_change_view(WatchPane *watch, Command command);
void watch_inspect(WatchPane *watch, int cell);
void watch_step_by(WatchPane *watch, bool state);

#endif
