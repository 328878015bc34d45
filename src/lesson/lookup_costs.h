/* What it costs to ask "seen before?" and "does the other side know it?" throughout one search. */
#ifndef HALFWAY_LESSON_LOOKUP_COSTS_H
#define HALFWAY_LESSON_LOOKUP_COSTS_H

#include "search/search.h"

typedef struct {
    uint64_t lookups;
    uint64_t list_comparisons; /* scanning each side's states in the order stored */
    uint64_t hash_comparisons; /* in a table with linear probing that ends at most half full */
    uint64_t hash_reads;  /* its slots that are read: those compared, and the free one of a miss */
    uint64_t array_reads; /* by rank, comparing nothing; 0 if the rules have no rank */
} LookupCosts;

/* The search must be a recorded one-way or two-way one. False when memory runs out. */
MUST_USE bool lookup_costs(const Search *search, LookupCosts *costs);

#endif
