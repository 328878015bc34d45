#include "cli/tables.h"

#include "base/parallel.h"
#include "cli/report.h"
#include "cli/timing.h"
#include "store/table_cache.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Memory memory;
static TablePool *pool;
static Progress progress;
static bool warned;

size_t tables_threads(void)
{
    const char *wish = getenv("HALFWAY_THREADS");
    uint64_t count;
    if (wish && span_to_number(span_of(wish), MAX_THREADS, &count) && count > 0)
        return (size_t)count;
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (size_t)online;
}

static void free_pool(void)
{
    table_pool_free(pool);
}

TablePool *tables_pool(size_t max_memory)
{
    if (pool)
        return pool;
    memory.limit = max_memory;
    pool = table_pool_new(
        &(TablePoolOptions){.kept = true, .threads = tables_threads(), .memory = &memory});
    progress = progress_begin("table", NULL);
    if (pool)
        atexit(free_pool);
    return pool;
}

bool tables_serve(void)
{
    if (!pool)
        return false;
    const int failure = table_cache_serve(pool);
    if (failure && !warned)
        report_at(NULL, 0, "cannot cache the tables, so each run will build them: %s",
                  strerror(failure));
    warned |= failure != 0;
    double share;
    const bool building = table_pool_progress(pool, &share);
    if (building && progress_is_due(&progress))
        report_progress_line("building tables for this goal: %d%%", (int)(100 * share));
    return building;
}

hw_status tables_deal(Dealer *dealer, Puzzle *puzzle, hw_error *error)
{
    dealer_share_pool(dealer, tables_pool(0));
    while (!dealer_step(dealer, WORK_BETWEEN_CLOCKS))
        tables_serve();
    return dealer_take(dealer, puzzle, error);
}
