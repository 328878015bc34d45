#include "search/flood.h"

enum {
    MAX_FLOODED_RANKS = 1 << 22, /* a little over 10! */
    BATCH_WORDS = 2 * MAX_MOVES * MAX_KEY_WORDS,
};

bool flood_is_possible(const Rules *rules)
{
    return rules->rank_count > 0 && rules->rank_count <= MAX_FLOODED_RANKS;
}

bool flood_fits(const Rules *rules, const Memory *memory)
{
    const size_t bytes =
        rules->rank_count * (sizeof(uint32_t) + rules->key_words * sizeof(KeyWord));
    /* Half as much again, so that the job still has room for its own needs. */
    return flood_is_possible(rules) &&
           (memory->limit == 0 || memory->used + bytes + bytes / 2 <= memory->limit);
}

static uint32_t rank_of(const Flood *flood, const KeyWord *key)
{
    return flood->rules.type->rank(&flood->rules, key);
}

/* True if the rank is new. */
static bool mark_seen(uint64_t *seen, uint32_t rank)
{
    const uint64_t word = seen[rank / 64];
    seen[rank / 64] = word | (uint64_t)1 << rank % 64;
    return (word >> rank % 64 & 1) == 0;
}

bool flood_init(Flood *flood, const Rules *rules, const Position *root, FloodUse use,
                Memory *memory)
{
    const size_t ranks = rules->rank_count;
    uint32_t *numbers = memory_alloc(memory, ranks, sizeof *numbers);
    *flood = (Flood){.rules = *rules, .memory = memory, .found = 1, .layer_end = 1};
    *(use == FLOOD_FOR_DISTANCES ? &flood->distances : &flood->layer_ends) = numbers;
    const size_t reachable = rules->reachable_count > 0 ? rules->reachable_count : ranks;
    flood->keys = memory_alloc(memory, reachable + 1, rules->key_words * sizeof *flood->keys);
    flood->seen = memory_alloc(memory, ranks / 64 + 1, sizeof *flood->seen);
    if (!numbers || !flood->keys || !flood->seen) {
        flood_free(flood);
        return false;
    }
    rules->type->pack(rules, root, flood->keys);
    const uint32_t rank = rank_of(flood, flood->keys);
    mark_seen(flood->seen, rank);
    numbers[use == FLOOD_FOR_DISTANCES ? rank : 0] = 1;
    return true;
}

static void free_queue(Flood *flood)
{
    memory_free(flood->memory, flood->keys);
    memory_free(flood->memory, flood->seen);
    flood->keys = NULL;
    flood->seen = NULL;
}

void flood_free(Flood *flood)
{
    free_queue(flood);
    memory_free(flood->memory, flood->distances);
    memory_free(flood->memory, flood->layer_ends);
    *flood = (Flood){0};
}

/* Adds those of the keys that are new. That cannot be predicted, so each is written down, and then
 * counted only if it is. */
static inline void add_new(Flood *flood, const KeyWord *children, size_t count, size_t words)
{
    uint32_t ranks[BATCH_WORDS];
    for (size_t i = 0; i < count; i++)
        ranks[i] = rank_of(flood, children + i * words);
    KeyWord *keys = flood->keys + flood->found * words;
    uint64_t *seen = flood->seen;
    size_t added = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t rank = ranks[i];
        for (size_t word = 0; word < words; word++)
            keys[added * words + word] = children[i * words + word];
        ranks[added] = rank;
        added += mark_seen(seen, rank);
    }
    flood->found += added;
    for (size_t i = 0; flood->distances && i < added; i++)
        flood->distances[ranks[i]] = flood->depth + 2;
}

/* Expands some of the positions before `end`, which must all be in the last whole layer. Their
 * children are gathered first, since one long loop is faster than many short ones. */
static void expand_batch(Flood *flood, size_t end)
{
    const Rules *rules = &flood->rules;
    const size_t words = rules->key_words;
    KeyWord children[BATCH_WORDS];
    size_t count = 0;
    while (flood->expanded < end && (count + MAX_MOVES) * words <= BATCH_WORDS)
        count += rules->type->expand(rules, flood_key(flood, flood->expanded++),
                                     children + count * words);
    /* Most keys are one word, and with that as a constant the loops are shorter. */
    if (words == 1)
        add_new(flood, children, count, 1);
    else
        add_new(flood, children, count, words);
}

bool flood_step(Flood *flood, unsigned depth, size_t budget)
{
    while (flood->depth < depth && !flood_has_ended(flood)) {
        if (budget == 0)
            return false;
        const size_t first = flood->expanded;
        expand_batch(flood, first + min_size(budget, flood->layer_end - first));
        budget -= flood->expanded - first;
        if (flood->expanded < flood->layer_end || flood_has_ended(flood))
            continue;
        flood->layer_end = flood->found;
        flood->depth++;
        if (flood->layer_ends)
            flood->layer_ends[flood->depth] = (uint32_t)flood->found;
    }
    if (flood->distances && flood_has_ended(flood))
        free_queue(flood);
    return true;
}

bool flood_distance(const Flood *flood, const Position *position, unsigned *distance)
{
    KeyWord key[MAX_KEY_WORDS];
    flood->rules.type->pack(&flood->rules, position, key);
    const uint32_t entry = flood->distances[rank_of(flood, key)];
    *distance = entry - 1;
    return entry > 0;
}

bool flood_is_within(const Flood *flood, const KeyWord *key, unsigned moves)
{
    const uint32_t entry = flood->distances[rank_of(flood, key)];
    return entry > 0 && entry - 1 <= moves;
}

size_t flood_count_nearer(const Flood *flood, uint64_t distance)
{
    if (distance == 0)
        return 0;
    return flood->layer_ends[distance > flood->depth ? flood->depth : distance - 1];
}
