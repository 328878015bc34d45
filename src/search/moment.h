/* The counts of a recorded search after some number of its steps. */
#ifndef HALFWAY_SEARCH_MOMENT_H
#define HALFWAY_SEARCH_MOMENT_H

#include "search/search.h"

/* A superseded node is in none of these counts. IDA*'s are those of the present bound. */
typedef struct {
    size_t stored;
    size_t expanded;
    size_t frontier; /* stored and not yet expanded */
    size_t cut_off;  /* those of the frontier that lie beyond IDA*'s bound */
    unsigned depth;  /* of the deepest state stored */
    uint32_t layer_sizes[MAX_LAYERS];
    uint32_t layer_expanded[MAX_LAYERS];
} SideCounts;

typedef struct {
    size_t step;
    size_t phases;     /* begun so far */
    size_t first_node; /* the nodes that count are those from here */
    size_t end_node;   /* to before here */
    unsigned level;    /* of the last phase begun, or before any step of the first */
    bool at_end;
    bool past_cap; /* the record has left steps out by now; the total includes them */
    /* Of both sides and all bounds. Where it exceeds the sides' counts, IDA* has repeated work. */
    uint64_t total_stored;
    SideCounts sides[SIDE_COUNT];
} Moment;

/* A step beyond the last means the last. */
void moment_at(const Search *search, size_t step, Moment *moment);

static inline unsigned layer_of(const RecordNode *node)
{
    return node->depth < MAX_LAYERS ? node->depth : MAX_LAYERS - 1;
}

#endif
