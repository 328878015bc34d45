/* The recorded searches behind one showing, as one job: a search alone, or a race of several. */
#ifndef HALFWAY_SEARCH_WATCH_CONTEST_H
#define HALFWAY_SEARCH_WATCH_CONTEST_H

#include "search/search.h"

enum { MAX_ENTRANTS = 4 };

typedef struct {
    Algorithm algorithms[MAX_ENTRANTS];
    size_t count;
} LineUp;

/* All zeros is a contest that has not begun. */
typedef struct {
    Puzzle puzzle;
    SearchOptions options;
    LineUp line_up;
    Search *recorded[MAX_ENTRANTS];
    /* A record costs more memory than its search, so a race measures that on a run without one. */
    Search *unrecorded[MAX_ENTRANTS];
    Search *one_way; /* for a search alone to be compared with; may be NULL */
    bool finished;
} Contest;

/* Replaces what the contest held, unless memory runs out. */
MUST_USE bool contest_begin(Contest *contest, const Puzzle *puzzle, const SearchOptions *options,
                            LineUp line_up);
void contest_free(Contest *contest);

/* True once every search has finished. */
bool contest_step(Contest *contest, size_t budget);

/* Ends the search that is running, and leaves the rest their turn. */
void contest_give_up(Contest *contest);

/* Whether a limit of memory or time ended every one of its searches. */
bool contest_gave_up(const Contest *contest);

/* IDA* cannot notice that there is no solution, so it is stopped, with no answer of its own. */
bool search_was_stopped(const Search *search);

uint64_t contest_stored(const Contest *contest); /* so far, by all */

/* The steps of a record, or of the slowest in a race. */
size_t contest_length(const Contest *contest);

static inline bool contest_is_race(const Contest *contest)
{
    return contest->line_up.count > 1;
}

#endif
