/* A position's rank, worked out term by term as on paper. */
#ifndef HALFWAY_LESSON_WORKING_H
#define HALFWAY_LESSON_WORKING_H

#include "puzzles/sliding/sliding.h"

typedef struct {
    ShortText item;   /* a tile, or a square */
    uint32_t digit;   /* the smaller tiles after it, or the square's number */
    ShortText factor; /* 5!, or C(27,1) */
    uint32_t value;
} Term;

typedef struct {
    Term terms[MAX_RANKED_CELLS];
    size_t count;
} Working;

/* The rules must have a rank, which the values add up to. */
Working working_of_rank(const Rules *rules, const Position *position);

/* The same puzzle with its tiles renamed, so that the goal reads in order. */
Puzzle puzzle_renamed(const Puzzle *puzzle);

#endif
