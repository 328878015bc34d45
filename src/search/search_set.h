/* The recorded searches behind one showing, as one job: a search alone, or a race of several. */
#ifndef HALFWAY_SEARCH_SEARCH_SET_H
#define HALFWAY_SEARCH_SEARCH_SET_H

#include "search/search.h"

enum { MAX_RACERS = 4 };

typedef struct {
    Algorithm algorithms[MAX_RACERS];
    size_t count;
} AlgorithmList;

/* All zeros is a contest that has not begun. */
typedef struct {
    Puzzle puzzle;
    SearchOptions options;
    AlgorithmList algorithm_list;
    Search *recorded[MAX_RACERS];
    /* A record costs more memory than its search, so a race measures that on a run without one. */
    Search *unrecorded[MAX_RACERS];
    Search *one_way; /* for a search alone to be compared with; may be NULL */
    bool finished;
} SearchSet;

/* Replaces what the contest held, unless memory runs out. */
MUST_USE bool search_set_begin(SearchSet *search_set, const Puzzle *puzzle,
                               const SearchOptions *options, AlgorithmList algorithm_list);
void search_set_free(SearchSet *search_set);

/* True once every search has finished. */
bool search_set_step(SearchSet *search_set, size_t budget);

/* Ends the search that is running, and leaves the rest their turn. */
void search_set_give_up(SearchSet *search_set);

/* Whether a limit of memory or time ended every one of its searches. */
bool search_set_gave_up(const SearchSet *search_set);

/* IDA* cannot notice that there is no solution, so it is stopped, with no answer of its own. */
bool search_was_stopped(const Search *search);

uint64_t search_set_stored(const SearchSet *search_set); /* so far, by all */

/* The steps of a record, or of the slowest in a race. */
size_t search_set_length(const SearchSet *search_set);

static inline bool search_set_is_race(const SearchSet *search_set)
{
    return search_set->algorithm_list.count > 1;
}

#endif
