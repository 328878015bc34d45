#include "search/solvers.h"

const PuzzleSolvers *solvers_for(const Rules *rules)
{
    static const PuzzleSolvers NONE = {0};
    const PuzzleSolvers *solvers = rules->type->solvers;
    if (!solvers)
        return &NONE;
    return solvers->for_rules ? solvers->for_rules(rules) : solvers;
}

bool solvers_know_all_distances(const Rules *rules)
{
    return solvers_for(rules)->look_up || flood_is_possible(rules);
}

bool solvers_count_cheaply(const Rules *rules)
{
    return solvers_know_all_distances(rules);
}

bool solvers_use_tables(const Rules *rules)
{
    return solvers_for(rules)->changes_pool;
}

bool solvers_have_quick(const Rules *rules)
{
    return solvers_for(rules)->quick;
}

bool solve_quickly(const Puzzle *puzzle, Path *path)
{
    SearchOptions options = search_options(false);
    options.algorithm = ALGORITHM_AUTO;
    options.quick = true;
    Search *search = solvers_have_quick(&puzzle->rules) ? search_new(puzzle, &options) : NULL;
    if (!search)
        return false;
    search_finish(search);
    const SearchResult *result = search_result(search);
    const bool solved = result->status == HW_OK && path_append(path, &result->path);
    search_free(search);
    return solved;
}

/* The algorithm `auto`. */

static const SearchMethod *fastest_method(const Search *search)
{
    const PuzzleSolvers *solvers = solvers_for(&search->puzzle.rules);
    /* A puzzle's own solvers leave no trace to watch. */
    if (search->options.recorded)
        return &BREADTH_FIRST;
    if (search->options.quick && solvers->quick)
        return solvers->quick;
    return solvers->fastest ? solvers->fastest : &BREADTH_FIRST;
}

/* The chosen method takes over the search, with a state of its own size. */
static bool delegate(Search *search)
{
    const SearchMethod *method = fastest_method(search);
    void *state = memory_alloc(&search->memory, 1, method->state_size);
    if (!state)
        return false;
    memory_free(&search->memory, search->state);
    search->state = state;
    search->method = method;
    return method->begin(search);
}

const SearchMethod AUTOMATIC = {0, delegate, NULL, NULL};
