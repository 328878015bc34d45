/* The public solver, and the solution that it returns. */
#include "api/objects.h"

/* Between two looks at the limits. */
enum { SLICE = 4096 };

struct hw_solution {
    Buffer text;
    uint64_t expanded;
    uint64_t stored;
    size_t length;
    ShortText moves[];
};

static hw_status explain_unsolvable(const Puzzle *puzzle, hw_error *error)
{
    Buffer reason = {0};
    puzzle_explain_unsolvable(puzzle, &reason);
    error_set(error, HW_UNSOLVABLE, "unsolvable: %s", buffer_text(&reason));
    buffer_free(&reason);
    return HW_UNSOLVABLE;
}

static hw_status give_up(const Search *search, const char *cause, hw_error *error)
{
    const unsigned bound = search_result(search)->bound;
    return error_set(error, HW_GAVE_UP, "gave up at %s; a solution has at least %u move%s", cause,
                     bound, plural(bound));
}

static hw_status run(Search *search, const hw_options *options, hw_error *error)
{
    const SearchResult *result = search_result(search);
    const uint64_t limit = options->max_expanded > 0 ? options->max_expanded : UINT64_MAX;
    while (!result->finished) {
        if (result->expanded >= limit)
            return give_up(search, "the limit on expansions", error);
        if (options->interrupt && options->interrupt(options->context))
            return give_up(search, "an interrupt", error);
        const uint64_t left = limit - result->expanded;
        search_step(search, left < SLICE ? (size_t)left : SLICE);
    }
    const unsigned max_moves = options->search.max_moves;
    switch (result->status) {
    case HW_OK: return HW_OK;
    case HW_UNSOLVABLE: return explain_unsolvable(search_puzzle(search), error);
    case HW_TOO_LONG:
        return error_set(error, HW_TOO_LONG, "more than %u move%s", max_moves, plural(max_moves));
    case HW_GAVE_UP: return give_up(search, "the limit on memory", error);
    default: return error_no_memory(error);
    }
}

hw_status api_search(const Puzzle *puzzle, const hw_options *options, Search **search,
                     hw_error *error)
{
    *search = search_new(puzzle, &options->search);
    if (!*search)
        return error_no_memory(error);
    const hw_status status = run(*search, options, error);
    if (status != HW_OK) {
        search_free(*search);
        *search = NULL;
    }
    return status;
}

static hw_solution *solution_new(const Rules *rules, const SearchResult *result)
{
    const Path *path = &result->path;
    hw_solution *solution =
        memory_alloc(NULL, 1, sizeof *solution + path->length * sizeof *solution->moves);
    if (!solution)
        return NULL;
    solution->expanded = result->expanded;
    solution->stored = result->stored;
    solution->length = path->length;
    for (size_t i = 0; i < path->length; i++)
        solution->moves[i] = move_text(rules, path->moves[i]);
    path_print(rules, path, 0, path->length, &solution->text);
    if (!solution->text.failed)
        return solution;
    hw_solution_free(solution);
    return NULL;
}

hw_status hw_solve(const hw_puzzle *puzzle, const hw_options *options, hw_solution **solution,
                   hw_error *error)
{
    *solution = NULL;
    const hw_options settings = api_options(options);
    Search *search;
    const hw_status status = api_search(&puzzle->puzzle, &settings, &search, error);
    if (status != HW_OK)
        return status;
    *solution = solution_new(&puzzle->puzzle.rules, search_result(search));
    search_free(search);
    return *solution ? HW_OK : error_no_memory(error);
}

size_t hw_solution_length(const hw_solution *solution)
{
    return solution->length;
}

const char *hw_solution_text(const hw_solution *solution)
{
    return buffer_text(&solution->text);
}

const char *hw_solution_move(const hw_solution *solution, size_t index)
{
    return index < solution->length ? solution->moves[index].text : NULL;
}

uint64_t hw_solution_expanded(const hw_solution *solution)
{
    return solution->expanded;
}

uint64_t hw_solution_stored(const hw_solution *solution)
{
    return solution->stored;
}

void hw_solution_free(hw_solution *solution)
{
    if (!solution)
        return;
    buffer_free(&solution->text);
    memory_free(NULL, solution);
}
