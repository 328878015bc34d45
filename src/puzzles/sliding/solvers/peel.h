/* Solving a sliding board as people do: one outer row or column at a time. */
#ifndef HALFWAY_PUZZLES_SLIDING_SOLVERS_PEEL_H
#define HALFWAY_PUZZLES_SLIDING_SOLVERS_PEEL_H

#include "puzzles/sliding/progress.h"
#include "rules/path.h"

/* Appends moves that put one outer line right, and replaces `puzzle` with the rest of the board,
 * whose first cell is `*corner` of the old one. The board must have more than six cells. It
 * allocates through the path's allocator, and returns false when memory runs out. */
MUST_USE bool peel_line(Puzzle *puzzle, Path *path, uint8_t *corner, BigProgress *progress);

#endif
