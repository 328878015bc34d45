#include "search/watch/contest.h"

enum { MAX_SEARCHES = 2 * MAX_ENTRANTS + 1 };

/* In the order in which they run: those without a record first, so that their memory is free
 * again before the records need theirs. */
static size_t list_searches(const Contest *contest, Search *searches[MAX_SEARCHES])
{
    size_t count = 0;
    if (contest->one_way)
        searches[count++] = contest->one_way;
    for (size_t i = 0; i < MAX_ENTRANTS; i++)
        if (contest->unrecorded[i])
            searches[count++] = contest->unrecorded[i];
    for (size_t i = 0; i < MAX_ENTRANTS; i++)
        if (contest->recorded[i])
            searches[count++] = contest->recorded[i];
    return count;
}

static bool enter(const Contest *contest, Algorithm algorithm, bool recorded, Search **search)
{
    SearchOptions options = contest->options;
    options.algorithm = algorithm;
    options.recorded = recorded;
    *search = search_new(&contest->puzzle, &options);
    return *search != NULL;
}

bool contest_begin(Contest *contest, const Puzzle *puzzle, const SearchOptions *options,
                   LineUp line_up)
{
    Contest fresh = {.puzzle = *puzzle, .options = *options, .line_up = line_up};
    const bool solvable = puzzle_solvable(puzzle);
    bool fine = true;
    for (size_t i = 0; i < line_up.count; i++) {
        fine = fine && enter(&fresh, line_up.algorithms[i], true, &fresh.recorded[i]);
        if (solvable && contest_is_race(&fresh))
            fine = fine && enter(&fresh, line_up.algorithms[i], false, &fresh.unrecorded[i]);
    }
    if (solvable && !contest_is_race(&fresh) && line_up.algorithms[0] != ALGORITHM_ONE_WAY)
        fine = fine && enter(&fresh, ALGORITHM_ONE_WAY, false, &fresh.one_way);
    contest_free(fine ? contest : &fresh);
    if (fine)
        *contest = fresh;
    return fine;
}

void contest_free(Contest *contest)
{
    Search *searches[MAX_SEARCHES];
    for (size_t count = list_searches(contest, searches); count > 0; count--)
        search_free(searches[count - 1]);
    *contest = (Contest){0};
}

static Search *running_search(const Contest *contest)
{
    Search *searches[MAX_SEARCHES];
    const size_t count = list_searches(contest, searches);
    for (size_t i = 0; i < count; i++)
        if (!search_result(searches[i])->finished)
            return searches[i];
    return NULL;
}

bool contest_step(Contest *contest, size_t budget)
{
    Search *search = running_search(contest);
    if (search)
        search_step(search, budget);
    contest->finished = !running_search(contest);
    return contest->finished;
}

void contest_give_up(Contest *contest)
{
    Search *search = running_search(contest);
    if (search)
        search_give_up(search);
}

bool contest_gave_up(const Contest *contest)
{
    for (size_t i = 0; i < contest->line_up.count; i++)
        if (!status_is_limit(search_result(contest->recorded[i])->status))
            return false;
    return true;
}

bool search_was_stopped(const Search *search)
{
    return search_result(search)->status == HW_UNSOLVABLE &&
           search_settings(search)->algorithm == ALGORITHM_IDASTAR;
}

uint64_t contest_stored(const Contest *contest)
{
    Search *searches[MAX_SEARCHES];
    uint64_t stored = 0;
    for (size_t count = list_searches(contest, searches); count > 0; count--)
        stored += search_result(searches[count - 1])->stored;
    return stored;
}

size_t contest_length(const Contest *contest)
{
    size_t length = search_record(contest->recorded[0])->step_count;
    for (size_t i = 0; i < contest->line_up.count && contest_is_race(contest); i++)
        if (search_result(contest->recorded[i])->expanded > length)
            length = (size_t)search_result(contest->recorded[i])->expanded;
    return length;
}
