/* The public library, through its header alone. */
#include "halfway/halfway.h"
#include "support/testing.h"

#include <string.h>

static const char SOLITAIRE[] = "d4,d5,e4,e6:c3,d2,f3,f4";

static hw_puzzle *parsed(const char *text)
{
    hw_puzzle *puzzle;
    assert_int_equal(hw_puzzle_parse(text, &puzzle, NULL), HW_OK);
    return puzzle;
}

static hw_options *options_with(const char *algorithm)
{
    hw_options *options;
    assert_int_equal(hw_options_new(&options, NULL), HW_OK);
    assert_int_equal(hw_options_set_algorithm(options, algorithm, NULL), HW_OK);
    return options;
}

/* Frees the options. */
static void assert_fails(const char *text, hw_options *options, hw_status status, const char *cause)
{
    hw_puzzle *puzzle = parsed(text);
    hw_error error;
    hw_solution *solution = (hw_solution *)puzzle;
    assert_int_equal(hw_solve(puzzle, options, &solution, &error), status);
    assert_null(solution);
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, cause));
    hw_puzzle_free(puzzle);
    hw_options_free(options);
}

TEST(a_solution_outlives_its_puzzle)
{
    hw_puzzle *puzzle = parsed("E6 E4 D5 D4 : f4,f3,d2,c3");
    assert_string_equal(hw_puzzle_text(puzzle), SOLITAIRE);
    hw_solution *solution;
    assert_int_equal(hw_solve(puzzle, NULL, &solution, NULL), HW_OK);
    hw_puzzle_free(puzzle);
    assert_int_equal(hw_solution_length(solution), 7);
    assert_string_equal(hw_solution_text(solution), "d5-d3 d4-d2 d3-c3 e4-f4 e6-e5 e5-f5 f5-f3");
    assert_string_equal(hw_solution_move(solution, 6), "f5-f3");
    assert_null(hw_solution_move(solution, 7));
    hw_solution_free(solution);
}

TEST(every_algorithm_can_be_chosen)
{
    const char *const names[] = {"auto", "two-way", "one-way", "astar", "idastar", "mm"};
    hw_puzzle *puzzle = parsed("7245X6831");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        hw_options *options = options_with(names[i]);
        hw_solution *solution;
        assert_int_equal(hw_solve(puzzle, options, &solution, NULL), HW_OK);
        assert_int_equal(hw_solution_length(solution), 20);
        assert_true(hw_solution_expanded(solution) >= 20);
        if (strcmp(names[i], "two-way") == 0)
            assert_int_equal(hw_solution_stored(solution), 913 + 706);
        hw_solution_free(solution);
        hw_options_free(options);
    }
    hw_puzzle_free(puzzle);
}

TEST(bad_input_is_named)
{
    hw_error error;
    hw_puzzle *puzzle;
    assert_int_equal(hw_puzzle_parse("12355678X", &puzzle, &error), HW_BAD_INPUT);
    assert_null(puzzle);
    assert_non_null(strstr(error.message, "5 appears twice"));
    assert_int_equal(hw_puzzle_parse(NULL, &puzzle, NULL), HW_BAD_INPUT);
    hw_options *options = options_with("auto");
    assert_int_equal(hw_options_set_algorithm(options, "best", &error), HW_BAD_INPUT);
    assert_non_null(strstr(error.message, "'best'"));
    assert_fails("21345678X", options, HW_UNSOLVABLE, "1 inversion");
    options = options_with("greedy");
    hw_options_set_max_moves(options, 8);
    assert_fails("12X453786", options, HW_BAD_INPUT, "greedy is not optimal");
}

static int is_third_call(void *calls)
{
    return ++*(int *)calls == 3;
}

TEST(each_limit_stops_a_search)
{
    hw_options *options = options_with("auto");
    hw_options_set_max_moves(options, 6);
    assert_fails(SOLITAIRE, options, HW_TOO_LONG, "more than 6 moves");
    options = options_with("one-way");
    hw_options_set_max_memory(options, 100000);
    assert_fails(SOLITAIRE, options, HW_GAVE_UP, "memory");
    options = options_with("one-way");
    hw_options_set_max_expanded(options, 10);
    assert_fails(SOLITAIRE, options, HW_GAVE_UP, "expansions");
    options = options_with("one-way");
    int calls = 0;
    hw_options_set_interrupt(options, is_third_call, &calls);
    assert_fails("7245X6831", options, HW_GAVE_UP, "interrupt");
    assert_int_equal(calls, 3);
}

TEST(moves_get_their_verdict)
{
    static const struct {
        const char *puzzle;
        const char *moves;
        hw_verdict verdict;
        size_t index;
    } CASES[] = {
        {"12345678X", "", HW_CANONICAL, 0},
        {"136X52478:1234567X8", "druruldd", HW_CANONICAL, 8},
        {"136X52478:1234567X8", "rruldldr", HW_SHORTEST, 0},
        {SOLITAIRE, "d5-d3 d4-d2 e4-f4 d3-c3 e6-e5 e5-f5 f5-f3", HW_SHORTEST, 2},
        {"12X453786", "lrdd", HW_LONGER, 4},
        {"12X453786", "d", HW_INCOMPLETE, 1},
        {"21345678X", "ul", HW_INCOMPLETE, 2},
        {"12X453786", "ddd", HW_ILLEGAL, 2},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        hw_puzzle *puzzle = parsed(CASES[i].puzzle);
        hw_verdict verdict;
        size_t index;
        assert_int_equal(hw_check(puzzle, CASES[i].moves, NULL, &verdict, &index, NULL), HW_OK);
        assert_int_equal(verdict, CASES[i].verdict);
        assert_int_equal(index, CASES[i].index);
        assert_int_equal(hw_check(puzzle, "?", NULL, &verdict, NULL, NULL), HW_BAD_INPUT);
        hw_puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_outlives_its_puzzle),
        cmocka_unit_test(every_algorithm_can_be_chosen),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(each_limit_stops_a_search),
        cmocka_unit_test(moves_get_their_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
