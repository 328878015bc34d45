/* A game's clock, which stops when the player asks, or when nobody has played for a while. */
#ifndef HALFWAY_SCREENS_PLAY_STOPWATCH_H
#define HALFWAY_SCREENS_PLAY_STOPWATCH_H

#include "app/pane.h"

/* All zeros is one that runs. */
typedef struct {
    Millis idle;
    bool paused; /* by the player */
} Stopwatch;

bool stopwatch_runs(const Stopwatch *stopwatch);

/* How much of `elapsed` counts. */
Millis stopwatch_advance(Stopwatch *stopwatch, Millis elapsed);

/* Until the clock, which shows `reading`, looks different. */
Millis stopwatch_steady_for(const Stopwatch *stopwatch, Millis reading);

/* The player did something. True if that only ended a pause that they had asked for. */
bool stopwatch_wake(Stopwatch *stopwatch);

#endif
