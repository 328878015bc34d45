/* hw_solver, through the public header alone. Work is measured in calls of the interrupt: it is
 * called between the slices of a build as between those of a search. */
#include "halfway/halfway.h"
#include "support/testing.h"

#include <string.h>

/* Both are just hard enough to order tables, and those of 3×4 are quick to build. */
static const char HARD[] = "X,1,2,9/8,6,11,5/3,4,10,7";
static const char ALSO_HARD[] = "8,10,6,1/11,7,2,X/4,9,3,5";

typedef struct {
    size_t slices;
    size_t last_slice; /* 0 for none */
} Counter;

typedef struct {
    hw_status status;
    char moves[128];
    size_t slices;
} Outcome;

static int count_slice(void *context)
{
    Counter *counter = context;
    return ++counter->slices == counter->last_slice;
}

static hw_options *counting_options(Counter *counter)
{
    hw_options *options;
    assert_int_equal(hw_options_new(&options, NULL), HW_OK);
    hw_options_set_interrupt(options, count_slice, counter);
    return options;
}

static hw_puzzle *parsed(const char *text)
{
    hw_puzzle *puzzle;
    assert_int_equal(hw_puzzle_parse(text, &puzzle, NULL), HW_OK);
    return puzzle;
}

static hw_solver *solver_within(size_t max_memory)
{
    hw_solver *solver;
    assert_int_equal(hw_solver_new(max_memory, &solver, NULL), HW_OK);
    return solver;
}

/* Without a solver, by hw_solve. */
static Outcome solve_until(hw_solver *solver, const char *text, size_t last_slice)
{
    Counter counter = {.last_slice = last_slice};
    hw_options *options = counting_options(&counter);
    hw_puzzle *puzzle = parsed(text);
    hw_solution *solution;
    Outcome outcome = {.status = solver ? hw_solver_solve(solver, puzzle, options, &solution, NULL)
                                        : hw_solve(puzzle, options, &solution, NULL)};
    if (solution)
        strncpy(outcome.moves, hw_solution_text(solution), sizeof outcome.moves - 1);
    outcome.slices = counter.slices;
    hw_solution_free(solution);
    hw_puzzle_free(puzzle);
    hw_options_free(options);
    return outcome;
}

static Outcome solve(hw_solver *solver, const char *text)
{
    return solve_until(solver, text, 0);
}

TEST(the_answers_are_those_of_hw_solve)
{
    static const struct {
        const char *puzzle;
        hw_status status;
    } CASES[] = {
        {HARD, HW_OK},
        {"X,8,6,9/11,7,10,1/2,5,4,3", HW_OK},
        {"1,2,3,4/5,6,7,8/9,10,11,X:X,3,2,1/8,7,6,5/4,11,10,9", HW_OK},
        {"1,2,3,4/5,6,X,8/9,10,7,11/13,14,15,12", HW_OK},
        {"7245X6831", HW_OK},
        {"d4,d5,e4,e6:c3,d2,f3,f4", HW_OK},
        {"maze:S.@./..../.@.G", HW_OK},
        {"X,3,2,1/8,7,6,5/4,11,9,10", HW_UNSOLVABLE},
    };
    hw_solver *solver = solver_within(0);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const Outcome outcome = solve(solver, CASES[i].puzzle);
        const Outcome alone = solve(NULL, CASES[i].puzzle);
        assert_int_equal(outcome.status, CASES[i].status);
        assert_string_equal(outcome.moves, alone.moves);
    }
    hw_solver_free(solver);
    hw_solver_free(NULL);
}

TEST(later_calls_build_nothing)
{
    hw_solver *solver = solver_within(0);
    const size_t empty = hw_solver_memory(solver);
    const Outcome first = solve(solver, HARD);
    const size_t filled = hw_solver_memory(solver);
    assert_true(filled > empty);

    /* Without tables a search makes 400,000 expansions, or 98 slices, before it builds them. */
    enum { FEW_SLICES = 10 };
    assert_true(first.slices > 98);
    assert_int_equal(solve_until(solver, ALSO_HARD, FEW_SLICES).status, HW_OK);
    assert_int_equal(solve_until(NULL, ALSO_HARD, FEW_SLICES).status, HW_GAVE_UP);

    Counter counter = {.last_slice = FEW_SLICES};
    hw_options *options = counting_options(&counter);
    hw_puzzle *puzzle = parsed(HARD);
    hw_verdict verdict;
    size_t index;
    assert_int_equal(hw_solver_check(solver, puzzle, first.moves, options, &verdict, &index, NULL),
                     HW_OK);
    assert_int_equal(verdict, HW_CANONICAL);
    assert_int_equal(index, 43);
    assert_int_equal(hw_solver_memory(solver), filled);
    hw_puzzle_free(puzzle);
    hw_options_free(options);
    hw_solver_free(solver);
}

TEST(an_interrupted_build_goes_on_where_it_stopped)
{
    hw_solver *solver = solver_within(0);
    const Outcome whole = solve(solver, HARD);
    const size_t filled = hw_solver_memory(solver);
    const size_t during_build = whole.slices * 5 / 6;
    hw_solver_free(solver);

    /* A solver in the middle of a build holds the build's memory too, and can be freed. */
    solver = solver_within(0);
    assert_int_equal(solve_until(solver, HARD, during_build).status, HW_GAVE_UP);
    assert_true(hw_solver_memory(solver) > filled);
    hw_solver_free(solver);

    /* No one call is long enough, so only their sum can finish. */
    solver = solver_within(0);
    Outcome outcome = {.status = HW_GAVE_UP};
    for (int calls = 0; calls < 10 && outcome.status == HW_GAVE_UP; calls++)
        outcome = solve_until(solver, HARD, during_build);
    assert_string_equal(outcome.moves, whole.moves);
    assert_int_equal(hw_solver_memory(solver), filled);
    hw_solver_free(solver);
}

TEST(tables_that_do_not_fit_are_done_without)
{
    hw_solver *solver = solver_within(0);
    const size_t empty = hw_solver_memory(solver);
    const Outcome expected = solve(solver, HARD);
    const size_t filled = hw_solver_memory(solver);
    hw_solver_free(solver);

    /* No room for anything; and room for the table, but not for building it. */
    const size_t limits[] = {1, filled};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        solver = solver_within(limits[i]);
        const Outcome outcome = solve(solver, HARD);
        assert_string_equal(outcome.moves, expected.moves);
        assert_in_range(hw_solver_memory(solver), empty, filled - 1);
        hw_solver_free(solver);
    }
}

TEST(a_solution_outlives_its_solver)
{
    hw_solver *solver = solver_within(0);
    hw_puzzle *puzzle = parsed(HARD);
    hw_solution *solution;
    assert_int_equal(hw_solver_solve(solver, puzzle, NULL, &solution, NULL), HW_OK);
    hw_solver_free(solver);
    hw_puzzle_free(puzzle);
    assert_int_equal(strlen(hw_solution_text(solution)), 43);
    hw_solution_free(solution);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_are_those_of_hw_solve),
        cmocka_unit_test(later_calls_build_nothing),
        cmocka_unit_test(an_interrupted_build_goes_on_where_it_stopped),
        cmocka_unit_test(tables_that_do_not_fit_are_done_without),
        cmocka_unit_test(a_solution_outlives_its_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
