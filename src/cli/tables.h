/* The commands' lookup tables, kept in the cache folder, and the threads that may use them. */
#ifndef HALFWAY_CLI_TABLES_H
#define HALFWAY_CLI_TABLES_H

#include "deal/deal.h"

/* One for each processor, unless HALFWAY_THREADS says otherwise. */
size_t tables_threads(void);

/* The process's one pool, made with the first call's limit in bytes, which is 0 for none. NULL
 * when there is no memory, which leaves a search to make its own. */
TablePool *tables_pool(size_t max_memory);

/* To be called between the steps of a job that has the pool. It loads and saves tables, and shows
 * on a terminal how far they are built. True while they are. */
bool tables_serve(void);

/* dealer_take, with the pool. */
MUST_USE hw_status tables_deal(Dealer *dealer, Puzzle *puzzle, hw_error *error);

#endif
