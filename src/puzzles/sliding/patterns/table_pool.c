#include "puzzles/sliding/patterns/table_pool.h"

#include "base/parallel.h"
#include "puzzles/sliding/patterns/pattern_build.h"

#include <string.h>

enum {
    MAX_TABLES = 32,
    MAX_BUILDS = 2, /* a goal needs two large tables, and building one takes twice its size */
    SMALLEST_KEPT = 1 << 16, /* bytes; less is built faster than it is read */
    TRIAL_EXPANSIONS = 400000,
    ALL_TRIALS_EXPANSIONS = 40 * TRIAL_EXPANSIONS,
};

typedef enum { SLOT_TO_LOAD, SLOT_TO_BUILD, SLOT_TO_SAVE, SLOT_READY, SLOT_FAILED } SlotState;

typedef struct {
    PatternTable table;
    SlotState state;
    PatternBuild *build;
    bool built;
    bool counted; /* in the progress of the present builds */
} Slot;

struct TablePool {
    TablePoolOptions options;
    PatternIndex indexes[MAX_TABLES];
    size_t index_count;
    Slot slots[MAX_TABLES];
    size_t slot_count;
    uint64_t tried;
};

TablePool *table_pool_new(const TablePoolOptions *options)
{
    TablePool *pool = memory_alloc(options->memory, 1, sizeof *pool);
    if (!pool)
        return NULL;
    pool->options = *options;
    if (!options->splits)
        pool->options.splits = STANDARD_SPLITS;
    return pool;
}

void table_pool_free(TablePool *pool)
{
    if (!pool)
        return;
    Memory *memory = pool->options.memory;
    for (size_t i = 0; i < pool->slot_count; i++) {
        pattern_build_free(pool->slots[i].build);
        memory_free(memory, pool->slots[i].table.words);
    }
    for (size_t i = 0; i < pool->index_count; i++)
        pattern_index_free(&pool->indexes[i], memory);
    memory_free(memory, pool);
}

/* Ordering. */

static const Slot *find_slot(const TablePool *pool, const Pattern *pattern)
{
    for (size_t i = 0; i < pool->slot_count; i++)
        if (pattern_equal(&pool->slots[i].table.pattern, pattern))
            return &pool->slots[i];
    return NULL;
}

static TableSupply slot_supply(const Slot *slot)
{
    if (!slot)
        return TABLES_UNORDERED;
    if (slot->state == SLOT_FAILED)
        return TABLES_NONE;
    return slot->state >= SLOT_TO_SAVE ? TABLES_READY : TABLES_COMING;
}

TableSupply table_pool_find(const TablePool *pool, const Puzzle *puzzle, PatternEstimate *estimate)
{
    if (!pattern_estimate_plan(estimate, pool->options.splits, &puzzle->rules, &puzzle->goal))
        return TABLES_NONE;
    TableSupply least = TABLES_READY;
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++) {
            const Slot *slot = find_slot(pool, &group->pattern);
            group->table = slot ? &slot->table : NULL;
            if (slot_supply(slot) < least)
                least = slot_supply(slot);
        }
    return least;
}

static const PatternIndex *index_for(TablePool *pool, PatternShape shape)
{
    PatternIndex *index = pool->indexes;
    for (; index < pool->indexes + pool->index_count; index++)
        if (memcmp(&index->shape, &shape, sizeof shape) == 0)
            return index;
    if (!pattern_index_init(index, shape, pool->options.memory))
        return NULL;
    pool->index_count++;
    return index;
}

static bool is_kept(const TablePool *pool, const Slot *slot)
{
    return pool->options.kept && pattern_table_size(&slot->table) >= SMALLEST_KEPT;
}

static void add_slot(TablePool *pool, const Pattern *pattern)
{
    Slot *slot = &pool->slots[pool->slot_count++];
    PatternTable *table = &slot->table;
    *table = (PatternTable){*pattern, index_for(pool, pattern->shape), NULL};
    if (table->index)
        table->words = memory_resize(pool->options.memory, NULL, pattern_table_size(table), 1);
    if (!table->words)
        slot->state = SLOT_FAILED;
    else
        slot->state = is_kept(pool, slot) ? SLOT_TO_LOAD : SLOT_TO_BUILD;
}

