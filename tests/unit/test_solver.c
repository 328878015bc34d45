/* The fast solvers, against plain floods and the known answers. */
#include "puzzles/sliding/eight.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "puzzles/solitaire/solitaire_ida.h"
#include "support/flood.h"
#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char moves[EIGHT_MAX_MOVES + 1];
} Letters;

static KeyWord key_of(const Rules *rules, const Position *position)
{
    KeyWord key;
    rules->type->pack(rules, position, &key);
    return key;
}

static uint32_t rank_of(const Rules *rules, const Position *position)
{
    const KeyWord key = key_of(rules, position);
    return rules->type->rank(rules, &key);
}

/* Not for the flood's root. */
static Move first_move_closer(const PlainFlood *flood, const Position *position)
{
    const unsigned distance = plain_flood_distance(flood, position);
    Move moves[MAX_MOVES];
    flood->rules.type->moves(&flood->rules, position, moves);
    for (const Move *move = moves;; move++) {
        Position next = *position;
        position_apply(&flood->rules, &next, *move);
        if (plain_flood_distance(flood, &next) < distance)
            return *move;
    }
}

/* The definition: the first legal move that leads closer, and then the answer from there. */
static Letters canonical_answer(const PlainFlood *flood, Position start, const Letters *nearer)
{
    const Move move = first_move_closer(flood, &start);
    Letters answer = {{move_text(&flood->rules, move).text[0]}};
    position_apply(&flood->rules, &start, move);
    memcpy(answer.moves + 1, nearer[rank_of(&flood->rules, &start)].moves, EIGHT_MAX_MOVES);
    return answer;
}

static void check_every_start(const Rules *rules, const Position *goal)
{
    PlainFlood flood = flood_from(rules, goal);
    assert_int_equal(flood.count, 181440);
    EightCase *cases = calloc(flood.count, sizeof *cases);
    EightAnswer *answers = calloc(flood.count, sizeof *answers);
    Letters *expected = calloc(rules->rank_count, sizeof *expected);
    if (!cases || !answers || !expected)
        abort();
    for (size_t i = 0; i < flood.count; i++) {
        const Position start = flood_position(&flood, i);
        memcpy(cases[i].start, start.cells, EIGHT_CELLS);
        memcpy(cases[i].goal, goal->cells, EIGHT_CELLS);
        if (i > 0)
            expected[rank_of(rules, &start)] = canonical_answer(&flood, start, expected);
    }
    eight_solve_all(cases, flood.count, answers);
    for (size_t i = 0; i < flood.count; i++) {
        const uint32_t rank = rules->type->rank(rules, &flood.reached[i]);
        assert_true(answers[i].solvable);
        assert_int_equal(answers[i].length, flood.distances[rank]);
        assert_string_equal(answers[i].moves, expected[rank].moves);
    }
    free(cases);
    free(answers);
    free(expected);
    plain_flood_free(&flood);
}

TEST(every_eight_puzzle_gets_the_canonical_answer)
{
    const Rules rules = sliding_rules(3, 3);
    Random random = {1};
    for (size_t blank = 0; blank < EIGHT_CELLS; blank++) {
        Position goal;
        do
            goal = random_position(&random, &rules);
        while (goal.cells[blank] != EMPTY);
        check_every_start(&rules, &goal);
    }
}

TEST(a_batch_of_any_size_may_mix_goals_and_unsolvable_cases)
{
    enum { MOST = 2 * EIGHT_BATCH + 1 };
    const Rules rules = sliding_rules(3, 3);
    const SearchOptions two_way = search_options(false);
    Random random = {2};
    EightCase cases[MOST];
    static Outcome expected[MOST];
    for (size_t i = 0; i < MOST; i++) {
        Puzzle puzzle = {rules, random_position(&random, &rules), random_position(&random, &rules)};
        if (i % 10 == 0)
            puzzle.goal = puzzle.start;
        memcpy(cases[i].start, puzzle.start.cells, EIGHT_CELLS);
        memcpy(cases[i].goal, puzzle.goal.cells, EIGHT_CELLS);
        expected[i] = outcome_of_solving(&puzzle, &two_way);
    }
    for (size_t count = 0; count <= MOST; count++) {
        EightAnswer answers[MOST + 1];
        memset(answers, 1, sizeof answers);
        eight_solve_all(cases, count, answers);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(answers[i].solvable, expected[i].status == HW_OK);
            assert_string_equal(answers[i].moves, expected[i].moves);
        }
        assert_int_equal(answers[count].moves[0], 1);
    }
}

/* One solver takes every question, so what it remembers of one must not spoil the next. */
TEST(solitaire_is_within_its_distance_and_no_less)
{
    const Rules rules = solitaire_rules();
    Random random = {3};
    SolitaireIda *ida = solitaire_ida_new();
    for (int goals = 0; goals < 2; goals++) {
        const Position goal = random_position(&random, &rules);
        PlainFlood flood = flood_from(&rules, &goal);
        for (unsigned i = 0; i < 1500; i++) {
            const Position start = i % 100 == 0 ? random_position(&random, &rules)
                                                : random_walk(&random, &rules, &goal, i % 30);
            const unsigned distance = plain_flood_distance(&flood, &start);
            const KeyWord from = key_of(&rules, &start);
            const KeyWord to = key_of(&rules, &goal);
            assert_true(solitaire_ida_within(ida, from, to, distance));
            assert_true(distance == 0 || !solitaire_ida_within(ida, to, from, distance - 1));
            assert_int_equal(solitaire_ida_within(ida, from, to, SOLITAIRE_JUDGE_LIMIT),
                             distance <= SOLITAIRE_JUDGE_LIMIT);
        }
        plain_flood_free(&flood);
    }
    solitaire_ida_free(ida);
}

