/* Finite-state pruning of duplicate move sequences (Taylor and Korf, 1993).
 *
 * IDA* remembers no positions, so it searches below one as often as it has paths there. But where a
 * few moves have the same effect as fewer, or as lexicographically smaller ones, they cannot be
 * part of a canonical solution. This automaton reads a path, and offers only the moves that
 * complete no such sequence. */
#ifndef HALFWAY_PUZZLES_SLIDING_PATTERNS_MOVE_PRUNING_H
#define HALFWAY_PUZZLES_SLIDING_PATTERNS_MOVE_PRUNING_H

#include "base/memory.h"
#include "rules/rules.h"

/* A move of the blank. */
typedef struct {
    uint8_t choice; /* its place among the steps of its state */
    uint8_t cell;
    uint16_t state; /* of the automaton, afterwards */
} BlankStep;

/* One state of the automaton. */
typedef struct {
    BlankStep steps[DIRECTION_COUNT]; /* last first, as they go on a stack */
    uint8_t count;
} BlankSteps;

enum {
    FEWEST_SEQUENCES = 80,       /* prunes only the move that undoes the last one */
    MOST_SEQUENCES = UINT16_MAX, /* takes a few milliseconds; more would prune little more */
};

/* Compares the `sequences` shortest move sequences on a board of up to 16 cells, and returns the
 * states, which the caller frees. A path begins in the state whose number is the blank's cell.
 * NULL when memory runs out. */
MUST_USE BlankSteps *move_pruning_new(const Rules *rules, uint32_t sequences, Memory *memory);

#endif
