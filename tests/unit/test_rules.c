/* What every table of rules promises, and what is particular to each puzzle. */
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "rules/path.h"
#include "support/cases.h"
#include "support/flood.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef void Property(const Rules *rules, const Position *position);

static const struct {
    unsigned width, height;
} SMALL_SHAPES[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};

/* Four pieces in a 3×5 window, so that jumps, blocked jumps and edges are common. */
static Position crowded_solitaire(Random *random)
{
    const Rules window = sliding_rules(3, 5);
    const Position order = random_position(random, &window);
    const uint64_t corner = random_below(random, 4) * SOLITAIRE_SIDE;
    const uint64_t shift = random_below(random, 6);
    uint8_t cells[SOLITAIRE_PIECES];
    for (size_t i = 0; i < SOLITAIRE_PIECES; i++)
        cells[i] = (uint8_t)(corner + shift + order.cells[i] / 3U * 8 + order.cells[i] % 3U);
    return solitaire_position(cells);
}

static void check_everywhere(Property *property)
{
    Random random = {1};
    for (unsigned width = MIN_SIDE; width <= MAX_SIDE; width++)
        for (unsigned height = MIN_SIDE; height <= MAX_SIDE; height++)
            for (int i = 0; i < 50; i++) {
                const Rules rules = sliding_rules(width, height);
                const Position position = random_position(&random, &rules);
                property(&rules, &position);
            }
    const Rules rules = solitaire_rules();
    for (int i = 0; i < 4000; i++) {
        const Position position =
            i % 2 ? random_position(&random, &rules) : crowded_solitaire(&random);
        property(&rules, &position);
    }
}

static Position after(const Position *position, Move move)
{
    Position moved = *position;
    position_move_piece(&moved, move);
    return moved;
}

static void assert_moves_are(const char *puzzle_notation, const char *expected)
{
    const Puzzle puzzle = puzzle_from(puzzle_notation);
    Move moves[MAX_MOVES];
    const Path all = {.moves = moves,
                      .length = puzzle.rules.type->moves(&puzzle.rules, &puzzle.start, moves)};
    Buffer text = {0};
    path_print(&puzzle.rules, &all, 0, all.length, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(the_blank_stays_on_the_board)
{
    assert_moves_are("1234X5678", "dlru");
    assert_moves_are("X12345678", "dr");
    assert_moves_are("12X345678", "dl");
    assert_moves_are("123X45678", "dru");
    assert_moves_are("12345678X", "lu");
}

TEST(a_piece_steps_or_jumps_exactly_one_other)
{
    assert_moves_are("a1,b1,c1,h8:a1,b1,c1,h8", "a1-a2 b1-b2 b1-d1 c1-c2 c1-d1 h8-g8 h8-h7");
    assert_moves_are("a2,a8,g1,h1:a2,a8,g1,h1",
                     "a2-a1 a2-a3 a2-b2 a8-a7 a8-b8 g1-f1 g1-g2 h1-f1 h1-h2");
    assert_int_equal(solitaire_jumped_cell((Move){0, 2}), 1);
    assert_int_equal(solitaire_jumped_cell((Move){16, 0}), 8);
    assert_int_equal(solitaire_jumped_cell((Move){0, 8}), -1);
}

TEST(pieces_are_identical)
{
    const Puzzle puzzle = puzzle_from("a1,b1,c1,h8:b1,c1,d1,h8");
    Position position = after(&puzzle.start, (Move){1, 3});
    assert_false(position_equal(&puzzle.rules, &position, &puzzle.goal));
    position = after(&position, (Move){0, 1});
    assert_true(position_equal(&puzzle.rules, &position, &puzzle.goal));
    assert_memory_not_equal(&position, &puzzle.goal, sizeof position);
}

static void moves_are_sorted(const Rules *rules, const Position *position)
{
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, position, moves);
    assert_in_range(count, 2, MAX_MOVES);
    for (size_t i = 1; i < count; i++)
        assert_true(strcmp(move_text(rules, moves[i - 1]).text, move_text(rules, moves[i]).text) <
                    0);
}

TEST(canonical_order_is_the_byte_order_of_the_text)
{
    check_everywhere(moves_are_sorted);
}

static void expand_matches_moves(const Rules *rules, const Position *position)
{
    KeyWord key[MAX_KEY_WORDS];
    KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
    Move moves[MAX_MOVES];
    rules->type->pack(rules, position, key);
    const size_t count = rules->type->moves(rules, position, moves);
    assert_int_equal(rules->type->expand(rules, key, children), count);
    for (size_t i = 0; i < count; i++) {
        const Position moved = after(position, moves[i]);
        KeyWord expected[MAX_KEY_WORDS];
        rules->type->pack(rules, &moved, expected);
        assert_true(key_equal(children + i * rules->key_words, expected, rules->key_words));
        assert_true(move_equal(move_between(rules, key, expected), moves[i]));
    }
}

TEST(expanding_a_key_agrees_with_applying_the_moves)
{
    check_everywhere(expand_matches_moves);
}

static void moves_are_reversible(const Rules *rules, const Position *position)
{
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, position, moves);
    for (size_t i = 0; i < count; i++) {
        const Position moved = after(position, moves[i]);
        const Move back = move_reversed(moves[i]);
        assert_true(move_is_legal(rules, &moved, back));
        assert_false(move_is_legal(rules, position, back));
        assert_int_equal(move_direction(rules, back),
                         direction_opposite(move_direction(rules, moves[i])));
    }
}

