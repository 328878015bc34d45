#include "search/table_pool.h"

#include "base/parallel.h"

#include <string.h>

enum {
    MAX_TABLES = 96,
    MAX_BUILDS = 2,          /* at once, since building a table may take twice its size */
    SMALLEST_KEPT = 1 << 16, /* bytes; less is built faster than it is read */
    TRIAL_EXPANSIONS = 400000,
    ALL_TRIALS_EXPANSIONS = 40 * TRIAL_EXPANSIONS,
};

typedef enum { SLOT_TO_LOAD, SLOT_TO_BUILD, SLOT_TO_SAVE, SLOT_READY, SLOT_FAILED } SlotState;

typedef struct {
    ShortText name;
    const TableType *type;
    void *table; /* NULL once it has failed */
    TableContents contents;
    SlotState state;
    void *build;
    bool built;
    bool counted; /* in the progress of the present builds */
} Slot;

struct TablePool {
    TablePoolOptions options;
    Slot slots[MAX_TABLES];
    size_t slot_count;
    uint64_t tried;
};

TablePool *table_pool_new(const TablePoolOptions *options)
{
    TablePool *pool = memory_alloc(options->memory, 1, sizeof *pool);
    if (pool)
        pool->options = *options;
    return pool;
}

static void discard(TablePool *pool, Slot *slot)
{
    if (slot->build)
        slot->type->build_free(slot->build);
    if (slot->state != SLOT_FAILED)
        slot->type->release(slot->table, pool->options.memory);
    memory_free(pool->options.memory, slot->table);
    *slot = (Slot){.name = slot->name, .type = slot->type, .state = SLOT_FAILED};
}

/* Last first, since a table may refer to one that was ordered before it. */
void table_pool_free(TablePool *pool)
{
    if (!pool)
        return;
    while (pool->slot_count > 0)
        discard(pool, &pool->slots[--pool->slot_count]);
    memory_free(pool->options.memory, pool);
}

void table_pool_forget_failures(TablePool *pool)
{
    bool failed = false;
    for (size_t i = 0; i < pool->slot_count; i++)
        failed |= pool->slots[i].state == SLOT_FAILED;
    if (!failed)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < pool->slot_count; i++) {
        Slot *slot = &pool->slots[i];
        if (slot->state == SLOT_TO_BUILD && !slot->build)
            discard(pool, slot);
        if (slot->state != SLOT_FAILED)
            pool->slots[kept++] = *slot;
    }
    pool->slot_count = kept;
}

/* Ordering. */

TableSupply table_pool_find(const TablePool *pool, ShortText name, const void **table)
{
    *table = NULL;
    for (const Slot *slot = pool->slots; slot < pool->slots + pool->slot_count; slot++) {
        if (strcmp(slot->name.text, name.text) != 0)
            continue;
        if (slot->state < SLOT_TO_SAVE)
            return TABLES_COMING;
        *table = slot->table;
        return slot->table ? TABLES_READY : TABLES_NONE;
    }
    return pool->slot_count < MAX_TABLES ? TABLES_UNORDERED : TABLES_NONE;
}

static bool is_kept(const TablePool *pool, const Slot *slot)
{
    return pool->options.kept && slot->contents.size >= SMALLEST_KEPT;
}

void table_pool_order(TablePool *pool, ShortText name, const TableType *type, const void *recipe)
{
    const void *table;
    if (table_pool_find(pool, name, &table) != TABLES_UNORDERED)
        return;
    Memory *memory = pool->options.memory;
    Slot *slot = &pool->slots[pool->slot_count++];
    *slot = (Slot){name, type, memory_alloc(memory, 1, type->size), .state = SLOT_FAILED};
    if (!slot->table || !type->init(slot->table, recipe, &slot->contents, memory))
        discard(pool, slot);
    else if (!type->build_new)
        slot->state = SLOT_READY;
    else
        slot->state = is_kept(pool, slot) ? SLOT_TO_LOAD : SLOT_TO_BUILD;
}

const void *table_pool_variant(const TablePool *pool)
{
    return pool->options.variant;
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
    slot->built = slot->type->build_step(slot->build, builds->budget);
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
            slot->build = slot->type->build_new(slot->table, pool->options.memory);
        if (slot->build) {
            builds->slots[builds->count++] = slot;
        } else if (builds->count == 0) {
            /* No other build will give its memory back. The goal's other tables are of no use
             * without this one, so they wait until another goal asks for them. */
            discard(pool, slot);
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
        slot->type->build_free(slot->build);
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
        const double size = (double)slot->contents.size;
        all += size;
        if (slot->state != SLOT_TO_BUILD)
            done += size;
        else if (slot->build)
            done += size * slot->type->build_progress(slot->build);
        building |= slot->state == SLOT_TO_BUILD;
    }
    *share = building ? done / all : 1;
    return building;
}

/* The cache. */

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
    return (CacheRequest){slot->state == SLOT_TO_LOAD ? CACHE_LOAD : CACHE_SAVE, slot->name,
                          slot->contents.bytes, slot->contents.size};
}

void table_pool_request_done(TablePool *pool, bool succeeded)
{
    const size_t number = requested_slot(pool);
    if (number == pool->slot_count)
        return;
    Slot *slot = &pool->slots[number];
    const bool ready = slot->state == SLOT_TO_SAVE || (succeeded && slot->type->check(slot->table));
    slot->state = ready ? SLOT_READY : SLOT_TO_BUILD;
}
