/* The set of states, and the searches' patience while it grows. */
#include "puzzles/sliding/sliding.h"
#include "search/state_set.h"
#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

TEST(a_large_index_is_filled_in_slices_and_loses_nothing)
{
    enum { STATES = 600000 };
    const Rules rules = sliding_rules(4, 4);
    StateSet set;
    state_set_init(&set, &rules, NULL);
    size_t most_slices = 0;
    for (KeyWord key = 0; key < STATES; key++) {
        size_t slices = 0;
        for (; !state_set_has_room(&set, 1); slices++)
            assert_true(state_set_grow(&set, 1));
        most_slices = slices > most_slices ? slices : most_slices;
        assert_true(state_set_add(&set, &key));
    }
    assert_true(most_slices >= 4);
    for (KeyWord key = 0; key <= STATES; key++)
        assert_int_equal(state_set_find(&set, &key), key < STATES ? key : NO_STATE);
    state_set_free(&set);
}

TEST(a_search_pauses_for_its_index_and_ends_the_same)
{
    static const Algorithm ALGORITHMS[] = {ALGORITHM_TWO_WAY, ALGORITHM_ASTAR};
    const Puzzle puzzle = puzzle_from("X,15,14,13/12,11,10,9/8,7,6,5/4,3,2,1");
    for (size_t i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        SearchOptions options = options_for(ALGORITHMS[i], TURNS_SMALLER);
        options.max_memory = 20 << 20;
        const Outcome at_once = outcome_of_solving(&puzzle, &options);
        Search *search = search_new(&puzzle, &options);
        const SearchResult *result = search_result(search);
        size_t pauses = 0;
        for (uint64_t before = 0; !search_step(search, 1); before = result->expanded)
            pauses += result->expanded == before;
        assert_true(pauses > 0);
        assert_int_equal(result->status, at_once.status);
        assert_int_equal(result->bound, at_once.bound);
        assert_int_equal(result->stored, at_once.stored);
        assert_int_equal(result->peak_memory, at_once.peak_memory);
        search_free(search);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_index_is_filled_in_slices_and_loses_nothing),
        cmocka_unit_test(a_search_pauses_for_its_index_and_ends_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
