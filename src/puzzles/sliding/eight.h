/* Eight's canonical answers, read from the table of next moves with no search and no allocation.
 * For a puzzle of any kind, run a search with ALGORITHM_AUTO, which comes here for Eight. */
#ifndef HALFWAY_PUZZLES_SLIDING_EIGHT_H
#define HALFWAY_PUZZLES_SLIDING_EIGHT_H

#include "rules/rules.h"

enum {
    EIGHT_CELLS = 9,
    EIGHT_MAX_MOVES = 31,
    EIGHT_BATCH = 64, /* any number of cases will do, but fewer at once are slower */
};

/* Two boards, row by row. Each must hold EMPTY and the tiles 1 to 8 once. */
typedef struct {
    uint8_t start[EIGHT_CELLS];
    uint8_t goal[EIGHT_CELLS];
} EightCase;

typedef struct {
    char moves[EIGHT_MAX_MOVES + 1]; /* the canonical answer in d, l, r and u; terminated */
    uint8_t length;                  /* 0 when it is not solvable */
    bool solvable;
} EightAnswer;

void eight_solve_all(const EightCase *cases, size_t count, EightAnswer *answers);
EightAnswer eight_solve(const Position *start, const Position *goal);

/* The move that one of an answer's letters stands for, where it comes to be played. */
Move eight_move(const Position *position, char letter);

#endif
