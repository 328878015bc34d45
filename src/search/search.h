/* A search as a job: make it, step it with a budget, read its result, free it. */
#ifndef HALFWAY_SEARCH_SEARCH_H
#define HALFWAY_SEARCH_SEARCH_H

#include "base/error.h"
#include "rules/path.h"
#include "search/record.h"

#include <limits.h>

typedef enum {
    ALGORITHM_TWO_WAY,
    ALGORITHM_ONE_WAY,
    ALGORITHM_ASTAR,
    ALGORITHM_IDASTAR,
    ALGORITHM_MM,
    ALGORITHM_AUTO, /* the fastest way to the canonical answer; those before it can be watched */
    ALGORITHM_COUNT,
} Algorithm;

/* When two-way search changes sides. */
typedef enum { TURNS_SMALLER, TURNS_LAYER, TURNS_STATE, TURNS_COUNT } Turns;

#define ANY_LENGTH UINT_MAX

/* Deeper than any sliding board or Solitaire can be flooded. */
enum { MAX_LAYERS = 256 };

typedef struct {
    Algorithm algorithm;
    Turns turns;
    unsigned max_moves;
    size_t max_memory;         /* bytes; 0 for no limit */
    bool recorded;             /* keep a record, and search even where parity says not to */
    size_t failing_allocation; /* see Memory */
    bool quick;                /* `auto` may give any solution, whatever `max_moves` says */
    struct TablePool *pool;    /* the tables that `auto` shares; NULL to build its own */
} SearchOptions;

typedef struct {
    bool finished;
    hw_status status; /* once finished */
    Path path;        /* when the status is HW_OK */
    size_t meeting;   /* the moves of the path that the forward side found */
    unsigned bound;   /* no solution is shorter; kept up to date while the search runs */
    uint64_t expanded;
    uint64_t stored;
    size_t peak_memory;
    uint32_t forward_layers[MAX_LAYERS]; /* breadth-first: the size of each whole layer */
} SearchResult;

typedef struct Search Search;

/* What a search gets unless the user says otherwise. Whoever steps it keeps the time. */
enum { DEFAULT_TIMEOUT_MILLIS = 60 * 1000 };

/* Two-way, with the limits that the commands default to. */
SearchOptions search_options(bool recorded);

/* NULL when there is no memory even to begin. */
MUST_USE Search *search_new(const Puzzle *puzzle, const SearchOptions *options);

/* Does about `budget` expansions' worth of work; true once the search has finished. */
bool search_step(Search *search, size_t budget);
void search_finish(Search *search);

/* Ends an unfinished search with HW_GAVE_UP: the caller owns the clock. */
void search_give_up(Search *search);

const Puzzle *search_puzzle(const Search *search);
const SearchOptions *search_settings(const Search *search);
const SearchResult *search_result(const Search *search);
const Record *search_record(const Search *search); /* NULL unless recorded */
void search_free(Search *search);

const char *algorithm_name(Algorithm algorithm);        /* two-way */
const char *algorithm_title(Algorithm algorithm);       /* Two-way breadth-first search */
const char *algorithm_short_title(Algorithm algorithm); /* Two-way */

/* Whether its answer is always the smallest of the shortest. */
bool algorithm_is_canonical(Algorithm algorithm);
bool algorithm_has_two_sides(Algorithm algorithm);

/* Whether the rules' lower bound guides it, so that a phase's level is a bound and not a depth. */
bool algorithm_is_informed(Algorithm algorithm);

const char *turns_name(Turns turns);

#endif
