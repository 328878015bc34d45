/* What `auto` does on big boards. It first tries IDA* with linear conflicts, so that an easy puzzle
 * never waits for tables. Then it orders pattern databases, and goes on with them from the bound
 * that it has proved. Where there are none, or no memory for them, it goes on without. */
#include "puzzles/sliding/solvers/big_board.h"

#include "puzzles/sliding/patterns/pattern_search.h"
#include "puzzles/sliding/solvers/conflict_search.h"

/* An expansion with patterns takes about as long as this many plain ones. */
enum { PATTERN_COST = 2 };

typedef enum { BIG_FRESH, BIG_TRIAL, BIG_WAITING, BIG_SEARCHING } BigPhase;

typedef struct {
    BigPhase phase;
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

/* Moves on to the phase that the supply calls for; false when memory runs out. */
static bool take_supply(Search *search, TableSupply supply, const PatternEstimate *estimate)
{
    BigBoard *big = search->state;
    if (supply == TABLES_NONE || supply == TABLES_READY)
        big->phase = BIG_SEARCHING;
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
        big->phase = BIG_WAITING;
    return step;
}

static StepOutcome advance(Search *search, size_t budget)
{
    BigBoard *big = search->state;
    PatternEstimate estimate;
    TableSupply supply;
    if (big->phase == BIG_TRIAL)
        return try_without_tables(search, budget);
    if (big->phase == BIG_SEARCHING)
        return big->patterns
                   ? pattern_search_step(big->patterns, budget / PATTERN_COST, &search->result.path)
                   : conflict_search_step(big->conflicts, budget, &search->result.path);
    if (big->phase == BIG_FRESH) {
        big->phase = BIG_TRIAL;
        big->trial_budget = table_pool_trial_budget(big->pool);
        supply = pattern_tables_find(big->pool, &search->puzzle, &estimate);
    } else {
        supply = pattern_tables_order(big->pool, &search->puzzle, &estimate);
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
    double share;
    result->awaits_tables = big->phase == BIG_WAITING && table_pool_progress(big->pool, &share);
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

bool big_board_changes_pool(const Search *search)
{
    const BigBoard *big = search->state;
    return big && search->method == &BIG_BOARD && search->options.pool &&
           big->phase != BIG_SEARCHING;
}

/* Listing: the last iteration of IDA* goes on past its first solution, until the bound rises. It
 * has an automaton of its own, since the pool's would prune all but canonical paths. */

typedef struct {
    BlankSteps *automaton;
    PatternSearch *search;
    BigProgress progress;
    unsigned length;
} Listing;

static void release_listing(void *state, Memory *memory)
{
    Listing *listing = state;
    pattern_search_free(listing->search);
    memory_free(memory, listing->automaton);
    memory_free(memory, listing);
}

static void *begin_listing(const Puzzle *puzzle, unsigned length, const TablePool *pool,
                           Memory *memory)
{
    PatternEstimate estimate;
    if (pattern_tables_find(pool, puzzle, &estimate) != TABLES_READY)
        return NULL;
    Listing *listing = memory_alloc(memory, 1, sizeof *listing);
    if (!listing)
        return NULL;
    listing->length = listing->progress.bound = length;
    estimate.automaton = listing->automaton =
        move_pruning_new(&puzzle->rules, FEWEST_SEQUENCES, memory);
    if (listing->automaton &&
        (listing->search = pattern_search_new(puzzle, &estimate, &listing->progress, memory)))
        return listing;
    release_listing(listing, memory);
    return NULL;
}

static ListingStep step_listing(void *state, size_t budget, Path *path)
{
    const Listing *listing = state;
    const StepOutcome outcome = pattern_search_step(listing->search, budget, path);
    if (outcome != STEP_GOES_ON)
        return outcome == STEP_FOUND ? LISTING_FOUND : LISTING_NO_MEMORY;
    return listing->progress.bound > listing->length ? LISTING_DONE : LISTING_GOES_ON;
}

const SolutionLister PATTERN_LISTER = {begin_listing, step_listing, release_listing};
