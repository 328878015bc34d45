/* A puzzle that is being set up by hand, and need not be solvable yet. */
#ifndef HALFWAY_GAME_DRAFT_H
#define HALFWAY_GAME_DRAFT_H

#include "base/random.h"
#include "rules/rules.h"

/* A sliding board at its usual goal, or four pieces a little way from theirs. */
Puzzle draft_fresh(const Rules *rules);

void draft_swap(Position *position, int a, int b);
void draft_shuffle(const Rules *rules, Position *position, Random *random);

/* Two cells of the start whose swap makes an unsolvable board solvable, and not solved. */
Move draft_fix(const Puzzle *puzzle);

/* With Solitaire's pieces labelled as they would be if its text were read. */
Puzzle draft_finish(const Puzzle *puzzle);

#endif