TEST(every_move_can_be_taken_back)
{
    check_everywhere(moves_are_reversible);
}

static void unpack_undoes_pack(const Rules *rules, const Position *position)
{
    KeyWord key[MAX_KEY_WORDS];
    Position unpacked;
    rules->type->pack(rules, position, key);
    rules->type->unpack(rules, key, &unpacked);
    assert_memory_equal(&unpacked, position, sizeof unpacked);
}

TEST(packing_loses_nothing)
{
    check_everywhere(unpack_undoes_pack);
}

static void bound_is_consistent(const Rules *rules, const Position *position)
{
    Random random = {position->cells[0]};
    const Position goal = random_position(&random, rules);
    assert_int_equal(rules_lower_bound(rules, position, position), 0);
    const int bound = (int)rules_lower_bound(rules, position, &goal);
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, position, moves);
    for (size_t i = 0; i < count; i++) {
        const Position moved = after(position, moves[i]);
        assert_true(abs((int)rules_lower_bound(rules, &moved, &goal) - bound) <= 1);
    }
}

TEST(a_move_changes_the_lower_bound_by_at_most_one)
{
    check_everywhere(bound_is_consistent);
}

static uint32_t rank_of(const Rules *rules, const Position *position)
{
    KeyWord key;
    rules->type->pack(rules, position, &key);
    return rules->type->rank(rules, &key);
}

static void swap_cells(uint8_t *a, uint8_t *b)
{
    const uint8_t swapped = *a;
    *a = *b;
    *b = swapped;
}

static Position first_board(const Rules *rules)
{
    Position board = {{0}};
    for (uint8_t cell = 0; cell < rules->cell_count; cell++)
        board.cells[cell] = cell;
    return board;
}

/* In dictionary order; false after the last. */
static bool next_board(const Rules *rules, Position *board)
{
    uint8_t *const last = board->cells + rules->cell_count - 1;
    uint8_t *tail = last;
    while (tail > board->cells && tail[-1] > tail[0])
        tail--;
    if (tail == board->cells)
        return false;
    uint8_t *larger = last;
    while (*larger < tail[-1])
        larger--;
    swap_cells(tail - 1, larger);
    for (uint8_t *end = last; tail < end; tail++, end--)
        swap_cells(tail, end);
    return true;
}

TEST(a_boards_rank_is_its_place_among_the_permutations)
{
    for (size_t i = 0; i < COUNT_OF(SMALL_SHAPES); i++) {
        const Rules rules = sliding_rules(SMALL_SHAPES[i].width, SMALL_SHAPES[i].height);
        Position board = first_board(&rules);
        uint32_t place = 0;
        do
            assert_int_equal(rank_of(&rules, &board), place++);
        while (next_board(&rules, &board));
        assert_int_equal(place, rules.rank_count);
    }
}

TEST(ranks_end_at_ten_cells)
{
    const Puzzle last = puzzle_from("9,8,7,6,5/4,3,2,1,X");
    assert_int_equal(last.rules.rank_count, 3628800);
    assert_int_equal(rank_of(&last.rules, &last.start), 3628799);
    assert_int_equal(sliding_rules(4, 3).rank_count, 0);
}

TEST(solitaires_ranks_number_all_sets_of_four_squares)
{
    const Rules rules = solitaire_rules();
    KeyWord key = 0xF;
    for (uint32_t place = 0; place + 1 < rules.rank_count; place++) {
        assert_int_equal(rules.type->rank(&rules, &key), place);
        /* The next larger number with as many bits set. */
        const KeyWord carried = key + (key & (0 - key));
        key = carried | (key ^ carried) >> 2 >> lowest_bit(key);
    }
    assert_int_equal(key, (KeyWord)0xF << 60);
    assert_int_equal(rules.type->rank(&rules, &key), rules.rank_count - 1);
}

