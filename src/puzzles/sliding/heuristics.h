/* The lower bounds that can guide a search on a sliding board, to any goal. */
#ifndef HALFWAY_PUZZLES_SLIDING_HEURISTICS_H
#define HALFWAY_PUZZLES_SLIDING_HEURISTICS_H

#include "rules/rules.h"

extern const Heuristic SLIDING_HEURISTICS[];

#endif
