/* Deals in which jumps save moves, and hard 4×4 boards. */
#include "deal/deal.h"
#include "puzzles/notation.h"
#include "puzzles/registry.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/solving.h"
#include "support/testing.h"

#include <limits.h>
#include <stdlib.h>

/* By trying every assignment of goals to pieces. */
static unsigned plain_walking_distance(const Puzzle *puzzle)
{
    uint8_t from[SOLITAIRE_PIECES];
    uint8_t to[SOLITAIRE_PIECES];
    solitaire_cells_by_label(&puzzle->start, from);
    solitaire_cells_by_label(&puzzle->goal, to);
    int least = INT_MAX;
    for (unsigned digits = 0; digits < 256; digits++) {
        unsigned used = 0;
        int sum = 0;
        for (unsigned piece = 0; piece < SOLITAIRE_PIECES; piece++) {
            const unsigned goal = digits >> 2 * piece & 3;
            used |= 1U << goal;
            sum += abs(from[piece] / 8 - to[goal] / 8) + abs(from[piece] % 8 - to[goal] % 8);
        }
        if (used == 15)
            least = min_int(least, sum);
    }
    return (unsigned)least;
}

static unsigned least_saving_of_deals(const DealSpec *spec)
{
    const SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    int least = INT_MAX;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Puzzle puzzle;
        assert_int_equal(deal_one(spec, seed, &puzzle, NULL), HW_OK);
        const unsigned walking = plain_walking_distance(&puzzle);
        assert_int_equal(deal_walking_distance(&puzzle), walking);
        least = min_int(least, (int)walking - (int)outcome_of_solving(&puzzle, &options).length);
    }
    return (unsigned)least;
}

TEST(jumps_save_what_was_asked_for)
{
    DealSpec spec = {.rules = solitaire_rules()};
    assert_int_equal(least_saving_of_deals(&spec), 0);
    spec.challenging = true;
    assert_int_equal(least_saving_of_deals(&spec), 2);
    spec.difficulty = DIFFICULTY_EASY;
    assert_int_equal(least_saving_of_deals(&spec), 1);
    assert_int_equal(deal_parse_distance(span_of("5-6"), &spec, NULL), HW_OK);
    assert_int_equal(least_saving_of_deals(&spec), 0);
    spec.jumps_given = true;
    spec.jumps = 3;
    assert_int_equal(least_saving_of_deals(&spec), 3);
}

TEST(impossible_jumps_are_refused)
{
    Puzzle puzzle;
    DealSpec spec = {.rules = solitaire_rules(), .jumps = 9, .jumps_given = true};
    assert_int_equal(deal_one(&spec, 1, &puzzle, NULL), HW_BAD_INPUT);
    spec = (DealSpec){.rules = default_rules(), .jumps = 1, .jumps_given = true};
    assert_int_equal(deal_one(&spec, 1, &puzzle, NULL), HW_BAD_INPUT);
}

TEST(a_hard_fifteen_has_no_solution_under_60_moves)
{
    DealSpec spec = {.difficulty = DIFFICULTY_HARD, .challenging = true};
    assert_int_equal(kind_parse(span_of("4x4"), &spec.rules, NULL), HW_OK);
    SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    options.max_moves = 59;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Puzzle puzzle;
        spec.goal_choice = (GoalChoice)(seed % GOAL_GIVEN);
        assert_int_equal(deal_one(&spec, seed, &puzzle, NULL), HW_OK);
        assert_true(puzzle_solvable(&puzzle));
        assert_int_equal(outcome_of_solving(&puzzle, &options).status, HW_TOO_LONG);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_save_what_was_asked_for),
        cmocka_unit_test(impossible_jumps_are_refused),
        cmocka_unit_test(a_hard_fifteen_has_no_solution_under_60_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
