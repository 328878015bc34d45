/* Fills a pattern database, as a job: breadth-first search from home over sets of bits. */
#ifndef HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_BUILD_H
#define HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_BUILD_H

#include "puzzles/sliding/patterns/pattern_table.h"

typedef struct PatternBuild PatternBuild;

/* `table->words` are the caller's, and may hold anything. NULL when memory runs out. */
MUST_USE PatternBuild *pattern_build_new(PatternTable *table, Memory *memory);
void pattern_build_free(PatternBuild *build);

/* Does about `budget` expansions' worth of work; true once the table is full and sealed. */
bool pattern_build_step(PatternBuild *build, size_t budget);

/* The share of the states that have been reached, from 0 to 1. */
double pattern_build_progress(const PatternBuild *build);

#endif
