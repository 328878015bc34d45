/* The methods by which people solve the puzzles. Following the hints arrives, and every stage and
 * every sentence is true of the moves that go with it. */
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "rules/aim.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { GOAL_USUAL, GOAL_SPIRAL, GOAL_RANDOM, GOAL_KINDS } GoalKind;

static Position spiral_goal(const Rules *rules)
{
    static const Direction TURNS[] = {RIGHT, DOWN, LEFT, UP};
    Position goal = {0};
    size_t turn = 0;
    for (int tile = 1, cell = 0; tile < rules->cell_count; tile++) {
        goal.cells[cell] = (uint8_t)tile;
        const int ahead = rules_neighbour(rules, cell, TURNS[turn % 4]);
        turn += ahead < 0 || goal.cells[ahead] != EMPTY;
        cell = rules_neighbour(rules, cell, TURNS[turn % 4]);
    }
    return goal;
}

static Puzzle shuffled(Random *random, const Rules *rules, GoalKind kind)
{
    for (;;) {
        Puzzle puzzle = random_puzzle(random, rules);
        if (kind != GOAL_RANDOM)
            puzzle.goal = kind == GOAL_USUAL ? sliding_usual_goal(rules) : spiral_goal(rules);
        if (puzzle_solvable(&puzzle))
            return puzzle;
    }
}

static int cell_of(const Position *position, unsigned long piece)
{
    int cell = 0;
    while (position->cells[cell] != piece)
        cell++;
    return cell;
}

/* Whether the text has the words, in which each # is a number and each @ a direction. */
static bool says(const char *text, const char *words, unsigned long found[])
{
    for (; *words; words++) {
        if (*words == '#') {
            char *end;
            *found++ = strtoul(text, &end, 10);
            if (end == text)
                return false;
            text = end;
        } else if (*words == '@') {
            Direction way = 0;
            while (way < DIRECTION_COUNT && strstr(text, direction_name(way)) != text)
                way++;
            *found++ = way;
            text += strlen(direction_name(way));
        } else if (*text++ != *words) {
            return false;
        }
    }
    return true;
}

static void assert_slid(const Puzzle *before, const Position *after, unsigned long tile,
                        unsigned long way)
{
    assert_int_equal(
        cell_of(after, tile),
        rules_neighbour(&before->rules, cell_of(&before->start, tile), (Direction)way));
}

static void assert_still(const Puzzle *before, const Aim *aim, unsigned long tile)
{
    for (size_t i = 0; i < aim->move_count; i++)
        assert_int_not_equal(aim->moves[i].from, cell_of(&before->start, tile));
}

static Direction side_named(const char *text)
{
    if (strstr(text, "under") || strstr(text, "above"))
        return strstr(text, "under") ? DOWN : UP;
    return strstr(text, "right of") ? RIGHT : LEFT;
}

/* With y downward, a clockwise turn has a positive cross product. */
static void check_turning(const Rules *rules, const Aim *aim)
{
    for (size_t i = 1; i < aim->move_count; i++) {
        const int width = rules->width;
        const Move a = aim->moves[i - 1];
        const Move b = aim->moves[i];
        const int cross = (a.from % width - a.to % width) * (b.from / width - b.to / width) -
                          (a.from / width - a.to / width) * (b.from % width - b.to % width);
        assert_int_equal(cross, strstr(aim->instruction, "anticlockwise") ? -1 : 1);
    }
}

