/* One step of a recorded search, with its successors worked out again. */
#ifndef HALFWAY_SEARCH_EXPANSION_H
#define HALFWAY_SEARCH_EXPANSION_H

#include "search/moment.h"

typedef enum {
    SUCCESSOR_NEW,
    SUCCESSOR_SEEN,
    SUCCESSOR_CUT, /* beyond IDA*'s bound */
    SUCCESSOR_MET, /* new, and known to the other side; or the goal itself */
    SUCCESSOR_KINDS,
} SuccessorKind;

typedef struct {
    Move move;
    SuccessorKind kind;
} Successor;

typedef struct {
    uint32_t node;
    Side side;
    Position position;
    Successor successors[MAX_MOVES];
    size_t count;
    size_t counts[SUCCESSOR_KINDS];
} Expansion;

/* The step that led to this moment; false at the first moment, which none did. */
bool expansion_at(const Search *search, const Moment *moment, Expansion *expansion);

/* The cost so far plus the lower bound on the rest. */
unsigned node_estimate(const Search *search, uint32_t node);

/* The first states that a side will take from its queue, in that order; returns how many. */
size_t queue_at(const Search *search, const Moment *moment, Side side, uint32_t *nodes,
                size_t limit);

#endif
