/* What the solvers of big boards report: their cost so far, and how a step ended. */
#ifndef HALFWAY_PUZZLES_SLIDING_PROGRESS_H
#define HALFWAY_PUZZLES_SLIDING_PROGRESS_H

#include "base/common.h"

typedef struct {
    unsigned bound; /* no solution is shorter; the length of the one that was found */
    uint64_t expanded;
    size_t most_held; /* positions in memory at once */
} BigProgress;

static inline void big_progress_note(BigProgress *progress, uint64_t expanded, size_t held)
{
    progress->expanded += expanded;
    if (progress->most_held < held)
        progress->most_held = held;
}

/* A step of IDA* also ends when it raises the bound, so that the caller can stop at one. */
typedef enum { STEP_GOES_ON, STEP_FOUND, STEP_NO_MEMORY } StepOutcome;

#endif
