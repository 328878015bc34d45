/* What is known about the way to one goal. It answers at once, and learns more as a job. */
#ifndef HALFWAY_SEARCH_ORACLE_H
#define HALFWAY_SEARCH_ORACLE_H

#include "puzzles/sliding/patterns/table_pool.h"
#include "rules/path.h"

typedef enum { ADVICE_PENDING, ADVICE_UNSOLVABLE, ADVICE_AT_LEAST, ADVICE_EXACT } Certainty;

typedef struct {
    Certainty certainty;
    unsigned distance; /* at least, or exactly */
    bool has_move;
    Move move; /* canonical if the advice is exact; otherwise on some way that arrives */
} Advice;

typedef struct Oracle Oracle;

MUST_USE Oracle *oracle_new(const Rules *rules, const Position *goal);
void oracle_free(Oracle *oracle);
bool oracle_serves(const Oracle *oracle, const Puzzle *puzzle);

/* Has it use these tables, which must outlast it, rather than build its own. */
void oracle_share_pool(Oracle *oracle, TablePool *pool);

/* Asking may give the oracle work to do: ask again after oracle_work. */
Advice oracle_ask(Oracle *oracle, const Position *position);

/* Does about `budget` expansions' worth of work; true if there is more. */
bool oracle_work(Oracle *oracle, size_t budget);

/* Appends the advised moves all the way to the goal; false if they are not known yet. They are the
 * canonical answer if the advice is exact. */
MUST_USE bool oracle_path(Oracle *oracle, const Position *position, Path *path);

#endif
