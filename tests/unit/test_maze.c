/* Mazes: their notation, every algorithm on them, and dealing. */
#include "deal/deal.h"
#include "puzzles/maze/maze.h"
#include "puzzles/notation.h"
#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

#include <string.h>

static Puzzle random_maze(Random *random, bool diagonals)
{
    Puzzle puzzle = {.rules = maze_rules(diagonals, 2 + (unsigned)random_below(random, 13),
                                         1 + (unsigned)random_below(random, 9))};
    const int count = puzzle.rules.cell_count;
    const int start = (int)random_below(random, (uint64_t)count);
    const int goal = (start + 1 + (int)random_below(random, (uint64_t)count - 1)) % count;
    for (int square = 0; square < count; square++)
        maze_set_wall(&puzzle.rules, square,
                      square != start && square != goal && random_below(random, 10) < 3);
    puzzle.start = maze_position(start);
    puzzle.goal = maze_position(goal);
    return puzzle;
}

/* By relaxing every pair of squares, so that it shares nothing with the rules' moves. */
static unsigned true_length(const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    bool reached[MAX_BOARD_CELLS] = {false};
    reached[maze_square(&puzzle->start)] = true;
    for (unsigned length = 0; length < rules->cell_count; length++) {
        if (reached[maze_square(&puzzle->goal)])
            return length;
        bool next[MAX_BOARD_CELLS] = {false};
        for (int a = 0; a < rules->cell_count; a++) {
            for (int b = 0; reached[a] && b < rules->cell_count; b++) {
                const int rows = a / rules->width - b / rules->width;
                const int columns = a % rules->width - b % rules->width;
                next[b] |= !maze_is_wall(rules, b) &&
                           rows * rows + columns * columns <= 1 + maze_has_diagonals(rules);
            }
        }
        memcpy(reached, next, rules->cell_count);
    }
    return ANY_LENGTH;
}

static void assert_agrees(const Puzzle *puzzle, const SearchOptions *options,
                          const Outcome *one_way)
{
    const Outcome outcome = outcome_of_solving(puzzle, options);
    assert_int_equal(outcome.status, one_way->status);
    if (search_is_optimal(options))
        assert_int_equal(outcome.length, one_way->length);
    if (search_is_canonical(options))
        assert_string_equal(outcome.moves, one_way->moves);
}

TEST(every_algorithm_agrees_with_one_way_search_on_random_mazes)
{
    enum { MAZES = 200 };
    Random random = {13};
    int unsolvable = 0;
    for (int i = 0; i < MAZES; i++) {
        const Puzzle puzzle = random_maze(&random, i % 2);
        const SearchOptions plain = variant_options(ONE_WAY);
        const Outcome one_way = outcome_of_solving(&puzzle, &plain);
        assert_int_equal(one_way.status == HW_OK ? one_way.length : ANY_LENGTH,
                         true_length(&puzzle));
        unsolvable += one_way.status == HW_UNSOLVABLE;
        for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
            for (Turns turns = 0;
                 turns < (algorithm_type(algorithm)->takes_turns ? TURNS_COUNT : 1); turns++) {
                SearchOptions options = options_for(algorithm, turns);
                options.recorded = i % 4 < 2 && algorithm_can_be_watched(algorithm);
                assert_agrees(&puzzle, &options, &one_way);
            }
        }
        const Puzzle read = puzzle_from(puzzle_text(&puzzle).text);
        assert_true(puzzle_equal(&read, &puzzle));
    }
    assert_in_range(unsolvable, 10, MAZES / 2);
}

TEST(moves_come_in_the_order_of_their_names)
{
    const Puzzle puzzle = puzzle_from("maze8:.../.S./..G");
    Path moves = {.moves = (Move[MAX_MOVES]){{0}}};
    moves.length = puzzle.rules.type->moves(&puzzle.rules, &puzzle.start, moves.moves);
    Buffer text = {0};
    path_print(&puzzle.rules, &moves, 0, moves.length, &text);
    assert_string_equal(buffer_text(&text), "d dl dr l r u ul ur");
    buffer_free(&text);
}

