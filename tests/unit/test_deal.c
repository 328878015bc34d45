#include "deal/method.h"
#include "puzzles/notation.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/solving.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* An empty text leaves the default, and "mix" is the judge's. */
typedef struct {
    const char *kind, *distance, *goal;
} Order;

static DealSpec spec_of(Order order)
{
    DealSpec spec = {0};
    assert_int_equal(kind_parse(span_of(order.kind), &spec.rules, NULL), HW_OK);
    if (strcmp(order.distance, "mix") == 0)
        spec.difficulty = DIFFICULTY_JUDGE_MIX;
    else if (*order.distance)
        assert_int_equal(deal_parse_distance(span_of(order.distance), &spec, NULL), HW_OK);
    if (*order.goal)
        assert_int_equal(deal_parse_goal(span_of(order.goal), position_parse, &spec, NULL), HW_OK);
    return spec;
}

static Dealer *dealer_of(Order order)
{
    const DealSpec spec = spec_of(order);
    Dealer *dealer = dealer_new(&spec, 1);
    assert_non_null(dealer);
    return dealer;
}

static Puzzle take(Dealer *dealer)
{
    Puzzle puzzle;
    assert_int_equal(dealer_take(dealer, &puzzle, NULL), HW_OK);
    return puzzle;
}

static unsigned distance_of(const Puzzle *puzzle)
{
    const SearchOptions options = options_for(ALGORITHM_TWO_WAY, TURNS_SMALLER);
    const Outcome outcome = outcome_of_solving(puzzle, &options);
    assert_int_equal(outcome.status, HW_OK);
    return outcome.length;
}

/* Seeds are promised for good, so these never change. */
static const struct {
    Order order;
    unsigned nearest, farthest;
    const char *second_puzzle;
} DEALS[] = {
    {{"eight", "", ""}, 1, 31, "X48365271:12345678X"},
    {{"eight", "", "random"}, 1, 31, "X17526384:X34681725"},
    {{"eight", "easy", "spiral"}, 6, 10, "13542687X:1238X4765"},
    {{"eight", "medium", "random"}, 14, 18, "12435X786:1483652X7"},
    {{"eight", "hard", "X12345678"}, 24, 28, "615432X87:X12345678"},
    {{"eight", "hardest", ""}, 31, 31, "64785X321:12345678X"},
    {{"eight", "0", "random"}, 0, 0, "X48365271:X48365271"},
    {{"eight", "0-1", ""}, 1, 1, "12345X786:12345678X"},
    {{"2x2", "hardest", "random"}, 6, 6, "X,1/3,2:2,3/1,X"},
    {{"2x3", "20-99", ""}, 20, 21, "5,4/3,2/1,X:1,2/3,4/5,X"},
    {{"4x2", "hardest", ""}, 36, 36, "X,7,2,1/4,3,6,5:1,2,3,4/5,6,7,X"},
    {{"2x5", "easy", "random"}, 6, 12, "3,6/1,8/4,2/X,5/9,7:3,6/8,4/2,X/1,9/7,5"},
    {{"fifteen", "easy", "spiral"},
     1,
     12,
     "2,12,3,4/1,14,X,5/11,9,15,6/13,10,8,7:1,2,3,4/12,13,14,5/11,X,15,6/10,9,8,7"},
    {{"fifteen", "16-18", ""},
     16,
     18,
     "1,2,4,8/6,X,3,12/5,13,10,15/14,9,7,11:1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,X"},
    {{"5x4", "11", "random"},
     11,
     11,
     "14,9,17,5,4/1,8,15,3,11/18,13,16,7,10/6,12,2,19,X:14,9,17,5,4/1,8,19,X,11/18,13,3,15,7/"
     "6,12,16,2,10"},
    {{"solitaire", "", ""}, 5, 8, "a6,c4,d7,f1:c5,d7,f1,h4"},
    {{"solitaire", "", "a1,a2,b1,b2"}, 5, 8, "b1,c1,e1,h2:a1,a2,b1,b2"},
    {{"solitaire", "0", ""}, 0, 0, "b4,c1,e5,f5:b4,c1,e5,f5"},
    {{"solitaire", "1-3", ""}, 1, 3, "c1,e4,f6,h8:c1,e4,f6,g8"},
    {{"solitaire", "easy", ""}, 2, 4, "b5,b6,e7,h5:b5,c7,e7,h7"},
    {{"solitaire", "hard", ""}, 12, 16, "a1,c7,d4,h2:a1,a6,b3,c1"},
    {{"solitaire", "19-40", ""}, 19, 27, "a1,c1,c3,h3:c8,f7,g6,h8"},
    {{"solitaire", "hardest", ""}, 27, 27, "a8,f8,g8,h8:a1,b1,c1,h1"},
    {{"solitaire", "mix", ""}, 1, 27, "c7,d7,e2,h3:c4,c7,d2,h7"},
};

