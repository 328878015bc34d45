/* IDA* on pattern databases, as a job. It finds the same canonical answer as conflict_search.h,
 * with far fewer expansions, but only on boards that have tables. */
#ifndef HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_SEARCH_H
#define HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_SEARCH_H

#include "puzzles/sliding/patterns/pattern_split.h"
#include "puzzles/sliding/progress.h"
#include "rules/path.h"

typedef struct PatternSearch PatternSearch;

/* The puzzle must be solvable, and the estimate's tables full. They are only read, so searches on
 * several threads may share them. The search keeps `progress` up to date, and begins at its bound.
 * NULL when memory runs out. */
MUST_USE PatternSearch *pattern_search_new(const Puzzle *puzzle, const PatternEstimate *estimate,
                                           BigProgress *progress, Memory *memory);
void pattern_search_free(PatternSearch *search);

/* Does about `budget` expansions, and appends the answer to `path` if it finds it. Further
 * steps find the other shortest solutions that the automaton lets through, in order, until the
 * bound rises. */
StepOutcome pattern_search_step(PatternSearch *search, size_t budget, Path *path);

#endif