TableSupply table_pool_order(TablePool *pool, const Puzzle *puzzle, PatternEstimate *estimate)
{
    const TableSupply supply = table_pool_find(pool, puzzle, estimate);
    if (supply != TABLES_UNORDERED)
        return supply;
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++) {
            if (find_slot(pool, &group->pattern))
                continue;
            if (pool->slot_count == MAX_TABLES)
                return TABLES_NONE;
            add_slot(pool, &group->pattern);
        }
    return table_pool_find(pool, puzzle, estimate);
}

uint64_t table_pool_trial_budget(const TablePool *pool)
{
    return pool->tried < ALL_TRIALS_EXPANSIONS ? TRIAL_EXPANSIONS : 0;
}

void table_pool_note_trial(TablePool *pool, uint64_t expanded)
{
    pool->tried += expanded;
}

/* Building. */

typedef struct {
    Slot *slots[MAX_BUILDS];
    size_t count;
    size_t budget;
} Builds;

static void step_build(void *context, size_t number)
{
    const Builds *builds = context;
    Slot *slot = builds->slots[number];
    slot->built = pattern_build_step(slot->build, builds->budget);
}

static void forget_progress(TablePool *pool)
{
    for (size_t i = 0; i < pool->slot_count; i++)
        pool->slots[i].counted = false;
}

static void choose_builds(TablePool *pool, Builds *builds)
{
    const size_t most = pool->options.threads > 1 ? MAX_BUILDS : 1;
    for (Slot *slot = pool->slots; slot < pool->slots + pool->slot_count; slot++) {
        if (slot->state != SLOT_TO_BUILD)
            continue;
        slot->counted = true;
        if (builds->count == most)
            continue;
        if (!slot->build)
            slot->build = pattern_build_new(&slot->table, pool->options.memory);
        if (slot->build) {
            builds->slots[builds->count++] = slot;
        } else if (builds->count == 0) {
            /* No other build will give its memory back. The goal's other tables are of no use
             * without this one, so they wait until another goal asks for them. */
            memory_free(pool->options.memory, slot->table.words);
            slot->table.words = NULL;
            slot->state = SLOT_FAILED;
            forget_progress(pool);
            return;
        }
    }
}

void table_pool_work(TablePool *pool, size_t budget)
{
    if (table_pool_request(pool).kind != CACHE_NONE)
        return;
    Builds builds = {.budget = budget};
    choose_builds(pool, &builds);
    parallel_run(builds.count, step_build, &builds);
    for (size_t i = 0; i < builds.count; i++) {
        Slot *slot = builds.slots[i];
        if (!slot->built)
            continue;
        pattern_build_free(slot->build);
        slot->build = NULL;
        slot->state = is_kept(pool, slot) ? SLOT_TO_SAVE : SLOT_READY;
    }
    double share;
    if (!table_pool_progress(pool, &share))
        forget_progress(pool);
}

bool table_pool_progress(const TablePool *pool, double *share)
{
    double done = 0;
    double all = 0;
    bool building = false;
    for (const Slot *slot = pool->slots; slot < pool->slots + pool->slot_count; slot++) {
        if (!slot->counted)
            continue;
        const double size = (double)pattern_table_size(&slot->table);
        all += size;
        if (slot->state != SLOT_TO_BUILD)
            done += size;
        else if (slot->build)
            done += size * pattern_build_progress(slot->build);
        building |= slot->state == SLOT_TO_BUILD;
    }
    *share = building ? done / all : 1;
    return building;
}

/* Errands. */

static size_t requested_slot(const TablePool *pool)
{
    size_t i = 0;
    while (i < pool->slot_count && pool->slots[i].state != SLOT_TO_LOAD &&
           pool->slots[i].state != SLOT_TO_SAVE)
        i++;
    return i;
}

CacheRequest table_pool_request(const TablePool *pool)
{
    const size_t number = requested_slot(pool);
    if (number == pool->slot_count)
        return (CacheRequest){.kind = CACHE_NONE};
    const Slot *slot = &pool->slots[number];
    return (CacheRequest){slot->state == SLOT_TO_LOAD ? CACHE_LOAD : CACHE_SAVE,
                          pattern_name(&slot->table.pattern), slot->table.words,
                          pattern_table_size(&slot->table)};
}

void table_pool_request_done(TablePool *pool, bool succeeded)
{
    const size_t number = requested_slot(pool);
    if (number == pool->slot_count)
        return;
    Slot *slot = &pool->slots[number];
    const bool ready =
        slot->state == SLOT_TO_SAVE || (succeeded && pattern_table_check(&slot->table));
    slot->state = ready ? SLOT_READY : SLOT_TO_BUILD;
}