TEST(a_square_has_the_bit_that_the_rules_give_it)
{
    const Puzzle puzzle = puzzle_from("a2,c1,d8,h3:a1,a2,a3,a4");
    const uint8_t cells[SOLITAIRE_PIECES] = {1 * 8 + 0, 0 * 8 + 2, 7 * 8 + 3, 2 * 8 + 7};
    assert_int_equal(key_of(&puzzle.rules, &puzzle.start), solitaire_key(cells));
}

static size_t check_auto(const char *name)
{
    Buffer file = data_file_read(name);
    Span rest = buffer_span(&file);
    size_t count = 0;
    for (KnownAnswer known; known_answer_next(&rest, &known); count++) {
        SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
        if (!known.solvable) {
            assert_int_equal(outcome_of_solving(&known.puzzle, &options).status, HW_UNSOLVABLE);
            continue;
        }
        options.max_moves = count % 2 ? known.length : ANY_LENGTH;
        assert_solves_with(&known.puzzle, &options, known.moves);
        options.max_moves = known.length - 1;
        if (known.length > 0)
            assert_int_equal(outcome_of_solving(&known.puzzle, &options).status, HW_TOO_LONG);
    }
    buffer_free(&file);
    return count;
}

TEST(auto_has_the_known_answers)
{
    assert_int_equal(check_auto("eight.tsv"), 212);
    assert_int_equal(check_auto("solitaire.tsv"), 208);
}

TEST(auto_agrees_with_two_way_search_one_expansion_at_a_time)
{
    const Rules kinds[] = {sliding_rules(2, 2), sliding_rules(3, 3), sliding_rules(2, 5),
                           sliding_rules(4, 3), sliding_rules(5, 5), solitaire_rules()};
    const SearchOptions two_way = search_options(false);
    const SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    Random random = {4};
    for (unsigned i = 0; i < 120; i++) {
        const Puzzle puzzle = random_near_puzzle(&random, &kinds[i % COUNT_OF(kinds)], i / 6);
        const Outcome expected = outcome_of_solving(&puzzle, &two_way);
        Search *search = search_new(&puzzle, &options);
        while (!search_step(search, 1))
            assert_true(search_result(search)->bound <= expected.length);
        const Outcome found = outcome_of(&puzzle, search);
        assert_string_equal(found.moves, expected.moves);
        assert_int_equal(found.bound, expected.length);
        search_free(search);
    }
}

/* This pair outlasts the patience of IDA*, which must finish alone if a flood will not fit. */
TEST(a_hard_solitaire_gets_the_canonical_answer)
{
    const Puzzle puzzle = puzzle_from("a8,h1,h3,h8:c1,e3,f5,g5");
    SearchOptions options = search_options(false);
    const Outcome expected = outcome_of_solving(&puzzle, &options);
    options.algorithm = ALGORITHM_AUTO;
    assert_solves_with(&puzzle, &options, expected.moves);
    options.max_moves = expected.length - 1;
    assert_int_equal(outcome_of_solving(&puzzle, &options).status, HW_TOO_LONG);
    options.max_moves = expected.length;
    options.max_memory = 1 << 20;
    assert_solves_with(&puzzle, &options, expected.moves);
}

TEST(far_solitaires_get_the_canonical_answer)
{
    Puzzle puzzle = puzzle_from("a8,h1,h3,h8:c1,e3,f5,g5");
    puzzle.goal = puzzle.start;
    const Rules *rules = &puzzle.rules;
    const SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    PlainFlood flood = flood_from(rules, &puzzle.goal);
    unsigned hard = 0;
    for (size_t i = flood.count - 1; i > flood.count / 2; i -= 10007) {
        Position here = puzzle.start = flood_position(&flood, i);
        Search *search = finished_search(&puzzle, &options);
        const Path *path = &search_result(search)->path;
        assert_int_equal(path->length, plain_flood_distance(&flood, &here));
        for (size_t done = 0; done < path->length; done++) {
            assert_true(move_equal(path->moves[done], first_move_closer(&flood, &here)));
            position_apply(rules, &here, path->moves[done]);
        }
        hard += search_result(search)->expanded > 100000;
        search_free(search);
    }
    assert_true(hard >= 5);
    plain_flood_free(&flood);
}

TEST(auto_survives_the_failure_of_any_allocation)
{
    const char *const texts[] = {"7245X6831", "d4,d5,e4,e6:c3,d2,f3,f4", "4,1,2/5,X,3",
                                 "a8,h1,h3,h8:c1,e3,f5,g5"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const Puzzle puzzle = puzzle_from(texts[i]);
        SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
        hw_status status;
        do {
            options.failing_allocation++;
            status = outcome_of_solving(&puzzle, &options).status;
        } while (status == HW_NO_MEMORY);
        assert_int_equal(status, HW_OK);
        assert_true(options.failing_allocation > 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_eight_puzzle_gets_the_canonical_answer),
        cmocka_unit_test(a_batch_of_any_size_may_mix_goals_and_unsolvable_cases),
        cmocka_unit_test(solitaire_is_within_its_distance_and_no_less),
        cmocka_unit_test(a_square_has_the_bit_that_the_rules_give_it),
        cmocka_unit_test(auto_has_the_known_answers),
        cmocka_unit_test(auto_agrees_with_two_way_search_one_expansion_at_a_time),
        cmocka_unit_test(a_hard_solitaire_gets_the_canonical_answer),
        cmocka_unit_test(far_solitaires_get_the_canonical_answer),
        cmocka_unit_test(auto_survives_the_failure_of_any_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
