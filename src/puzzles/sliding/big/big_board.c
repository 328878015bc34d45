/* A search first tries its luck with linear conflicts, so that an easy puzzle never waits for
 * tables. Then it orders them, and takes up the bound that it has proved. Where there are none, or
 * no memory for them, it simply goes on. */
#include "puzzles/sliding/big/big_board.h"

#include "puzzles/sliding/big/conflict_search.h"
#include "puzzles/sliding/patterns/pattern_search.h"
#include "puzzles/sliding/patterns/table_pool.h"

/* An expansion with patterns takes about as long as this many plain ones. */
enum { PATTERN_COST = 2 };

typedef enum { STAGE_FRESH, STAGE_TRIAL, STAGE_WAITING, STAGE_SEARCHING } Stage;

typedef struct {
    Stage stage;
    TablePool *pool;
    uint64_t trial_budget;
    BigProgress progress;
    ConflictSearch *conflicts;
    PatternSearch *patterns;
} BigBoard;

static bool begin(Search *search)
{
    BigBoard *big = search->state;
    big->pool = search->options.pool;
    if (!big->pool)
        big->pool = table_pool_new(&(TablePoolOptions){.memory = &search->memory});
    big->conflicts = conflict_search_new(&search->puzzle, &big->progress, &search->memory);
    search->result.bound = big->progress.bound;
    return big->pool && big->conflicts;
}

static void release(Search *search)
{
    BigBoard *big = search->state;
    conflict_search_free(big->conflicts);
    pattern_search_free(big->patterns);
    if (big->pool != search->options.pool)
        table_pool_free(big->pool);
}

/* Moves on to the stage that the supply calls for; false when memory runs out. */
static bool take_supply(Search *search, TableSupply supply, const PatternEstimate *estimate)
{
    BigBoard *big = search->state;
    if (supply == TABLES_NONE || supply == TABLES_READY)
        big->stage = STAGE_SEARCHING;
    if (supply != TABLES_READY)
        return true;
    big->patterns = pattern_search_new(&search->puzzle, estimate, &big->progress, &search->memory);
    return big->patterns;
}

static StepOutcome try_without_tables(Search *search, size_t budget)
{
    BigBoard *big = search->state;
    const uint64_t before = big->progress.expanded;
    const uint64_t left = big->trial_budget - before;
    const StepOutcome step = conflict_search_step(
        big->conflicts, left < budget ? (size_t)left : budget, &search->result.path);
    table_pool_note_trial(big->pool, big->progress.expanded - before);
    if (big->progress.expanded == big->trial_budget)
        big->stage = STAGE_WAITING;
    return step;
}

static StepOutcome advance(Search *search, size_t budget)
{
    BigBoard *big = search->state;
    PatternEstimate estimate;
    TableSupply supply;
    if (big->stage == STAGE_TRIAL)
        return try_without_tables(search, budget);
    if (big->stage == STAGE_SEARCHING)
        return big->patterns
                   ? pattern_search_step(big->patterns, budget / PATTERN_COST, &search->result.path)
                   : conflict_search_step(big->conflicts, budget, &search->result.path);
    if (big->stage == STAGE_FRESH) {
        big->stage = STAGE_TRIAL;
        big->trial_budget = table_pool_trial_budget(big->pool);
        supply = table_pool_find(big->pool, &search->puzzle, &estimate);
    } else {
        supply = table_pool_order(big->pool, &search->puzzle, &estimate);
        if (supply == TABLES_COMING)
            table_pool_work(big->pool, budget);
    }
    return take_supply(search, supply, &estimate) ? STEP_GOES_ON : STEP_NO_MEMORY;
}

static bool step(Search *search, size_t budget)
{
    const BigBoard *big = search->state;
    SearchResult *result = &search->result;
    if (big->progress.bound > search->options.max_moves) {
        search_conclude(search, HW_TOO_LONG);
        return true;
    }
    const StepOutcome outcome = advance(search, budget);
    result->bound = big->progress.bound;
    result->expanded = big->progress.expanded;
    result->stored = big->progress.most_held;
    if (outcome == STEP_FOUND) {
        result->meeting = result->path.length;
        search_conclude(search, HW_OK);
    }
    return outcome != STEP_NO_MEMORY;
}

const SearchMethod BIG_BOARD = {sizeof(BigBoard), begin, step, release};

bool big_board_needs_pool(const Search *search)
{
    const BigBoard *big = search->state;
    return big && search->method == &BIG_BOARD && search->options.pool &&
           big->stage != STAGE_SEARCHING;
}
