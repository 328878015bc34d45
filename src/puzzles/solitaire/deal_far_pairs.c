/* Solitaire pairs 26 or 27 moves apart. They are two in a hundred million, too few to find by
 * drawing, so they are listed: each has an end that is a hub, or a hub turned or mirrored. */
#include "deal/method.h"

#include "deal/layers.h"
#include "puzzles/notation.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdlib.h>

/* Chosen from a flood from every position; test_far_pairs checks that none is missing. The first
 * few are enough for the greatest distance. */
enum { DIAMETER_HUBS = 3 };
static const char *const HUBS[] = {
    "a1,a2,a3,a8", "a1,a2,a3,a7", "a1,a2,a3,a4", "a1,a2,a3,b1", "a1,a2,a3,c1", "a1,a2,a4,c1",
    "a1,a2,a8,c1", "a1,a4,b1,c1", "a1,a3,a4,a8", "a1,a3,a8,c1", "a1,a2,a5,c1", "a1,a2,a4,a8",
    "a1,a2,a4,d1", "a1,a4,a5,a8", "a1,a8,b1,c1", "a1,a5,a6,a7", "a1,a5,b1,c1", "a1,a2,a8,d1",
    "a1,a2,a3,a5", "a1,a2,a3,a6", "a1,b1,b3,c1", "a1,a2,a5,d1", "a1,a3,a4,a7", "a1,a3,a8,d1",
    "a1,a3,a5,a8", "a1,a2,a3,b2", "a1,a2,a7,c1", "a1,a3,a8,b2", "a1,a3,a8,b1", "a1,a2,a6,c1",
    "a1,a2,a8,b3", "a1,a2,a4,b1", "a1,a2,a8,b1", "a1,a5,b1,d1", "a1,a3,a4,a5", "a1,b1,b2,b3",
    "a1,a4,a5,a7", "a1,a3,a8,c2",
};

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

typedef struct {
    KeyWord start;
    KeyWord goal;
} Pair;

typedef struct {
    Layers flood;
    size_t hubs_done;
    Pair *pairs; /* in the end sorted, and each there once */
    size_t count, capacity;
} FarPairs;

static KeyWord transformed(KeyWord pieces, unsigned symmetry)
{
    enum { LAST = SOLITAIRE_SIDE - 1 };
    KeyWord image = 0;
    for (; pieces; pieces &= pieces - 1) {
        const unsigned square = lowest_bit(pieces);
        const unsigned row = square % SOLITAIRE_SIDE ^ (symmetry & FLIP_ROWS ? LAST : 0);
        const unsigned column = square / SOLITAIRE_SIDE ^ (symmetry & FLIP_COLUMNS ? LAST : 0);
        image |= (KeyWord)1 << (symmetry & TRANSPOSE ? row * SOLITAIRE_SIDE + column
                                                     : column * SOLITAIRE_SIDE + row);
    }
    return image;
}

static int compare_pairs(const void *first, const void *second)
{
    const Pair *a = first;
    const Pair *b = second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return (a->goal > b->goal) - (a->goal < b->goal);
}

static void sort_out_repeats(FarPairs *self)
{
    qsort(self->pairs, self->count, sizeof *self->pairs, compare_pairs);
    size_t kept = 1;
    for (size_t i = 1; i < self->count; i++)
        if (compare_pairs(&self->pairs[i], &self->pairs[kept - 1]) != 0)
            self->pairs[kept++] = self->pairs[i];
    self->count = kept;
}

static bool collect_pairs(Dealer *dealer)
{
    FarPairs *self = dealer->state;
    const Layers *flood = &self->flood;
    const size_t end = layers_nearer_than(flood, (uint64_t)dealer->farthest + 1);
    for (size_t i = layers_nearer_than(flood, dealer->nearest); i < end; i++) {
        Pair *pairs = memory_reserve(&dealer->memory, self->pairs, &self->capacity,
                                     self->count + (size_t)2 * SYMMETRIES, sizeof *pairs);
        if (!pairs)
            return false;
        self->pairs = pairs;
        for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            const KeyWord hub = transformed(flood->keys[0], symmetry);
            const KeyWord other = transformed(flood->keys[i], symmetry);
            pairs[self->count++] = (Pair){hub, other};
            pairs[self->count++] = (Pair){other, hub};
        }
    }
    return true;
}

static bool begin_flood(Dealer *dealer)
{
    FarPairs *self = dealer->state;
    Rules rules;
    Position hub;
    return position_parse(span_of(HUBS[self->hubs_done]), &rules, &hub, NULL) == HW_OK &&
           layers_init(&self->flood, &rules, &hub, &dealer->memory);
}

static bool step(Dealer *dealer, size_t budget)
{
    FarPairs *self = dealer->state;
    if (dealer->spec.difficulty == DIFFICULTY_HARDEST)
        dealer->nearest = SOLITAIRE_DIAMETER;
    if (dealer->nearest > SOLITAIRE_DIAMETER)
        return dealer_lacks_distance(dealer, SOLITAIRE_DIAMETER);
    const size_t hubs = dealer->nearest == SOLITAIRE_DIAMETER ? DIAMETER_HUBS : COUNT_OF(HUBS);
    if (self->hubs_done < hubs) {
        if (!self->flood.keys && !begin_flood(dealer))
            return dealer_lacks_memory(dealer);
        if (!layers_step(&self->flood, dealer->farthest, budget))
            return false;
        if (!collect_pairs(dealer))
            return dealer_lacks_memory(dealer);
        layers_free(&self->flood, &dealer->memory);
        if (++self->hubs_done == hubs)
            sort_out_repeats(self);
        return false;
    }
    const Rules *rules = &dealer->spec.rules;
    const Pair *pair = &self->pairs[random_below(&dealer->random, self->count)];
    rules->type->unpack(rules, &pair->start, &dealer->puzzle.start);
    rules->type->unpack(rules, &pair->goal, &dealer->puzzle.goal);
    return true;
}

static void release(Dealer *dealer)
{
    FarPairs *self = dealer->state;
    layers_free(&self->flood, &dealer->memory);
    memory_free(&dealer->memory, self->pairs);
}

const DealMethod DEAL_FAR_PAIRS = {sizeof(FarPairs), step, release};