/* Without its table of visited squares, it would try each of the millions of ways round. */
TEST(ida_star_visits_a_square_only_a_few_times_a_round)
{
    Puzzle puzzle = {maze_rules(false, 30, 30), maze_position(15 * 30),
                     maze_position(15 * 30 + 29)};
    for (int row = 1; row < 30; row++)
        maze_set_wall(&puzzle.rules, row * 30 + 27, true);
    const SearchOptions options = options_for(ALGORITHM_IDASTAR, TURNS_SMALLER);
    const Outcome outcome = outcome_of_solving(&puzzle, &options);
    assert_int_equal(outcome.length, 29 + 2 * 15);
    assert_in_range(outcome.expanded, 59, 100000);
}

static const char *reading_of(const char *drawing)
{
    static PuzzleText text;
    static hw_error error;
    Puzzle puzzle;
    if (maze_read_drawing(span_of(drawing), (DrawingKey){.type = &MAZE_PUZZLE}, &puzzle, &error) !=
        HW_OK)
        return error.message;
    text = puzzle_text(&puzzle);
    return text.text;
}

TEST(a_drawing_is_read_as_people_save_it)
{
    static const char *const ALIKE[] = {
        "S.#.\n....\n.#.G",
        "s.%.\r\n....\r\n.@.g\r\n",
        "\n\nS.#. \n....\t\n.#.G  \n \n\n",
        "  S.#.\n  ....\n  .#.G\n",
        "S # \n    \n # G\n",
        "S #   \n    \n # G\n  \n",
        "S.#./..../.#.G/",
        "A # \n    \n # B",
        "P % \n    \n % .",
        "# Week 3\n3 4\nS.T.\n....\n.X.E",
        "S  .  █  .\n.  .  .  .\n.  █  .  G",
        "S,,#,\n,,,\n,#,,G",
        "# start = [1, 1]\nS.#.\n....\n.#.G",
        "char maze[3][4] = {{'S','.','#','.'},\n {'.','.','.','.'},\n {'.','#','.','G'}};",
        "maze = ['S.#.',\n        '....',\n        '.#.G']",
        "S\u00a0#\u00a0\n    \n # G\n\nFind the shortest path.\n",
        "maze = [\n    \"S # \",\n    \"    \",\n    \" # G\",\n]",
        "['S.#.', '....', '.#.G']",
        "\"S.#./..../.#.G\"",
        "['S', ' ', '#', ' ']\n[' ', ' ', ' ', ' ']\n[' ', '#', ' ', 'G']",
        "[['S', ' ', '#', ' '], [' ', ' ', ' ', ' '], [' ', '#', ' ', 'G']]",
        "grid = [\n  ['S', '.', '#', '.'],\n  ['.', '.', '.', '.'],\n  ['.', '#', '.', 'G']\n]",
        "[['S', '.', '#', '.'], ['.', '.', '.', '.'], ['.', '#', '.', 'G']]",
    };
    for (size_t i = 0; i < COUNT_OF(ALIKE); i++)
        assert_string_equal(reading_of(ALIKE[i]), "maze:S.@./..../.@.G");
    assert_string_equal(reading_of("12x3\nS...........\n............\n...........G"),
                        "maze:S.........../............/...........G");
    assert_string_equal(reading_of("grid = [['.', '.'],\n['S', '#'],\n['.', 'G']]"),
                        "maze:../S@/.G");
    assert_string_equal(reading_of("###\nA\n#B#"), "maze:@@@/S../@G@");
    assert_string_equal(reading_of("     \n S#G \n"), "maze:...../.S@G.");
}

static void assert_refused(const char *drawing, const char *cause)
{
    if (!strstr(reading_of(drawing), cause))
        fail_msg("'%s' lacks '%s'", reading_of(drawing), cause);
}

