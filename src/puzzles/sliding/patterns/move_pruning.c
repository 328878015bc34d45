/* A breadth-first search from every cell of the blank lists the sequences that are the first to
 * have their effect. Each is linked to its longest listed suffix, as in the Aho-Corasick string
 * matcher, and only those that lead to a pruned move become states. */
#include "puzzles/sliding/patterns/move_pruning.h"

#include "search/state_set.h"

#define PRUNED UINT32_MAX

typedef struct {
    uint32_t next[DIRECTION_COUNT]; /* the longest listed suffix after that move, or PRUNED */
    uint32_t suffix;                /* this sequence without its first move */
    uint16_t state;
    uint8_t blank;
    bool is_state; /* it, or one that begins with it, prunes more than its suffix does */
} Sequence;

/* The key of a sequence: where each cell's tile came from, and where the blank began. */
enum { EFFECT_CELLS, EFFECT_ROOT, EFFECT_WORDS };

typedef struct {
    const Rules *rules;
    Sequence *sequences;
    StateSet effects; /* numbered as the sequences are */
    uint32_t limit;
} Listing;

static KeyWord swap_nibbles(KeyWord word, unsigned first, unsigned second)
{
    const KeyWord difference = (word >> 4 * first ^ word >> 4 * second) & 15;
    return word ^ difference << 4 * first ^ difference << 4 * second;
}

static uint32_t extend(Listing *listing, uint32_t number, Direction direction)
{
    Sequence *sequence = &listing->sequences[number];
    const int cell = rules_neighbour(listing->rules, sequence->blank, direction);
    if (cell < 0)
        return PRUNED;
    const bool is_empty = number < listing->rules->cell_count;
    const uint32_t suffix =
        is_empty ? (uint32_t)cell : listing->sequences[sequence->suffix].next[direction];
    if (suffix == PRUNED)
        return PRUNED;
    const KeyWord *before = state_set_key(&listing->effects, number);
    const KeyWord effect[MAX_KEY_WORDS] = {
        swap_nibbles(before[EFFECT_CELLS], sequence->blank, (unsigned)cell), before[EFFECT_ROOT]};
    if (state_set_find(&listing->effects, effect) != NO_STATE) {
        sequence->is_state = true;
        return PRUNED;
    }
    if (listing->effects.count == listing->limit)
        return suffix;
    listing->sequences[listing->effects.count] =
        (Sequence){.suffix = suffix, .blank = (uint8_t)cell};
    state_set_add(&listing->effects, effect);
    return listing->effects.count - 1;
}

static void list_sequences(Listing *listing)
{
    for (uint8_t cell = 0; cell < listing->rules->cell_count; cell++) {
        listing->sequences[cell] = (Sequence){.blank = cell, .is_state = true};
        state_set_add(&listing->effects, (KeyWord[MAX_KEY_WORDS]){0xFEDCBA9876543210U, cell});
    }
    for (uint32_t number = 0; number < listing->effects.count; number++)
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++)
            listing->sequences[number].next[direction] = extend(listing, number, direction);
}

/* Any other sequence shares the state of its suffix. Returns how many states there are. */
static size_t number_states(Sequence *sequences, uint32_t count)
{
    for (uint32_t number = count; number-- > 0;)
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            const uint32_t next = sequences[number].next[direction];
            sequences[number].is_state |=
                next != PRUNED && next > number && sequences[next].is_state;
        }
    size_t state_count = 0;
    for (Sequence *sequence = sequences; sequence < sequences + count; sequence++)
        sequence->state =
            sequence->is_state ? (uint16_t)state_count++ : sequences[sequence->suffix].state;
    return state_count;
}

static BlankSteps *make_states(Sequence *sequences, uint32_t count, Memory *memory)
{
    BlankSteps *states = memory_alloc(memory, number_states(sequences, count), sizeof *states);
    for (const Sequence *sequence = sequences; states && sequence < sequences + count; sequence++)
        for (uint8_t direction = DIRECTION_COUNT; sequence->is_state && direction-- > 0;) {
            if (sequence->next[direction] == PRUNED)
                continue;
            const Sequence *next = &sequences[sequence->next[direction]];
            BlankSteps *state = &states[sequence->state];
            state->steps[state->count] = (BlankStep){state->count, next->blank, next->state};
            state->count++;
        }
    return states;
}

BlankSteps *move_pruning_new(const Rules *rules, uint32_t sequences, Memory *memory)
{
    const Rules keys = {.key_words = EFFECT_WORDS};
    Listing listing = {rules, memory_resize(memory, NULL, sequences, sizeof(Sequence)),
                       .limit = sequences};
    state_set_init(&listing.effects, &keys, memory);
    BlankSteps *states = NULL;
    if (listing.sequences && state_set_reserve(&listing.effects, sequences)) {
        list_sequences(&listing);
        states = make_states(listing.sequences, listing.effects.count, memory);
    }
    state_set_free(&listing.effects);
    memory_free(memory, listing.sequences);
    return states;
}