TEST(a_seed_gives_its_puzzles_at_the_distance_asked_for)
{
    for (size_t i = 0; i < COUNT_OF(DEALS); i++) {
        Dealer *dealer = dealer_of(DEALS[i].order);
        Puzzle puzzle;
        /* In slices for the first and at once for the second: neither may matter. */
        while (!dealer_step(dealer, 7))
            continue;
        for (int taken = 0; taken < 2; taken++) {
            puzzle = take(dealer);
            assert_in_range(distance_of(&puzzle), DEALS[i].nearest, DEALS[i].farthest);
        }
        assert_string_equal(puzzle_text(&puzzle).text, DEALS[i].second_puzzle);
        dealer_free(dealer);
    }
}

TEST(the_daily_puzzle_follows_the_date)
{
    const Rules eight = spec_of((Order){"eight", "", ""}).rules;
    const Rules solitaire = solitaire_rules();
    Puzzle puzzle;
    assert_int_equal(deal_daily(&eight, 2027, 1, 11, &puzzle, NULL), HW_OK);
    assert_string_equal(puzzle_text(&puzzle).text, "1765X8432:12345678X");
    assert_int_equal(deal_daily(&eight, 2027, 11, 1, &puzzle, NULL), HW_OK);
    assert_string_equal(puzzle_text(&puzzle).text, "3X5174286:12345678X");
    assert_int_equal(deal_daily(&solitaire, 2027, 1, 11, &puzzle, NULL), HW_OK);
    assert_string_equal(puzzle_text(&puzzle).text, "d5,f5,g5,h3:d4,e3,f6,g2");
}

TEST(boards_of_any_shape_are_solvable_and_not_solved)
{
    static const char *const KINDS[] = {"2x2", "3x4", "4x3", "fifteen", "2x10", "10x10"};
    static const char *const LEVELS[] = {"", "easy", "medium", "hard", "hardest"};
    for (size_t i = 0; i < COUNT_OF(KINDS) * COUNT_OF(LEVELS); i++) {
        Dealer *dealer =
            dealer_of((Order){KINDS[i / COUNT_OF(LEVELS)], LEVELS[i % COUNT_OF(LEVELS)],
                              i % 2 ? "random" : "spiral"});
        for (int taken = 0; taken < 20; taken++) {
            const Puzzle puzzle = take(dealer);
            assert_true(puzzle_solvable(&puzzle));
            assert_false(position_equal(&puzzle.rules, &puzzle.start, &puzzle.goal));
        }
        dealer_free(dealer);
    }
}

