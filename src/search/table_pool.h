/* The large lookup tables that searches share, such as pattern databases. A puzzle's solver orders
 * a table by name; the pool builds it as a job, and keeps it for as long as the pool lasts.
 *
 * The library touches no files. An owner who caches tables between runs says so, and must then
 * serve the pool's cache requests between steps: no table is built before it was looked for. */
#ifndef HALFWAY_SEARCH_TABLE_POOL_H
#define HALFWAY_SEARCH_TABLE_POOL_H

#include "base/memory.h"
#include "base/text.h"

/* All zeros is a pool for one thread, without a cache or a limit. */
typedef struct {
    bool kept;           /* in a cache */
    size_t threads;      /* to build on */
    Memory *memory;      /* must outlast the pool; may be NULL */
    const void *variant; /* other tables than its usual ones, in the puzzle's own terms, or NULL */
} TablePoolOptions;

typedef struct TablePool TablePool;

MUST_USE TablePool *table_pool_new(const TablePoolOptions *options);
void table_pool_free(TablePool *pool);

/* Does about `budget` expansions' worth of building on each thread. */
void table_pool_work(TablePool *pool, size_t budget);

/* A table that found no memory is not tried again until this is called. It also frees the tables
 * whose build has not begun, which may be of no use without that one. No search may be running. */
void table_pool_forget_failures(TablePool *pool);

/* Whether tables are being built, and if so how far they have come, from 0 to 1. */
bool table_pool_progress(const TablePool *pool, double *share);

typedef enum { CACHE_NONE, CACHE_LOAD, CACHE_SAVE } CacheRequestKind;

typedef struct {
    CacheRequestKind kind;
    ShortText name; /* fit for a file */
    void *bytes;    /* to fill, or to keep */
    size_t size;
} CacheRequest;

/* The next request, and its end. What is loaded is checked, so `succeeded` need not be trusted. */
CacheRequest table_pool_request(const TablePool *pool);
void table_pool_request_done(TablePool *pool, bool succeeded);

/* The rest is for a puzzle's solvers. */

/* All that is built, and all that a cache keeps. */
typedef struct {
    void *bytes;
    size_t size;
} TableContents;

typedef struct {
    size_t size; /* of the struct that describes a table, which starts zeroed */
    /* Allocates the contents. False when memory runs out, and then `release` is not called. */
    bool (*init)(void *table, const void *recipe, TableContents *contents, Memory *memory);
    void (*release)(void *table, Memory *memory);

    /* The job that fills the contents. All NULL for a small table that `init` completes. */
    void *(*build_new)(void *table, Memory *memory); /* NULL when memory runs out */
    bool (*build_step)(void *build, size_t budget);  /* true once done; may run on any thread */
    double (*build_progress)(const void *build);     /* from 0 to 1 */
    void (*build_free)(void *build);
    bool (*check)(const void *table); /* whether contents from a cache are right and undamaged */
} TableType;

/* From worst to best. */
typedef enum {
    TABLES_NONE, /* there are none for such a puzzle, or no memory for them */
    TABLES_UNORDERED,
    TABLES_COMING,
    TABLES_READY,
} TableSupply;

/* `*table` is NULL unless it is ready. Names must differ between puzzles too. */
TableSupply table_pool_find(const TablePool *pool, ShortText name, const void **table);

/* Does nothing if a table of that name has been ordered before. */
void table_pool_order(TablePool *pool, ShortText name, const TableType *type, const void *recipe);

const void *table_pool_variant(const TablePool *pool);

/* How many expansions a search should try without tables before it orders them; and what one has
 * spent so. Many easy puzzles together are worth the tables too. */
uint64_t table_pool_trial_budget(const TablePool *pool);
void table_pool_note_trial(TablePool *pool, uint64_t expanded);

#endif
