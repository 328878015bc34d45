#include "search/search_set.h"

enum { MAX_SEARCHES = 2 * MAX_RACERS + 1 };

/* In the order in which they run: those without a record first, so that their memory is free
 * again before the records need theirs. */
static size_t list_searches(const SearchSet *search_set, Search *searches[MAX_SEARCHES])
{
    size_t count = 0;
    if (search_set->one_way)
        searches[count++] = search_set->one_way;
    for (size_t i = 0; i < MAX_RACERS; i++)
        if (search_set->unrecorded[i])
            searches[count++] = search_set->unrecorded[i];
    for (size_t i = 0; i < MAX_RACERS; i++)
        if (search_set->recorded[i])
            searches[count++] = search_set->recorded[i];
    return count;
}

static bool enter(const SearchSet *search_set, Algorithm algorithm, bool recorded, Search **search)
{
    SearchOptions options = search_set->options;
    options.algorithm = algorithm;
    options.recorded = recorded;
    *search = search_new(&search_set->puzzle, &options);
    return *search != NULL;
}

bool search_set_begin(SearchSet *search_set, const Puzzle *puzzle, const SearchOptions *options,
                      AlgorithmList algorithm_list)
{
    SearchSet fresh = {.puzzle = *puzzle, .options = *options, .algorithm_list = algorithm_list};
    const bool solvable = puzzle_solvable(puzzle);
    bool fine = true;
    for (size_t i = 0; i < algorithm_list.count; i++) {
        fine = fine && enter(&fresh, algorithm_list.algorithms[i], true, &fresh.recorded[i]);
        if (solvable && search_set_is_race(&fresh))
            fine = fine && enter(&fresh, algorithm_list.algorithms[i], false, &fresh.unrecorded[i]);
    }
    if (solvable && !search_set_is_race(&fresh) &&
        algorithm_list.algorithms[0] != ALGORITHM_ONE_WAY)
        fine = fine && enter(&fresh, ALGORITHM_ONE_WAY, false, &fresh.one_way);
    search_set_free(fine ? search_set : &fresh);
    if (fine)
        *search_set = fresh;
    return fine;
}

void search_set_free(SearchSet *search_set)
{
    Search *searches[MAX_SEARCHES];
    for (size_t count = list_searches(search_set, searches); count > 0; count--)
        search_free(searches[count - 1]);
    *search_set = (SearchSet){0};
}

static Search *running_search(const SearchSet *search_set)
{
    Search *searches[MAX_SEARCHES];
    const size_t count = list_searches(search_set, searches);
    for (size_t i = 0; i < count; i++)
        if (!search_result(searches[i])->finished)
            return searches[i];
    return NULL;
}

bool search_set_step(SearchSet *search_set, size_t budget)
{
    Search *search = running_search(search_set);
    if (search)
        search_step(search, budget);
    search_set->finished = !running_search(search_set);
    return search_set->finished;
}

void search_set_give_up(SearchSet *search_set)
{
    Search *search = running_search(search_set);
    if (search)
        search_give_up(search);
}

bool search_set_gave_up(const SearchSet *search_set)
{
    for (size_t i = 0; i < search_set->algorithm_list.count; i++)
        if (!status_is_limit(search_result(search_set->recorded[i])->status))
            return false;
    return true;
}

bool search_was_stopped(const Search *search)
{
    return search_result(search)->status == HW_UNSOLVABLE &&
           search_settings(search)->algorithm == ALGORITHM_IDASTAR;
}

uint64_t search_set_stored(const SearchSet *search_set)
{
    Search *searches[MAX_SEARCHES];
    uint64_t stored = 0;
    for (size_t count = list_searches(search_set, searches); count > 0; count--)
        stored += search_result(searches[count - 1])->stored;
    return stored;
}

size_t search_set_length(const SearchSet *search_set)
{
    size_t length = search_record(search_set->recorded[0])->step_count;
    for (size_t i = 0; i < search_set->algorithm_list.count && search_set_is_race(search_set); i++)
        if (search_result(search_set->recorded[i])->expanded > length)
            length = (size_t)search_result(search_set->recorded[i])->expanded;
    return length;
}
