/* Replays the lookups of a trace in a hash table that counts. The table gives each
 * state's place in the order stored, and with it the exact length of a scan. */
#include "lesson/lookup_costs.h"

#include "base/random.h"

typedef struct {
    uint32_t node;
    uint32_t place; /* from 1; 0 for a free slot */
} Slot;

typedef struct {
    Slot *slots;
    size_t size;
    uint32_t count;
} Table;

/* The key's slot, or the free one where it belongs. */
static Slot *probe(const Table *table, const Trace *trace, const KeyWord *key,
                   uint64_t *comparisons)
{
    const size_t words = trace->puzzle.rules.key_words;
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = random_next(&(Random){hash ^ key[i]});
    for (size_t index = (size_t)(hash % table->size);; index = (index + 1) % table->size) {
        Slot *slot = &table->slots[index];
        if (slot->place == 0)
            return slot;
        ++*comparisons;
        if (key_equal(trace_key(trace, slot->node), key, words))
            return slot;
    }
}

static Slot *look_up(const Table *table, const Trace *trace, const KeyWord *key, LookupCosts *costs)
{
    uint64_t comparisons = 0;
    Slot *slot = probe(table, trace, key, &comparisons);
    costs->hash_comparisons += comparisons;
    costs->hash_reads += comparisons + (slot->place == 0);
    costs->lookups++;
    costs->list_comparisons += slot->place > 0 ? slot->place : table->count;
    costs->array_reads += trace->puzzle.rules.rank_count > 0;
    return slot;
}

static void replay(const Trace *trace, Table tables[SIDE_COUNT], LookupCosts *costs)
{
    const Rules *rules = &trace->puzzle.rules;
    uint32_t next = 0; /* the node that was stored next */
    for (uint64_t uncounted = 0; next < trace_nodes_at(trace, 0); next++) {
        Table *table = &tables[trace->nodes[next].side];
        *probe(table, trace, trace_key(trace, next), &uncounted) = (Slot){next, ++table->count};
    }
    for (size_t step = 0; step < trace->step_count; step++) {
        const Side side = trace->nodes[trace->steps[step]].side;
        const Table *other = &tables[side_opposite(side)];
        KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
        const size_t count =
            rules->type->expand(rules, trace_key(trace, trace->steps[step]), children);
        for (size_t i = 0; i < count; i++) {
            const KeyWord *child = children + i * rules->key_words;
            Slot *slot = look_up(&tables[side], trace, child, costs);
            if (slot->place > 0 || next == trace->node_count)
                continue;
            *slot = (Slot){next++, ++tables[side].count};
            if (other->count > 0)
                look_up(other, trace, child, costs);
        }
    }
}

bool lookup_costs(const Trace *trace, LookupCosts *costs)
{
    Table tables[SIDE_COUNT] = {{.size = 1}, {.size = 1}};
    for (size_t i = 0; i < trace->node_count; i++)
        tables[trace->nodes[i].side].size += 2;
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        tables[side].slots = memory_alloc(NULL, tables[side].size, sizeof(Slot));
    const bool had_memory = tables[FORWARD].slots && tables[BACKWARD].slots;
    *costs = (LookupCosts){0};
    if (had_memory)
        replay(trace, tables, costs);
    memory_free(NULL, tables[FORWARD].slots);
    memory_free(NULL, tables[BACKWARD].slots);
    return had_memory;
}