TEST(a_bad_maze_is_told_its_fault)
{
    assert_refused("S../../..G", "ragged: row 2 has 2 squares, but row 1 has 3");
    assert_refused("S..\n\n..G", "ragged: row 2 has 0");
    assert_refused("S . .\n. #.#\n. . G", "stand apart in row 3, but not in row 2");
    assert_refused("S #\n  G", "may be floor, or only stand between");
    assert_refused("###\nS  G\n###", "ragged");
    assert_refused("3 3\nS..\n..G", "the size above the maze is not its own");
    assert_refused("S.G\n\nAnother one\nSXG", "ragged");
    assert_refused("...G", "no S");
    assert_refused("S...", "no G");
    assert_refused("SS.G", "S on 2 squares");
    assert_refused("SGGG", "G on 3 squares");
    assert_refused("S./xG", "'x' in row 2, column 1");
    assert_refused(" \n", "empty");
    Buffer wide = {0};
    Buffer high = {0};
    buffer_put(&wide, "SG");
    buffer_put(&high, "S/G");
    for (int size = 3; size <= 200; size++) {
        buffer_put(&wide, ".");
        buffer_put(&high, "/.");
        assert_refused(buffer_text(&wide), size > MAZE_MAX_WIDTH ? "too large" : "maze:SG");
        assert_refused(buffer_text(&high), size > MAZE_MAX_HEIGHT ? "too large" : "maze:S/G");
    }
    buffer_free(&wide);
    buffer_free(&high);
}

TEST(a_dealt_maze_is_solvable_and_as_far_as_asked)
{
    const SearchOptions options = variant_options(ONE_WAY);
    for (unsigned seed = 0; seed < 40; seed++) {
        DealSpec spec = {.rules = maze_rules(seed % 2, MAZE_USUAL_WIDTH, MAZE_USUAL_HEIGHT)};
        Puzzle puzzle;
        assert_int_equal(deal_one(&spec, seed, &puzzle, NULL), HW_OK);
        assert_in_range(outcome_of_solving(&puzzle, &options).length, MAZE_USUAL_WIDTH / 3, 200);
        spec.difficulty = DIFFICULTY_RANGE;
        spec.nearest = spec.farthest = seed + 1;
        assert_int_equal(deal_one(&spec, seed, &puzzle, NULL), HW_OK);
        assert_int_equal(outcome_of_solving(&puzzle, &options).length, seed + 1);
    }
}

TEST(the_library_solves_and_checks_a_maze)
{
    hw_puzzle *puzzle;
    assert_int_equal(hw_puzzle_parse("maze8:S.../.#../#..G", &puzzle, NULL), HW_OK);
    assert_string_equal(hw_puzzle_text(puzzle), "maze8:S.../.@../@..G");
    hw_solution *solution;
    assert_int_equal(hw_solve(puzzle, NULL, &solution, NULL), HW_OK);
    assert_string_equal(hw_solution_text(solution), "r dr dr");
    assert_string_equal(hw_solution_move(solution, 1), "dr");
    hw_verdict verdict;
    assert_int_equal(hw_check(puzzle, "d dr r r", NULL, &verdict, NULL, NULL), HW_OK);
    assert_int_equal(verdict, HW_LONGER);
    hw_solution_free(solution);
    hw_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_agrees_with_one_way_search_on_random_mazes),
        cmocka_unit_test(moves_come_in_the_order_of_their_names),
        cmocka_unit_test(ida_star_visits_a_square_only_a_few_times_a_round),
        cmocka_unit_test(a_drawing_is_read_as_people_save_it),
        cmocka_unit_test(a_bad_maze_is_told_its_fault),
        cmocka_unit_test(the_library_solves_and_checks_a_maze),
        cmocka_unit_test(a_dealt_maze_is_solvable_and_as_far_as_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
