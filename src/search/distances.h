/* The distance from every position to one root, for rules that have a rank. A job floods it.
 *
 * It answers "how far is this position?". For "which positions are this far?" the dealer has
 * game/deal/layers.h, which keeps the queue instead and needs only a bit a rank. */
#ifndef HALFWAY_SEARCH_DISTANCES_H
#define HALFWAY_SEARCH_DISTANCES_H

#include "base/memory.h"
#include "rules/rules.h"

typedef struct {
    Rules rules;
    Memory *memory;
    uint8_t *by_rank; /* the distance plus one; 0 until the flood arrives */
    KeyWord *queue;   /* freed once the flood is done */
    size_t head, tail;
    unsigned radius; /* it has reached every position that is this near */
} Distances;

MUST_USE bool distances_init(Distances *distances, const Rules *rules, const Position *root,
                             Memory *memory);

/* Whether the rules have a rank, and a flood would fit easily in what is left of the limit. */
bool distances_fit(const Rules *rules, const Memory *memory);
void distances_free(Distances *distances);

/* Does up to `budget` expansions; true once every distance is known. */
bool distances_step(Distances *distances, size_t budget);

/* False if the flood has not come that far. */
bool distances_find(const Distances *distances, const Position *position, unsigned *distance);

/* Whether the flood has reached a packed position, and within that many moves. */
bool distances_within(const Distances *distances, KeyWord key, unsigned moves);

/* The smallest move that leads closer; false at the root and where the flood has not been. */
bool distances_next_move(const Distances *distances, const Position *position, Move *move);

#endif
