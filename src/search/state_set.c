#include "search/state_set.h"

enum { FIRST_SLOT_BITS = 12, LAST_SLOT_BITS = 31 };

void state_set_init(StateSet *set, const Rules *rules, Memory *memory)
{
    *set = (StateSet){.rules = rules, .key_words = rules->key_words, .memory = memory};
}

void state_set_free(StateSet *set)
{
    memory_free(set->memory, set->keys);
    memory_free(set->memory, set->slots);
}

/* A probe that meets another key costs a mispredicted branch. So a table stays nearly empty while
 * it is small enough for the cache, and fills to a half only once its size matters. */
static size_t hashed_capacity(unsigned slot_bits)
{
    enum { SPARSE_BITS = 16, SLOTS_PER_SPARSE_KEY = 8 };
    return ((size_t)1 << slot_bits) / (slot_bits <= SPARSE_BITS ? SLOTS_PER_SPARSE_KEY : 2);
}

static bool replace_index(StateSet *set, size_t needed)
{
    unsigned bits = set->slots ? set->slot_bits : FIRST_SLOT_BITS;
    while (hashed_capacity(bits) < needed)
        if (++bits > LAST_SLOT_BITS)
            return false;
    const size_t hashed_slots = (size_t)1 << bits;
    const bool ranked = set->rules->rank_count > 0 && set->rules->rank_count <= 2 * hashed_slots;
    uint32_t *slots =
        memory_alloc(set->memory, ranked ? set->rules->rank_count : hashed_slots, sizeof *slots);
    if (!slots)
        return false;
    memory_free(set->memory, set->slots);
    set->slots = slots;
    set->slot_bits = bits;
    set->ranked = ranked;
    set->unindexed = set->count;
    set->room = 0;
    return true;
}

static void fill_index(StateSet *set)
{
    enum { SLICE = 1 << 17 }; /* a few milliseconds, and all that Eight or Solitaire ever needs */
    const size_t slice = min_size(set->unindexed, SLICE);
    const uint32_t first = set->count - set->unindexed;
    set->unindexed -= (uint32_t)slice;
    for (uint32_t state = first, end = first + (uint32_t)slice; state < end; state++)
        *state_set_slot(set, state_set_key(set, state)) = state + 1;
}

bool state_set_grow(StateSet *set, size_t extra)
{
    const size_t needed = set->count + extra;
    const bool index_has_room =
        set->slots && (set->ranked || needed <= hashed_capacity(set->slot_bits));
    if (!index_has_room && !replace_index(set, needed))
        return false;
    fill_index(set);
    if (set->unindexed > 0)
        return true;
    KeyWord *keys = memory_reserve(set->memory, set->keys, &set->capacity, needed,
                                   set->key_words * sizeof *keys);
    if (!keys)
        return false;
    set->keys = keys;
    set->room = set->capacity;
    if (!set->ranked && hashed_capacity(set->slot_bits) < set->room)
        set->room = hashed_capacity(set->slot_bits);
    return true;
}
