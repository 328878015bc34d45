/* The pattern databases that searches share. It builds each when it is first ordered.
 *
 * The library touches no files. An owner who keeps tables between runs says so, and must then run
 * the bank's errands between steps: a table is not built before the owner has had a look for it. */
#ifndef HALFWAY_PUZZLES_SLIDING_PATTERNS_TABLE_POOL_H
#define HALFWAY_PUZZLES_SLIDING_PATTERNS_TABLE_POOL_H

#include "puzzles/sliding/patterns/pattern_split.h"

/* All zeros is a bank for one thread, without a cache or a limit. */
typedef struct {
    bool kept;
    size_t threads;            /* to build on */
    Memory *memory;            /* must outlast the bank; may be NULL */
    const char *const *splits; /* NULL for STANDARD_SPLITS */
} TablePoolOptions;

typedef enum {
    TABLES_NONE, /* there are none for such a board, or no memory for them */
    TABLES_UNORDERED,
    TABLES_COMING,
    TABLES_READY,
} TableSupply;

typedef enum { CACHE_NONE, CACHE_LOAD, CACHE_SAVE } CacheRequestKind;

typedef struct {
    CacheRequestKind kind;
    ShortText name; /* fit for a file */
    void *bytes;    /* to fill, or to keep */
    size_t size;
} CacheRequest;

typedef struct TablePool TablePool;

MUST_USE TablePool *table_pool_new(const TablePoolOptions *options);
void table_pool_free(TablePool *pool);

/* Both fill in `estimate` when the tables for the puzzle's goal are ready. They stay for good. */
TableSupply table_pool_find(const TablePool *pool, const Puzzle *puzzle, PatternEstimate *estimate);
TableSupply table_pool_order(TablePool *pool, const Puzzle *puzzle, PatternEstimate *estimate);

/* Does about `budget` expansions' worth of building on each thread. */
void table_pool_work(TablePool *pool, size_t budget);

/* Whether tables are being built, and if so how far they have come, from 0 to 1. */
bool table_pool_progress(const TablePool *pool, double *share);

/* How many expansions a search should try without tables before it orders them; and what one has
 * spent so. Many easy puzzles together are worth the tables too. */
uint64_t table_pool_trial_budget(const TablePool *pool);
void table_pool_note_trial(TablePool *pool, uint64_t expanded);

/* The next errand, and its end. What is loaded is checked, so `succeeded` need not be trusted. */
CacheRequest table_pool_request(const TablePool *pool);
void table_pool_request_done(TablePool *pool, bool succeeded);

#endif
