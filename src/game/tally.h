/* How many shortest solutions a puzzle has, counted in the background. */
#ifndef HALFWAY_GAME_TALLY_H
#define HALFWAY_GAME_TALLY_H

#include "game/oracle.h"
#include "search/solutions.h"

/* All zeros is one that has not begun. */
typedef struct {
    Puzzle puzzle;
    Solutions *solutions;
    bool finished;
} Tally;

/* Waits for an exact `best`, and begins again for another puzzle. True if there is more to do.
 * `bank` may be NULL. */
bool tally_work(Tally *tally, const Puzzle *puzzle, Advice best, const PatternBank *bank,
                size_t budget);
void tally_free(Tally *tally);

/* The number, or "…" while it is being counted; empty if it has not begun for this puzzle. */
ShortText tally_text(const Tally *tally, const Puzzle *puzzle);

#endif
