/* Beam search on a sliding board: breadth-first, but each layer keeps only its most promising
 * positions. It is quick and its paths are short, but it may get stuck. */
#ifndef HALFWAY_PUZZLES_SLIDING_SOLVERS_BEAM_H
#define HALFWAY_PUZZLES_SLIDING_SOLVERS_BEAM_H

#include "puzzles/sliding/progress.h"
#include "rules/path.h"

typedef struct Beam Beam;

/* It adds its costs to `progress`. NULL when memory runs out. */
MUST_USE Beam *beam_new(const Puzzle *puzzle, BigProgress *progress, Memory *memory);
void beam_free(Beam *beam);

/* Does about `budget` expansions. In the end it appends the way to the goal, or else to the
 * closest-looking position that it found. */
StepOutcome beam_step(Beam *beam, size_t budget, Path *path);

#endif
