/* What the public header's opaque types hold. */
#ifndef HALFWAY_API_OBJECTS_H
#define HALFWAY_API_OBJECTS_H

#include "search/search.h"

struct hw_puzzle {
    Puzzle puzzle;
    PuzzleText text;
};

struct hw_options {
    SearchOptions search;
    uint64_t max_expanded;
    int (*interrupt)(void *context);
    void *context;
};

/* A copy of the options, or the defaults for NULL. */
hw_options api_options(const hw_options *options);

/* Runs a search within the options' limits. On HW_OK, the caller frees `*search`. */
MUST_USE hw_status api_search(const Puzzle *puzzle, const hw_options *options, Search **search,
                              hw_error *error);

#endif
