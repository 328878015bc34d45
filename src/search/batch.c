#include "search/batch.h"

#include "base/parallel.h"
#include "puzzles/sliding/big/big_board.h"
#include "puzzles/sliding/patterns/table_pool.h"

#include <pthread.h>

/* The threads take their budget from one pool in such portions, so that they stop together. */
enum { PORTION = 4096 };

typedef struct {
    BatchItem *items;
    size_t count;
    pthread_mutex_t mutex;
    size_t next;
    size_t portions;
} Pool;

static bool is_open(const BatchItem *item)
{
    return item->search && !search_result(item->search)->finished;
}

/* Keeps a thread on its `item` while that is open; NULL when it is time to stop. */
static BatchItem *take_portion(Pool *pool, BatchItem *item)
{
    pthread_mutex_lock(&pool->mutex);
    while (!(item && is_open(item)) && pool->next < pool->count)
        item = &pool->items[pool->next++];
    if (item && is_open(item) && pool->portions > 0)
        pool->portions--;
    else
        item = NULL;
    pthread_mutex_unlock(&pool->mutex);
    return item;
}

static void work(void *context, size_t number)
{
    (void)number;
    for (BatchItem *item = NULL; (item = take_portion(context, item));) {
        item->worked = true;
        search_step(item->search, PORTION);
    }
}

/* What a search does with the bank depends on what those before it did, so that part is done in
 * order and on one thread. True once every search is past it. */
static bool settle_pool(BatchItem *items, size_t count, size_t budget)
{
    for (BatchItem *item = items; item < items + count; item++)
        while (item->search && big_board_needs_pool(item->search)) {
            const TablePool *pool = search_settings(item->search)->pool;
            if (budget == 0 || table_pool_request(pool).kind != CACHE_NONE)
                return false;
            const uint64_t before = search_result(item->search)->expanded;
            item->worked = true;
            search_step(item->search, budget);
            double share;
            const uint64_t spent = search_result(item->search)->expanded - before;
            budget =
                table_pool_progress(pool, &share) || spent > budget ? 0 : budget - (size_t)spent;
        }
    return true;
}

void batch_step(BatchItem *items, size_t count, size_t threads, size_t budget)
{
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        items[i].worked = false;
    if (!settle_pool(items, count, budget))
        return;
    for (size_t i = 0; i < count; i++)
        open += is_open(&items[i]);
    threads = min_size(min_size(threads, open), MAX_THREADS);
    Pool pool = {items, count, PTHREAD_MUTEX_INITIALIZER, 0, threads * (budget / PORTION + 1)};
    parallel_run(threads, work, &pool);
    pthread_mutex_destroy(&pool.mutex);
}
