/* Words for a trial that depend on the puzzle and on the mistake, so that a lesson can show any
 * trial without knowing either. */
#ifndef HALFWAY_JUDGE_TRIAL_TEXT_H
#define HALFWAY_JUDGE_TRIAL_TEXT_H

#include "judge/mistakes.h"

/* Like move_text, but for a mistaken solver's move, which may break the rules. */
ShortText trial_move_text(const Rules *rules, Move move);

/* Appends a sentence if the approach reads the puzzle in a way that its boards do not show. */
void approach_write_reading(Approach approach, const Puzzle *puzzle, Buffer *out);

#endif
