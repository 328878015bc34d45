/* How good a move string is, and what its author may have got wrong. */
#ifndef HALFWAY_JUDGE_VERDICT_H
#define HALFWAY_JUDGE_VERDICT_H

#include "puzzles/notation.h"

typedef enum {
    VERDICT_CANONICAL,
    VERDICT_SHORTEST,
    VERDICT_LONGER,
    VERDICT_INCOMPLETE,
    VERDICT_ILLEGAL,
} Verdict;

const char *verdict_name(Verdict verdict);

/* Whether all the moves are legal and end at the goal. */
bool moves_arrive(const Puzzle *puzzle, const MoveString *moves);

/* `canonical` is looked at only if the moves arrive. */
Verdict verdict_of(const Puzzle *puzzle, const MoveString *moves, const Path *canonical);

/* The verdict's name and the detail, on one line. `text` is what `moves` was parsed from; if
 * it is empty, no slip is suggested. */
void verdict_explain(const Puzzle *puzzle, Span text, const MoveString *moves,
                     const Path *canonical, Buffer *out);

#endif
