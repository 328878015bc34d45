/* A shorter solution than the quick one, for a fixed amount of work. It counts work
 * and not time, so its answer is the same on every computer. */
#ifndef HALFWAY_PUZZLES_SLIDING_SOLVERS_IMPROVE_H
#define HALFWAY_PUZZLES_SLIDING_SOLVERS_IMPROVE_H

#include "puzzles/sliding/progress.h"
#include "rules/path.h"

/* In positions. Play gets less, since it does the work again after each move off the route. */
enum { IMPROVE_WORK = 9000000, IMPROVE_WORK_IN_PLAY = 1500000 };

typedef struct Improver Improver;

/* `length` is that of the solution to beat. It adds its costs to `progress`. NULL when memory runs
 * out. */
MUST_USE Improver *improver_new(const Puzzle *puzzle, size_t length, size_t work,
                                BigProgress *progress, Memory *memory);
void improver_free(Improver *improver);

/* Does about `budget` expansions, and replaces `path` whenever it finds a shorter solution.
 * STEP_FOUND means that its work is done, whether or not it found one. */
StepOutcome improver_step(Improver *improver, size_t budget, Path *path);

#endif
