/* Puzzles for tests: written out, or drawn from a seeded generator. */
#ifndef HALFWAY_SUPPORT_PUZZLES_H
#define HALFWAY_SUPPORT_PUZZLES_H

#include "base/random.h"
#include "rules/rules.h"

/* Text that is not a puzzle fails the running test. */
Puzzle puzzle_from(const char *text);

/* Uniform over all positions, of either parity. */
Position random_position(Random *random, const Rules *rules);

/* Where `steps` random moves lead. None undoes the one before it. */
Position random_walk(Random *random, const Rules *rules, const Position *from, unsigned steps);

/* Uniform over the solvable pairs. */
Puzzle random_puzzle(Random *random, const Rules *rules);

/* A random start, and a goal at most `steps` moves from it. */
Puzzle random_near_puzzle(Random *random, const Rules *rules, unsigned steps);

#endif