/* Pearson's statistic has a mean of the degrees of freedom, and a variance of twice that. */
static void assert_fits(const unsigned *seen, const double *expected, size_t classes)
{
    double statistic = 0;
    for (size_t i = 0; i < classes; i++)
        statistic += (seen[i] - expected[i]) * (seen[i] - expected[i]) / expected[i];
    const double excess = statistic - (double)(classes - 1);
    if (excess > 0 && excess * excess > 16 * 2 * (double)(classes - 1))
        fail_msg("chi-square is %.1f for %zu classes", statistic, classes);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void assert_uniform(Order order, size_t puzzles)
{
    enum { EACH = 30, TEXT = 96 };
    char(*texts)[TEXT] = test_calloc(puzzles * EACH, TEXT);
    unsigned *seen = test_calloc(puzzles, sizeof *seen);
    double *expected = test_calloc(puzzles, sizeof *expected);
    Dealer *dealer = dealer_of(order);
    for (size_t i = 0; i < puzzles * EACH; i++) {
        const Puzzle puzzle = take(dealer);
        memcpy(texts[i], puzzle_text(&puzzle).text, TEXT - 1);
    }
    qsort(texts, puzzles * EACH, TEXT, compare_texts);
    size_t last = 0;
    for (size_t i = 0; i < puzzles * EACH; i++) {
        last += i > 0 && strcmp(texts[i], texts[i - 1]) != 0;
        assert_true(last < puzzles);
        seen[last]++;
        expected[last] = EACH;
    }
    assert_int_equal(last + 1, puzzles);
    assert_fits(seen, expected, puzzles);
    dealer_free(dealer);
    test_free(texts);
    test_free(seen);
    test_free(expected);
}

TEST(every_puzzle_that_fits_is_equally_likely)
{
    assert_uniform((Order){"2x3", "", ""}, 360 - 1);
    assert_uniform((Order){"2x2", "", "random"}, (size_t)24 * 11);
    assert_uniform((Order){"eight", "5-6", ""}, 20 + 39);
    assert_uniform((Order){"3x2", "1", "random"}, (size_t)120 * (4 * 2 + 2 * 3));
    assert_uniform((Order){"fifteen", "6-7", ""}, 107 + 212);
    assert_uniform((Order){"solitaire", "1-2", "a1,a2,b1,b2"}, 8 + 43);
    assert_uniform((Order){"solitaire", "27", ""}, 88);
}

/* Too many pairs to count each: the distances of a deal must occur as often as in plain floods. */
TEST(solitaire_distances_occur_in_their_true_proportions)
{
    enum { FLOODS = 3000, DEALT = 4000, FARTHEST = 3 };
    Dealer *goals = dealer_of((Order){"solitaire", "0", ""});
    double expected[FARTHEST] = {0};
    double total = 0;
    SearchOptions options = options_for(ALGORITHM_ONE_WAY, TURNS_SMALLER);
    options.max_moves = FARTHEST;
    for (int flood = 0; flood < FLOODS; flood++) {
        Puzzle puzzle = take(goals);
        puzzle.goal = solitaire_position((const uint8_t[]){0, 7, 56, 63});
        Search *search = finished_search(&puzzle, &options);
        for (size_t i = 0; i < FARTHEST; i++) {
            expected[i] += result_layer_size(search_result(search), i + 1);
            total += result_layer_size(search_result(search), i + 1);
        }
        search_free(search);
    }
    Dealer *dealer = dealer_of((Order){"solitaire", "1-3", ""});
    unsigned seen[FARTHEST] = {0};
    for (int i = 0; i < DEALT; i++) {
        const Puzzle puzzle = take(dealer);
        seen[distance_of(&puzzle) - 1]++;
    }
    for (size_t i = 0; i < FARTHEST; i++)
        expected[i] *= DEALT / total;
    assert_fits(seen, expected, FARTHEST);
    dealer_free(dealer);
    dealer_free(goals);
}

TEST(the_judges_mix_is_half_yes_and_crowds_at_the_limit)
{
    enum { CASES = 200 };
    Dealer *dealer = dealer_of((Order){"solitaire", "mix", ""});
    unsigned yes = 0;
    unsigned yes_first = 0;
    unsigned at_limit = 0;
    for (int i = 0; i < CASES; i++) {
        const Puzzle puzzle = take(dealer);
        const unsigned distance = distance_of(&puzzle);
        yes += distance <= SOLITAIRE_JUDGE_LIMIT;
        yes_first += distance <= SOLITAIRE_JUDGE_LIMIT && i % 2 == 0;
        at_limit += distance == SOLITAIRE_JUDGE_LIMIT || distance == SOLITAIRE_JUDGE_LIMIT + 1;
    }
    assert_int_equal(yes, CASES / 2);
    assert_in_range(yes_first, 30, 70);
    assert_in_range(at_limit, 100, 140);
    dealer_free(dealer);
}

static void assert_refused(hw_status status, const hw_error *error, const char *words)
{
    assert_int_equal(status, HW_BAD_INPUT);
    if (!strstr(error->message, words))
        fail_msg("\"%s\" lacks \"%s\"", error->message, words);
}

TEST(a_distance_that_does_not_exist_is_an_error_with_the_range)
{
    static const struct {
        Order order;
        const char *words;
    } CASES[] = {
        {{"eight", "32", ""}, "from 0 to 31"},
        {{"eight", "31-40", "spiral"}, "from 0 to 30"},
        {{"2x3", "22", "random"}, "from 0 to 21"},
        {{"fifteen", "81", ""}, "from 0 to 80"},
        {{"solitaire", "28", ""}, "from 0 to 27"},
        {{"solitaire", "26", "a1,a2,b1,b2"}, "from 0 to 25"},
        {{"eight", "mix", ""}, "Eight has no mix of YES and NO"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const DealSpec spec = spec_of(CASES[i].order);
        Puzzle puzzle;
        hw_error error;
        assert_refused(deal_one(&spec, 1, &puzzle, &error), &error, CASES[i].words);
    }
}

TEST(bad_texts_name_their_cause)
{
    DealSpec spec = spec_of((Order){"solitaire", " Hard ", "RANDOM"});
    hw_error error;
    static const char *const DISTANCES[] = {"",    "-3",     "3-",         "1-2-3",
                                            "1.5", "harder", "99999999999"};
    for (size_t i = 0; i < COUNT_OF(DISTANCES); i++)
        assert_refused(deal_parse_distance(span_of(DISTANCES[i]), &spec, &error), &error,
                       "not a distance");
    assert_refused(deal_parse_distance(span_of("9-4"), &spec, &error), &error, "write 4-9");
    assert_refused(deal_parse_goal(span_of("spiral"), position_parse, &spec, &error), &error,
                   "no spiral");
    assert_refused(deal_parse_goal(span_of("12345678X"), position_parse, &spec, &error), &error,
                   "is for Eight");
    assert_refused(deal_parse_goal(span_of("a1,a1,b1,b2"), position_parse, &spec, &error), &error,
                   "two pieces");
    assert_int_equal(spec.difficulty, DIFFICULTY_HARD);
    assert_int_equal(spec.goal_choice, GOAL_RANDOM);
}

TEST(any_allocation_may_fail)
{
    static const Order ORDERS[] = {{"eight", "", ""},
                                   {"eight", "5", "random"},
                                   {"fifteen", "5", ""},
                                   {"solitaire", "", ""},
                                   {"solitaire", "27", ""}};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        hw_status status = HW_NO_MEMORY;
        size_t failing = 0;
        while (status == HW_NO_MEMORY) {
            Dealer *dealer = dealer_of(ORDERS[i]);
            Puzzle puzzle;
            dealer->memory.failing_allocation = ++failing;
            status = dealer_take(dealer, &puzzle, NULL);
            dealer_free(dealer);
        }
        assert_int_equal(status, HW_OK);
        assert_true(failing > 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_its_puzzles_at_the_distance_asked_for),
        cmocka_unit_test(the_daily_puzzle_follows_the_date),
        cmocka_unit_test(boards_of_any_shape_are_solvable_and_not_solved),
        cmocka_unit_test(every_puzzle_that_fits_is_equally_likely),
        cmocka_unit_test(solitaire_distances_occur_in_their_true_proportions),
        cmocka_unit_test(the_judges_mix_is_half_yes_and_crowds_at_the_limit),
        cmocka_unit_test(a_distance_that_does_not_exist_is_an_error_with_the_range),
        cmocka_unit_test(bad_texts_name_their_cause),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