/* Reads the instruction as a player would, and checks that the moves have carried it out. */
static void check_words(const Puzzle *before, const Aim *aim, const Puzzle *after)
{
    const char *text = aim->instruction;
    const Position *now = &after->start;
    unsigned long n[4];
    if (says(text, "Bring # to its place.", n)) {
        assert_int_equal(cell_of(now, n[0]), cell_of(&after->goal, n[0]));
    } else if (says(text, "First park # where # belongs.", n)) {
        /* The tile may pass its own place on the way, where another aim can take over. */
        assert_int_equal(aim->target, cell_of(&after->goal, n[1]));
        if (cell_of(now, n[0]) == cell_of(&after->goal, n[0]))
            return;
    } else if (says(text, "Leave #, and bring # ", n)) {
        assert_still(before, aim, n[0]);
        assert_int_equal(cell_of(now, n[1]),
                         rules_neighbour(&after->rules, cell_of(now, n[0]), side_named(text)));
    } else if (says(text, "Turn both in: # @, then # @.", n)) {
        Position turned = *now;
        position_move_piece(&turned,
                            (Move){(uint16_t)cell_of(now, n[2]), (uint16_t)cell_of(now, EMPTY)});
        assert_slid(before, &turned, n[0], n[1]);
        assert_slid(before, &turned, n[2], n[3]);
        assert_int_equal(cell_of(&turned, n[2]), cell_of(&after->goal, n[2]));
    } else if (says(text, "# is trapped. Slide it @, then # @.", n)) {
        assert_slid(before, now, n[0], n[1]);
        assert_slid(before, now, n[2], n[3]);
    } else if (says(text, "# is trapped. Slide # @.", n)) {
        assert_slid(before, now, n[1], n[2]);
    } else if (says(text, "Leave #, and take # one further @.", n)) {
        assert_still(before, aim, n[0]);
        assert_slid(before, now, n[1], n[2]);
    } else if (says(text, "Slide # @.", n)) {
        assert_slid(before, now, n[0], n[1]);
    } else if (says(text, "Take the blank ", n)) {
        check_turning(&after->rules, aim);
        assert_true(position_equal(&after->rules, now, &after->goal));
    } else if (says(text, "Bring piece # to ", n)) {
        assert_non_null(strstr(text, solitaire_square_name(cell_of(now, n[0])).text));
    } else {
        fail_msg("no check for '%s'", text);
    }
    assert_int_equal(now->cells[aim->target], aim->piece);
}

/* Plays aim after aim to the goal. After each of the first `slips` the player moves at random. */
static void follow_aims(Puzzle puzzle, Random *random, unsigned slips)
{
    const Rules *rules = &puzzle.rules;
    Aim aim;
    for (unsigned aims = 0; aim_find(&puzzle, NULL, &aim) && aim.stage < aim.outline.count;
         aims++) {
        const Puzzle before = puzzle;
        assert_true(aims < slips + 5U * rules->cell_count);
        assert_true(aim.aimed[cell_of(&puzzle.start, aim.piece)]);
        for (size_t i = 0; i < aim.move_count; i++) {
            assert_true(move_is_legal(rules, &puzzle.start, aim.moves[i]));
            assert_false(aim.finished[aim.moves[i].from]);
            position_apply(rules, &puzzle.start, aim.moves[i]);
        }
        check_words(&before, &aim, &puzzle);
        for (uint64_t i = aims < slips ? random_below(random, 6) : 0; i > 0; i--) {
            Move moves[MAX_MOVES];
            const size_t count = rules->type->moves(rules, &puzzle.start, moves);
            position_apply(rules, &puzzle.start, moves[random_below(random, count)]);
        }
    }
    assert_true(position_equal(rules, &puzzle.start, &puzzle.goal));
}

/* Every piece is in one stage, and never moves after it. Returns the plan's length. */
static size_t check_plan(const Puzzle *puzzle, size_t pieces)
{
    Plan plan = {0};
    assert_true(plan_make(puzzle, &plan));
    Position position = puzzle->start;
    bool home[MAX_CELLS] = {false};
    for (size_t index = 0; index < plan.outline.count; index++) {
        const Path moves = plan_stage_moves(&plan, index);
        const Stage *stage = &plan.outline.stages[index];
        for (size_t i = 0; i < moves.length; i++) {
            assert_true(move_is_legal(&puzzle->rules, &position, moves.moves[i]));
            assert_false(home[position.cells[moves.moves[i].from]]);
            position_apply(&puzzle->rules, &position, moves.moves[i]);
        }
        for (size_t i = 0; i < stage->piece_count; i++, pieces--) {
            char number[8];
            snprintf(number, sizeof number, "%d", stage->pieces[i]);
            assert_true(strstr(stage->name, number) || strstr(stage->name, "last three"));
            assert_false(home[stage->pieces[i]]);
            home[stage->pieces[i]] = true;
        }
    }
    assert_int_equal(pieces, 0);
    assert_true(position_equal(&puzzle->rules, &position, &puzzle->goal));
    const size_t length = plan.path.length;
    plan_free(&plan);
    return length;
}

