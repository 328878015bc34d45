#include "lesson/facts.h"

/* A page must come up in seconds, even where a search could run for hours in little memory. */
static const uint64_t MOST_EXPANSIONS = 20000000;

void facts_free(Facts *facts)
{
    for (size_t i = 0; i < ALGORITHM_COUNT; i++)
        search_free(facts->searches[i]);
    search_free(facts->shown);
    solutions_free(facts->solutions);
    if (facts->tried)
        trial_free(&facts->trial);
}

void facts_fail(Facts *facts, const char *reason)
{
    if (facts->error.status == HW_OK)
        error_set(&facts->error, HW_BAD_INPUT, "%s", reason);
}

static bool step_search(Search *search, size_t budget)
{
    if (!search || search_result(search)->finished)
        return false;
    search_step(search, budget);
    if (search_result(search)->expanded > MOST_EXPANSIONS)
        search_give_up(search);
    return true;
}

/* A count that is cut off has the status of one that gave up. */
static void step_count(Facts *facts, size_t budget)
{
    facts->count_cost += budget;
    facts->counted =
        solutions_step(facts->solutions, budget) || facts->count_cost > MOST_EXPANSIONS;
}

void facts_work(Facts *facts, size_t budget)
{
    for (size_t i = 0; i < ALGORITHM_COUNT; i++)
        if (step_search(facts->searches[i], budget))
            return;
    if (step_search(facts->shown, budget))
        return;
    if (facts->solutions && !facts->counted)
        step_count(facts, budget);
    else
        facts->waiting = false;
}

static const Search *ask(Facts *facts, Search **search, const SearchOptions *options)
{
    if (!*search)
        *search = search_new(&facts->puzzle, options);
    if (!*search || search_result(*search)->status == HW_NO_MEMORY) {
        facts_fail(facts, "out of memory");
        return NULL;
    }
    facts->waiting |= !search_result(*search)->finished;
    return search_result(*search)->finished ? *search : NULL;
}

const Search *facts_search(Facts *facts, Algorithm algorithm)
{
    SearchOptions options = facts->page->search;
    options.algorithm = algorithm;
    options.recorded = !puzzle_solvable(&facts->puzzle); /* or parity would answer for it */
    return ask(facts, &facts->searches[algorithm], &options);
}

const Search *facts_shown(Facts *facts)
{
    return ask(facts, &facts->shown, &facts->page->search);
}

const Path *facts_answer(Facts *facts)
{
    SearchOptions options = search_options(false);
    options.algorithm = ALGORITHM_AUTO;
    const Search *search = ask(facts, &facts->searches[ALGORITHM_AUTO], &options);
    if (!search)
        return NULL;
    const SearchResult *result = search_result(search);
    if (result->status != HW_OK)
        facts_fail(facts, result->status == HW_UNSOLVABLE ? "the puzzle has no solution"
                                                          : "the puzzle is too hard for a lesson");
    return result->status == HW_OK ? &result->path : NULL;
}

const Solutions *facts_solutions(Facts *facts)
{
    const Path *answer = facts_answer(facts);
    if (!answer)
        return NULL;
    if (!facts->solutions)
        facts->solutions = solutions_new(&facts->puzzle, (unsigned)answer->length,
                                         search_options(true).max_memory);
    if (!facts->solutions || (facts->counted && solutions_status(facts->solutions) != HW_OK))
        facts_fail(facts, "counting the shortest solutions is too hard for a lesson");
    else if (facts->counted)
        return facts->solutions;
    else
        facts->waiting = true;
    return NULL;
}

const Trial *facts_trial(Facts *facts)
{
    const Page *page = facts->page;
    if (page->live != LIVE_TRIAL) {
        facts_fail(facts, "the page does not @show a trial");
        return NULL;
    }
    const Puzzle cases[] = {page->earlier_case, facts->puzzle};
    const size_t count = page->has_earlier_case ? 2 : 1;
    if (!facts->tried && trial_run(page->approach, 0, cases + COUNT_OF(cases) - count, count,
                                   &facts->trial) != HW_OK) {
        trial_free(&facts->trial);
        facts_fail(facts, "the trial runs out of memory on this puzzle");
        return NULL;
    }
    facts->tried = true;
    return &facts->trial;
}
