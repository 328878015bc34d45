/* A flood is a breadth-first search from one root to every position that it can reach, as a job.
 * It needs rules with a rank, since it keeps its results in arrays over all ranks.
 *
 * It is made either for distances ("how far is this position?") or for layers ("which positions
 * are this far?"). Positions are found nearest first, and within a layer in the order of their
 * canonical paths. Seeded deals depend on that order. */
#ifndef HALFWAY_SEARCH_FLOOD_H
#define HALFWAY_SEARCH_FLOOD_H

#include "base/memory.h"
#include "rules/rules.h"

#include <limits.h>

#define ANY_DEPTH UINT_MAX

typedef enum { FLOOD_FOR_DISTANCES, FLOOD_FOR_LAYERS } FloodUse;

/* All zeros is one that has not begun. */
typedef struct {
    Rules rules;
    Memory *memory;
    KeyWord *keys;        /* in the order found; a flood for distances frees them when it ends */
    uint64_t *seen;       /* a bit a rank */
    uint32_t *distances;  /* for distances, by rank: the distance plus one, or 0 until found */
    uint32_t *layer_ends; /* for layers, by depth: the number of positions up to that depth */
    size_t expanded, found;
    unsigned depth;   /* of the last whole layer: every position this near has been found */
    size_t layer_end; /* the number of those positions */
} Flood;

/* Whether the rules have a rank, and few enough positions to flood in about a second. */
bool flood_is_possible(const Rules *rules);

/* The same, and a flood would fit easily in what is left of the memory limit. */
bool flood_fits(const Rules *rules, const Memory *memory);

MUST_USE bool flood_init(Flood *flood, const Rules *rules, const Position *root, FloodUse use,
                         Memory *memory);
void flood_free(Flood *flood);

/* Does up to `budget` expansions; true once every position within `depth` moves is found. */
bool flood_step(Flood *flood, unsigned depth, size_t budget);

static inline bool flood_has_ended(const Flood *flood)
{
    return flood->expanded == flood->found;
}

/* For distances: false if the position has not been found. */
bool flood_distance(const Flood *flood, const Position *position, unsigned *distance);

/* For distances: whether a packed position has been found, and within that many moves. */
bool flood_is_within(const Flood *flood, const KeyWord *key, unsigned moves);

/* For layers: how many positions of the whole layers are less than `distance` from the root. */
size_t flood_count_nearer(const Flood *flood, uint64_t distance);

static inline const KeyWord *flood_key(const Flood *flood, size_t index)
{
    return flood->keys + index * flood->rules.key_words;
}

#endif
