#include "search/patterns/pattern_bank.h"

#include "base/parallel.h"
#include "search/patterns/pattern_build.h"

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

struct PatternBank {
    BankOptions options;
    PatternIndex indexes[MAX_TABLES];
    size_t index_count;
    Slot slots[MAX_TABLES];
    size_t slot_count;
    uint64_t tried;
};

PatternBank *bank_new(const BankOptions *options)
{
    PatternBank *bank = memory_alloc(options->memory, 1, sizeof *bank);
    if (!bank)
        return NULL;
    bank->options = *options;
    if (!options->splits)
        bank->options.splits = STANDARD_SPLITS;
    return bank;
}

void bank_free(PatternBank *bank)
{
    if (!bank)
        return;
    Memory *memory = bank->options.memory;
    for (size_t i = 0; i < bank->slot_count; i++) {
        pattern_build_free(bank->slots[i].build);
        memory_free(memory, bank->slots[i].table.words);
    }
    for (size_t i = 0; i < bank->index_count; i++)
        pattern_index_free(&bank->indexes[i], memory);
    memory_free(memory, bank);
}

/* Ordering. */

static const Slot *find_slot(const PatternBank *bank, const Pattern *pattern)
{
    for (size_t i = 0; i < bank->slot_count; i++)
        if (pattern_equal(&bank->slots[i].table.pattern, pattern))
            return &bank->slots[i];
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

TableSupply bank_find(const PatternBank *bank, const Puzzle *puzzle, PatternEstimate *estimate)
{
    if (!pattern_estimate_plan(estimate, bank->options.splits, &puzzle->rules, &puzzle->goal))
        return TABLES_NONE;
    TableSupply least = TABLES_READY;
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++) {
            const Slot *slot = find_slot(bank, &group->pattern);
            group->table = slot ? &slot->table : NULL;
            if (slot_supply(slot) < least)
                least = slot_supply(slot);
        }
    return least;
}

static const PatternIndex *index_for(PatternBank *bank, PatternShape shape)
{
    PatternIndex *index = bank->indexes;
    for (; index < bank->indexes + bank->index_count; index++)
        if (memcmp(&index->shape, &shape, sizeof shape) == 0)
            return index;
    if (!pattern_index_init(index, shape, bank->options.memory))
        return NULL;
    bank->index_count++;
    return index;
}

static bool is_kept(const PatternBank *bank, const Slot *slot)
{
    return bank->options.kept && pattern_table_size(&slot->table) >= SMALLEST_KEPT;
}

static void add_slot(PatternBank *bank, const Pattern *pattern)
{
    Slot *slot = &bank->slots[bank->slot_count++];
    PatternTable *table = &slot->table;
    *table = (PatternTable){*pattern, index_for(bank, pattern->shape), NULL};
    if (table->index)
        table->words = memory_resize(bank->options.memory, NULL, pattern_table_size(table), 1);
    if (!table->words)
        slot->state = SLOT_FAILED;
    else
        slot->state = is_kept(bank, slot) ? SLOT_TO_LOAD : SLOT_TO_BUILD;
}

TableSupply bank_order(PatternBank *bank, const Puzzle *puzzle, PatternEstimate *estimate)
{
    const TableSupply supply = bank_find(bank, puzzle, estimate);
    if (supply != TABLES_UNORDERED)
        return supply;
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++) {
            if (find_slot(bank, &group->pattern))
                continue;
            if (bank->slot_count == MAX_TABLES)
                return TABLES_NONE;
            add_slot(bank, &group->pattern);
        }
    return bank_find(bank, puzzle, estimate);
}

uint64_t bank_trial_budget(const PatternBank *bank)
{
    return bank->tried < ALL_TRIALS_EXPANSIONS ? TRIAL_EXPANSIONS : 0;
}

void bank_note_trial(PatternBank *bank, uint64_t expanded)
{
    bank->tried += expanded;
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

static void forget_progress(PatternBank *bank)
{
    for (size_t i = 0; i < bank->slot_count; i++)
        bank->slots[i].counted = false;
}

static void choose_builds(PatternBank *bank, Builds *builds)
{
    const size_t most = bank->options.threads > 1 ? MAX_BUILDS : 1;
    for (Slot *slot = bank->slots; slot < bank->slots + bank->slot_count; slot++) {
        if (slot->state != SLOT_TO_BUILD)
            continue;
        slot->counted = true;
        if (builds->count == most)
            continue;
        if (!slot->build)
            slot->build = pattern_build_new(&slot->table, bank->options.memory);
        if (slot->build) {
            builds->slots[builds->count++] = slot;
        } else if (builds->count == 0) {
            /* No other build will give its memory back. The goal's other tables are of no use
             * without this one, so they wait until another goal asks for them. */
            memory_free(bank->options.memory, slot->table.words);
            slot->table.words = NULL;
            slot->state = SLOT_FAILED;
            forget_progress(bank);
            return;
        }
    }
}

void bank_work(PatternBank *bank, size_t budget)
{
    if (bank_errand(bank).kind != ERRAND_NONE)
        return;
    Builds builds = {.budget = budget};
    choose_builds(bank, &builds);
    parallel_run(builds.count, step_build, &builds);
    for (size_t i = 0; i < builds.count; i++) {
        Slot *slot = builds.slots[i];
        if (!slot->built)
            continue;
        pattern_build_free(slot->build);
        slot->build = NULL;
        slot->state = is_kept(bank, slot) ? SLOT_TO_SAVE : SLOT_READY;
    }
    double share;
    if (!bank_progress(bank, &share))
        forget_progress(bank);
}

bool bank_progress(const PatternBank *bank, double *share)
{
    double done = 0;
    double all = 0;
    bool building = false;
    for (const Slot *slot = bank->slots; slot < bank->slots + bank->slot_count; slot++) {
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

static size_t errand_slot(const PatternBank *bank)
{
    size_t i = 0;
    while (i < bank->slot_count && bank->slots[i].state != SLOT_TO_LOAD &&
           bank->slots[i].state != SLOT_TO_SAVE)
        i++;
    return i;
}

Errand bank_errand(const PatternBank *bank)
{
    const size_t number = errand_slot(bank);
    if (number == bank->slot_count)
        return (Errand){.kind = ERRAND_NONE};
    const Slot *slot = &bank->slots[number];
    return (Errand){slot->state == SLOT_TO_LOAD ? ERRAND_LOAD : ERRAND_SAVE,
                    pattern_name(&slot->table.pattern), slot->table.words,
                    pattern_table_size(&slot->table)};
}

void bank_errand_done(PatternBank *bank, bool succeeded)
{
    const size_t number = errand_slot(bank);
    if (number == bank->slot_count)
        return;
    Slot *slot = &bank->slots[number];
    const bool ready =
        slot->state == SLOT_TO_SAVE || (succeeded && pattern_table_check(&slot->table));
    slot->state = ready ? SLOT_READY : SLOT_TO_BUILD;
}