TEST(parity_tells_exactly_which_boards_a_flood_reaches)
{
    Random random = {2};
    for (size_t i = 0; i < COUNT_OF(SMALL_SHAPES); i++) {
        const Rules rules = sliding_rules(SMALL_SHAPES[i].width, SMALL_SHAPES[i].height);
        Puzzle puzzle = {rules, first_board(&rules), random_position(&random, &rules)};
        PlainFlood flood = flood_from(&rules, &puzzle.goal);
        assert_int_equal(flood.count, rules.rank_count / 2);
        do
            assert_int_equal(puzzle_solvable(&puzzle),
                             plain_flood_distance(&flood, &puzzle.start) != UNREACHED);
        while (next_board(&rules, &puzzle.start));
        plain_flood_free(&flood);
    }
}

static void assert_explained_as(const char *puzzle_notation, const char *expected)
{
    const Puzzle puzzle = puzzle_from(puzzle_notation);
    Buffer text = {0};
    sliding_explain_parity(&puzzle, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(parity_is_explained_with_its_figures)
{
    assert_explained_as("21345678X", "the start has 1 inversion (odd) and the goal 0 (even), "
                                     "and no move changes that parity");
    assert_explained_as("X,1/2,3",
                        "inversions plus the blank's row make 0 + 1 (odd) for the start "
                        "and 0 + 2 (even) for the goal, and no move changes that parity");
}

static void assert_bound_is_admissible(const PlainFlood *flood, size_t stride)
{
    const Rules *rules = &flood->rules;
    const Position goal = flood_position(flood, 0);
    unsigned highest = 0;
    for (size_t i = 0; i < flood->count; i += stride) {
        const Position position = flood_position(flood, i);
        const unsigned bound = rules_lower_bound(rules, &position, &goal);
        assert_true(bound <= plain_flood_distance(flood, &position));
        highest = bound > highest ? bound : highest;
    }
    assert_true(highest >= 10);
}

TEST(floods_have_the_known_layers_and_never_undercut_the_bound)
{
    Buffer file = data_file_read("layers.tsv");
    Span rest = buffer_span(&file);
    size_t roots = 0;
    for (KnownLayers known; known_layers_next(&rest, &known); roots++) {
        PlainFlood flood = flood_from(&known.rules, &known.root);
        uint64_t sizes[UNREACHED + 1] = {0};
        for (size_t rank = 0; rank < known.rules.rank_count; rank++)
            sizes[flood.distances[rank]]++;
        assert_memory_equal(sizes, known.sizes, known.count * sizeof *sizes);
        assert_int_equal(sizes[known.count], 0);
        assert_bound_is_admissible(&flood, 11);
        plain_flood_free(&flood);
    }
    assert_int_equal(roots, 6);
    buffer_free(&file);
}

TEST(a_reversed_path_leads_back)
{
    const Puzzle puzzle = puzzle_from("X12345678");
    const Move moves[] = {{1, 0}, {4, 1}, {5, 4}};
    for (size_t length = 0; length <= COUNT_OF(moves); length++) {
        Path path = {0};
        for (size_t i = 0; i < length; i++)
            assert_true(path_push(&path, moves[i]));
        const Position end = path_position(&puzzle.rules, &path, &puzzle.start, length);
        path_reverse(&path);
        const Position back = path_position(&puzzle.rules, &path, &end, length);
        assert_true(position_equal(&puzzle.rules, &back, &puzzle.start));
        path_free(&path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blank_stays_on_the_board),
        cmocka_unit_test(a_piece_steps_or_jumps_exactly_one_other),
        cmocka_unit_test(pieces_are_identical),
        cmocka_unit_test(canonical_order_is_the_byte_order_of_the_text),
        cmocka_unit_test(expanding_a_key_agrees_with_applying_the_moves),
        cmocka_unit_test(every_move_can_be_taken_back),
        cmocka_unit_test(packing_loses_nothing),
        cmocka_unit_test(a_move_changes_the_lower_bound_by_at_most_one),
        cmocka_unit_test(a_boards_rank_is_its_place_among_the_permutations),
        cmocka_unit_test(ranks_end_at_ten_cells),
        cmocka_unit_test(solitaires_ranks_number_all_sets_of_four_squares),
        cmocka_unit_test(parity_tells_exactly_which_boards_a_flood_reaches),
        cmocka_unit_test(parity_is_explained_with_its_figures),
        cmocka_unit_test(floods_have_the_known_layers_and_never_undercut_the_bound),
        cmocka_unit_test(a_reversed_path_leads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
