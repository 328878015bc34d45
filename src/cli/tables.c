#include "cli/tables.h"

#include "base/parallel.h"
#include "cli/clock.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "store/table_cache.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Memory memory;
static PatternBank *bank;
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

static void free_bank(void)
{
    bank_free(bank);
}

PatternBank *tables_bank(size_t max_memory)
{
    if (bank)
        return bank;
    memory.limit = max_memory;
    bank = bank_new(&(BankOptions){.kept = true, .threads = tables_threads(), .memory = &memory});
    progress = progress_begin("table", NULL);
    if (bank)
        atexit(free_bank);
    return bank;
}

bool tables_attend(void)
{
    if (!bank)
        return false;
    const int failure = table_cache_serve(bank);
    if (failure && !warned)
        report_at(NULL, 0, "cannot cache the tables, so each run will build them: %s",
                  strerror(failure));
    warned |= failure != 0;
    double share;
    const bool building = bank_progress(bank, &share);
    if (building && progress_is_due(&progress))
        report_in_passing("building tables for this goal: %d%%", (int)(100 * share));
    return building;
}

hw_status tables_deal(Dealer *dealer, Puzzle *puzzle, hw_error *error)
{
    dealer_share_bank(dealer, tables_bank(0));
    while (!dealer_step(dealer, WORK_BETWEEN_CLOCKS))
        tables_attend();
    return dealer_take(dealer, puzzle, error);
}
