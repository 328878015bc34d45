/* Seeded random numbers, by the SplitMix64 generator. A seed must deal the same puzzles on every
 * system and in every release, which the C library's generators do not promise. */
#ifndef HALFWAY_BASE_RANDOM_H
#define HALFWAY_BASE_RANDOM_H

#include "base/common.h"

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

uint64_t random_next(Random *random);

/* Uniform in [0, bound); `bound` must not be zero. */
uint64_t random_below(Random *random, uint64_t bound);

#endif
