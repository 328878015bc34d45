/* What a search did, kept so that any moment of it can be shown.
 *
 * A step is one expansion, counted from 1, and a moment is the number of steps done. The record
 * only grows: a better path or a revisit is a new node. So going back in time undoes nothing. */
#ifndef HALFWAY_SEARCH_RECORD_H
#define HALFWAY_SEARCH_RECORD_H

#include "rules/path.h"

typedef enum { FORWARD, BACKWARD, SIDE_COUNT } Side;

#define NO_NODE UINT32_MAX
#define NO_STEP UINT32_MAX

typedef struct {
    uint32_t parent;        /* NO_NODE for a root */
    uint32_t stored_at;     /* never less than that of an earlier node; 0 for the first roots */
    uint32_t expanded_at;   /* NO_STEP if it never was */
    uint32_t superseded_at; /* the step that found a shorter way to its state, or NO_STEP */
    uint16_t depth;         /* the moves from its root */
    uint8_t side;
    bool cut_off; /* IDA*: beyond the bound, so it will not be expanded */
} RecordNode;

/* A run of one or more steps that belong together: a layer, one value of A*'s f, one bound of IDA*,
 * or one priority of MM. */
typedef struct {
    uint32_t begins_at;  /* the moment before its first step */
    uint32_t first_node; /* the number of nodes at that moment */
    unsigned level;      /* the depth being expanded, or the f, bound or priority */
} RecordPhase;

/* All that IDA* did under one bound, whether or not its nodes were kept. */
typedef struct {
    unsigned bound;
    uint64_t expanded;
    uint64_t stored;
} RecordRound;

/* Beyond this many nodes, IDA* keeps only the totals of its rounds. If it then finds the answer,
 * one more phase holds that path alone. */
enum { MAX_ROUND_NODES = 250000 };

typedef struct {
    Rules rules;
    Memory *memory;
    RecordNode *nodes;
    KeyWord *keys;
    uint32_t *steps; /* steps[n - 1] is the node that step n expanded */
    RecordPhase *phases;
    RecordRound *rounds;
    size_t node_count, step_count, phase_count, round_count;
    size_t node_capacity, key_capacity, step_capacity, phase_capacity, round_capacity;
    uint32_t capped_at;  /* the last step before MAX_ROUND_NODES left some out, or NO_STEP */
    uint32_t touched_at; /* the step that first found a whole path, or NO_STEP */
    uint32_t meeting[SIDE_COUNT]; /* the answer's state as each side knows it, or NO_NODE */
} Record;

void record_init(Record *record, const Rules *rules, Memory *memory);
void record_free(Record *record);

/* These return NO_NODE or false when memory runs out. */
MUST_USE uint32_t record_store(Record *record, const KeyWord *key, uint32_t parent, Side side);
MUST_USE bool record_expand(Record *record, uint32_t node);
MUST_USE bool record_begin_phase(Record *record, unsigned level);
MUST_USE bool record_begin_round(Record *record, unsigned bound);

/* Begins a phase with a root of its own, which its first step stores and must expand. */
MUST_USE uint32_t record_restart(Record *record, const KeyWord *key, unsigned level);

const KeyWord *record_key(const Record *record, uint32_t node);
Position record_position(const Record *record, uint32_t node);

/* The moves from the node's root to the node, into an empty path. */
MUST_USE bool record_path(const Record *record, uint32_t node, Path *path);

/* The nodes stored by a moment are the first this many. */
size_t record_nodes_at(const Record *record, size_t moment);

/* The number of phases that have taken a step by a moment. */
size_t record_phases_at(const Record *record, size_t moment);
size_t record_phase_end(const Record *record, size_t phase);

/* Whether a node that is stored by a moment has by then given way to a shorter path. */
static inline bool node_is_superseded(const RecordNode *node, size_t moment)
{
    return node->superseded_at <= moment;
}

static inline bool node_is_frontier(const RecordNode *node, size_t moment)
{
    return node->expanded_at > moment && !node_is_superseded(node, moment);
}

static inline Side side_opposite(Side side)
{
    return side == FORWARD ? BACKWARD : FORWARD;
}

#endif