TEST(the_aims_finish_every_shape_and_goal_and_do_what_they_say)
{
    Random random = {14};
    for (unsigned width = MIN_SIDE; width <= MAX_SIDE; width++) {
        for (unsigned height = MIN_SIDE; height <= MAX_SIDE; height++) {
            const Rules rules = sliding_rules(width, height);
            for (GoalKind kind = 0; kind < GOAL_KINDS; kind++) {
                const Puzzle puzzle = shuffled(&random, &rules, kind);
                check_plan(&puzzle, rules.cell_count - 1U);
                follow_aims(puzzle, &random, rules.cell_count);
            }
        }
    }
}

TEST(small_boards_reach_every_awkward_case)
{
    Random random = {15};
    for (unsigned i = 0; i < 1500; i++) {
        const Rules rules = sliding_rules(2 + i % 3, 2 + i / 3 % 3);
        follow_aims(shuffled(&random, &rules, GOAL_RANDOM), &random, i % 5);
    }
}

TEST(hints_taken_one_move_at_a_time_are_the_plan)
{
    Random random = {16};
    for (unsigned i = 0; i < 40; i++) {
        const Rules rules = i % 8 ? sliding_rules(2 + i % 4, 2 + i % 5) : solitaire_rules();
        Puzzle puzzle = shuffled(&random, &rules, GOAL_RANDOM);
        Plan plan = {0};
        assert_true(plan_make(&puzzle, &plan));
        for (size_t move = 0; move < plan.path.length; move++) {
            Aim aim;
            assert_true(aim_find(&puzzle, NULL, &aim));
            assert_true(move_equal(aim.moves[0], plan.path.moves[move]));
            position_apply(&rules, &puzzle.start, aim.moves[0]);
        }
        plan_free(&plan);
    }
}

TEST(a_tile_that_looks_right_is_parked_and_a_trapped_one_is_named)
{
    Aim aim;
    Puzzle puzzle = puzzle_from("1,2,3,8/5,6,7,4/9,10,11,12/13,15,14,X");
    assert_true(aim_find(&puzzle, NULL, &aim));
    assert_string_equal(aim.outline.stages[aim.stage].name, "3 and 4 together");
    assert_string_equal(aim.instruction, "First park 3 where 4 belongs.");
    assert_non_null(strstr(aim.idea, "3 looks right, but it shuts 4 out."));
    assert_true(aim.finished[1] && !aim.finished[2] && !aim.finished[4]);
    puzzle = puzzle_from("1,2,4,3/5,6,7,8/9,10,11,12/13,15,14,X");
    assert_true(aim_find(&puzzle, NULL, &aim));
    assert_string_equal(aim.instruction, "4 is trapped. Slide it down, then 3 left.");
}

TEST(solitaire_pairs_pieces_with_squares_and_names_the_jumps)
{
    Aim aim;
    Puzzle puzzle = puzzle_from("c4,d4,f7,g2:e4,f4,f7,g2");
    assert_true(aim_find(&puzzle, NULL, &aim));
    assert_string_equal(aim.outline.stages[aim.stage].name, "Piece 1 to e4");
    assert_string_equal(aim.idea, "Jump 1 over 2 to e4, then 2 over 1 to f4. Walking to these "
                                  "squares takes 4 moves, and this way 2.");
    puzzle = puzzle_from("a1,a3,a4,a8:h2,h6,h7,h8");
    assert_int_equal(check_plan(&puzzle, SOLITAIRE_PIECES), 27);
    Random random = {17};
    for (unsigned i = 0; i < 40; i++) {
        puzzle = shuffled(&random, &puzzle.rules, GOAL_RANDOM);
        check_plan(&puzzle, SOLITAIRE_PIECES);
        follow_aims(puzzle, &random, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_aims_finish_every_shape_and_goal_and_do_what_they_say),
        cmocka_unit_test(small_boards_reach_every_awkward_case),
        cmocka_unit_test(hints_taken_one_move_at_a_time_are_the_plan),
        cmocka_unit_test(a_tile_that_looks_right_is_parked_and_a_trapped_one_is_named),
        cmocka_unit_test(solitaire_pairs_pieces_with_squares_and_names_the_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
