/* IDA* with linear conflicts, as a job: the canonical answer on any sliding board, given time.
 * Unlike deepening.c it updates its estimate move by move, and keeps no record. */
#ifndef HALFWAY_PUZZLES_SLIDING_SOLVERS_CONFLICT_SEARCH_H
#define HALFWAY_PUZZLES_SLIDING_SOLVERS_CONFLICT_SEARCH_H

#include "puzzles/sliding/progress.h"
#include "rules/path.h"

typedef struct ConflictSearch ConflictSearch;

/* The puzzle must be solvable. It keeps `progress` up to date. NULL when memory runs out. */
MUST_USE ConflictSearch *conflict_search_new(const Puzzle *puzzle, BigProgress *progress,
                                             Memory *memory);
void conflict_search_free(ConflictSearch *search);

/* Does at most `budget` expansions, and appends the answer to `path` if it finds it. */
StepOutcome conflict_search_step(ConflictSearch *search, size_t budget, Path *path);

#endif
