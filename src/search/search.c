#include "search/method.h"

enum { CANONICAL = 1, TWO_SIDES = 2, INFORMED = 4 };

static const struct {
    const char *name;
    const char *short_title;
    const char *title;
    unsigned traits;
    const SearchMethod *method;
} ALGORITHMS[ALGORITHM_COUNT] = {
    [ALGORITHM_TWO_WAY] = {"two-way", "Two-way", "Two-way breadth-first search",
                           CANONICAL | TWO_SIDES, &BREADTH_FIRST},
    [ALGORITHM_ONE_WAY] = {"one-way", "One-way", "One-way breadth-first search", CANONICAL,
                           &BREADTH_FIRST},
    [ALGORITHM_ASTAR] = {"astar", "A*", "A* search", INFORMED, &BEST_FIRST},
    [ALGORITHM_IDASTAR] = {"idastar", "IDA*", "Iterative-deepening A*", CANONICAL | INFORMED,
                           &DEEPENING},
    [ALGORITHM_MM] = {"mm", "MM", "MM, two-way heuristic search", TWO_SIDES | INFORMED,
                      &BEST_FIRST},
    [ALGORITHM_AUTO] = {"auto", "Auto", "The fastest search for the puzzle", CANONICAL, &AUTOMATIC},
};

const char *algorithm_name(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].name;
}

const char *algorithm_title(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].title;
}

const char *algorithm_short_title(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].short_title;
}

bool algorithm_is_canonical(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].traits & CANONICAL;
}

bool algorithm_has_two_sides(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].traits & TWO_SIDES;
}

bool algorithm_is_informed(Algorithm algorithm)
{
    return ALGORITHMS[algorithm].traits & INFORMED;
}

const char *turns_name(Turns turns)
{
    static const char *const NAMES[TURNS_COUNT] = {"smaller", "layer", "state"};
    return NAMES[turns];
}

SearchOptions search_options(bool recorded)
{
    return (SearchOptions){
        .algorithm = ALGORITHM_TWO_WAY,
        .turns = TURNS_SMALLER,
        .max_moves = ANY_LENGTH,
        .max_memory = (size_t)(recorded ? 64 : 1024) << 20,
        .recorded = recorded,
    };
}

static void release_state(Search *search)
{
    if (!search->state)
        return;
    if (search->method->release)
        search->method->release(search);
    memory_free(&search->memory, search->state);
    search->state = NULL;
}

/* A finished search keeps only its result and its record. */
static void settle(Search *search, bool had_memory)
{
    if (!had_memory)
        search_conclude(search, error_status_of_refusal(&search->memory));
    search->result.peak_memory = search->memory.peak;
    if (search->result.finished)
        release_state(search);
}

Search *search_new(const Puzzle *puzzle, const SearchOptions *options)
{
    Search *search = memory_alloc(NULL, 1, sizeof *search);
    if (!search)
        return NULL;
    search->puzzle = *puzzle;
    search->options = *options;
    search->method = ALGORITHMS[options->algorithm].method;
    search->memory =
        (Memory){.limit = options->max_memory, .failing_allocation = options->failing_allocation};
    search->result.path.memory = &search->memory;
    record_init(&search->record, &puzzle->rules, &search->memory);
    if (!options->recorded && !puzzle_solvable(puzzle)) {
        search_conclude(search, HW_UNSOLVABLE);
        return search;
    }
    search->state = memory_alloc(&search->memory, 1, search->method->state_size);
    settle(search, search->state && search->method->begin(search));
    return search;
}

bool search_step(Search *search, size_t budget)
{
    if (!search->result.finished)
        settle(search, search->method->step(search, budget));
    return search->result.finished;
}

void search_finish(Search *search)
{
    while (!search_step(search, SIZE_MAX))
        continue;
}

void search_give_up(Search *search)
{
    if (search->result.finished)
        return;
    search_conclude(search, HW_GAVE_UP);
    release_state(search);
}

const Puzzle *search_puzzle(const Search *search)
{
    return &search->puzzle;
}

const SearchOptions *search_settings(const Search *search)
{
    return &search->options;
}

const SearchResult *search_result(const Search *search)
{
    return &search->result;
}

const Record *search_record(const Search *search)
{
    return search->options.recorded ? &search->record : NULL;
}

void search_free(Search *search)
{
    if (!search)
        return;
    release_state(search);
    record_free(&search->record);
    path_free(&search->result.path);
    memory_free(NULL, search);
}
