/* The positions around a root, nearest first and then by canonical path, for rules with a rank.
 * Unlike search/distances.h it lists a layer, and cannot look a position up. Seeds rest on the
 * order. */
#ifndef HALFWAY_DEAL_LAYERS_H
#define HALFWAY_DEAL_LAYERS_H

#include "base/memory.h"
#include "rules/rules.h"

enum { LAYERS_MAX_DEPTH = 63 }; /* the deepest flood is that of a 2×5 board, with 55 */

typedef struct {
    Rules rules;
    KeyWord *keys;
    uint64_t *seen; /* a bit a rank */
    size_t head, count;
    unsigned depth;                    /* of the last whole layer, which is not empty */
    size_t ends[LAYERS_MAX_DEPTH + 1]; /* the number of positions up to each depth */
} Layers;

/* The layers must be freed even if this fails. */
MUST_USE bool layers_init(Layers *layers, const Rules *rules, const Position *root, Memory *memory);
void layers_free(Layers *layers, Memory *memory);

/* Does up to `budget` expansions; true once the layers up to `depth` are whole. */
bool layers_step(Layers *layers, unsigned depth, size_t budget);

/* The number of positions that are less than `distance` from the root, of the whole layers. */
size_t layers_nearer_than(const Layers *layers, uint64_t distance);

#endif
