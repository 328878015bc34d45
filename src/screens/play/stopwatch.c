#include "screens/play/stopwatch.h"

enum { IDLE_MILLIS = 60000 };

bool stopwatch_runs(const Stopwatch *stopwatch)
{
    return !stopwatch->paused && stopwatch->idle < IDLE_MILLIS;
}

Millis stopwatch_advance(Stopwatch *stopwatch, Millis elapsed)
{
    const Millis counted = stopwatch->paused ? 0 : sooner(elapsed, IDLE_MILLIS - stopwatch->idle);
    stopwatch->idle += counted;
    return counted;
}

Millis stopwatch_steady_for(const Stopwatch *stopwatch, Millis reading)
{
    return stopwatch_runs(stopwatch) ? sooner(1000 - reading % 1000, IDLE_MILLIS - stopwatch->idle)
                                     : NEVER;
}

bool stopwatch_wake(Stopwatch *stopwatch)
{
    const bool was_paused = stopwatch->paused;
    *stopwatch = (Stopwatch){0};
    return was_paused;
}
