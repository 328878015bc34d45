/* The farthest Solitaire pairs are dealt from a list. Their number comes from a census, a flood
 * from every position, which takes minutes and so runs only when HALFWAY_CENSUS is set. */
#include "deal/deal.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/flood.h"
#include "support/solving.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { PAIRS_AT_26 = 9168, PAIRS_AT_27 = 88, FAR_PAIRS = PAIRS_AT_26 + PAIRS_AT_27 };

static uint32_t rank_of(const Rules *rules, const Position *position)
{
    KeyWord key;
    rules->type->pack(rules, position, &key);
    return solitaire_rank(key);
}

static int compare_numbers(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

TEST(every_far_pair_is_dealt)
{
    enum { DEALT = 16 * FAR_PAIRS };
    const DealSpec spec = {
        .rules = solitaire_rules(), .difficulty = DIFFICULTY_RANGE, .nearest = 26, .farthest = 99};
    const SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    Dealer *dealer = dealer_new(&spec, 1);
    uint64_t *pairs = test_calloc(DEALT, sizeof *pairs);
    for (size_t i = 0; i < DEALT; i++) {
        Puzzle puzzle;
        assert_int_equal(dealer_take(dealer, &puzzle, NULL), HW_OK);
        pairs[i] = (uint64_t)rank_of(&spec.rules, &puzzle.start) << 32 |
                   rank_of(&spec.rules, &puzzle.goal);
        if (i == 0)
            assert_string_equal(puzzle_text(&puzzle).text, "a1,a2,a5,c1:f8,h5,h7,h8");
        if (i < 4)
            assert_in_range(outcome_of_solving(&puzzle, &options).length, 26, 27);
    }
    qsort(pairs, DEALT, sizeof *pairs, compare_numbers);
    size_t different = 1;
    for (size_t i = 1; i < DEALT; i++)
        different += pairs[i] != pairs[i - 1];
    assert_int_equal(different, FAR_PAIRS);
    test_free(pairs);
    dealer_free(dealer);
}

/* The census runs many floods at once, each in one bit of every position. */
enum { WORDS = 8, FLOODS = 64 * WORDS, MAX_DISTANCE = 32 };

typedef struct {
    uint64_t words[WORDS];
} Reached;

typedef struct {
    uint32_t neighbours[SOLITAIRE_PLACEMENTS][MAX_MOVES]; /* filled up with the position itself */
    Reached reached[2][SOLITAIRE_PLACEMENTS];             /* after an even and an odd distance */
    unsigned weights[FLOODS];                             /* the roots that each flood stands for */
    size_t floods;
    uint64_t pairs[MAX_DISTANCE];
} Census;

static bool spread(Census *census, unsigned distance)
{
    const Reached *before = census->reached[(distance - 1) % 2];
    uint64_t changed = 0;
    for (size_t rank = 0; rank < SOLITAIRE_PLACEMENTS; rank++) {
        Reached now = before[rank];
        for (size_t move = 0; move < MAX_MOVES; move++)
            for (size_t word = 0; word < WORDS; word++)
                now.words[word] |= before[census->neighbours[rank][move]].words[word];
        census->reached[distance % 2][rank] = now;
        for (size_t word = 0; word < WORDS; word++) {
            uint64_t fresh = now.words[word] ^ before[rank].words[word];
            changed |= fresh;
            for (; distance >= 26 && fresh; fresh &= fresh - 1)
                census->pairs[distance] += census->weights[64 * word + lowest_bit(fresh)];
        }
    }
    return changed != 0;
}

static void run_floods(Census *census)
{
    for (unsigned distance = 1; spread(census, distance); distance++)
        assert_true(distance + 1 < MAX_DISTANCE);
    memset(census->reached[0], 0, sizeof census->reached[0]);
    census->floods = 0;
}

/* The number of different images under the board's symmetries, or 0 unless this is the least. */
static unsigned images_if_least(const Rules *rules, Position position)
{
    const uint32_t own = rank_of(rules, &position);
    unsigned same = 0;
    for (int turn = 0; turn < 8; turn++) {
        const Position before = position;
        for (int cell = 0; cell < rules->cell_count; cell++)
            position.cells[cell] = before.cells[turn % 2 ? cell ^ 7 : cell % 8 * 8 + cell / 8];
        if (rank_of(rules, &position) < own)
            return 0;
        same += rank_of(rules, &position) == own;
    }
    return same > 0 ? 8 / same : 0;
}

TEST(a_census_finds_that_many_and_none_farther)
{
    if (!getenv("HALFWAY_CENSUS"))
        skip();
    const Rules rules = solitaire_rules();
    const Position corner = solitaire_position((const uint8_t[]){0, 1, 2, 3});
    PlainFlood all = flood_from(&rules, &corner);
    Census *census = test_calloc(1, sizeof *census);
    for (size_t i = 0; i < all.count; i++) {
        KeyWord children[MAX_MOVES];
        const size_t count = rules.type->expand(&rules, &all.reached[i], children);
        for (size_t move = 0; move < MAX_MOVES; move++)
            census->neighbours[solitaire_rank(all.reached[i])][move] =
                solitaire_rank(move < count ? children[move] : all.reached[i]);
    }
    for (size_t i = 0; i < all.count; i++) {
        const size_t flood = census->floods;
        if ((census->weights[flood] = images_if_least(&rules, flood_position(&all, i))) == 0)
            continue;
        census->reached[0][solitaire_rank(all.reached[i])].words[flood / 64] = (uint64_t)1
                                                                               << flood % 64;
        if (++census->floods == FLOODS)
            run_floods(census);
    }
    run_floods(census);
    assert_int_equal(census->pairs[26], PAIRS_AT_26);
    assert_int_equal(census->pairs[27], PAIRS_AT_27);
    assert_int_equal(census->pairs[28], 0);
    test_free(census);
    plain_flood_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_far_pair_is_dealt),
        cmocka_unit_test(a_census_finds_that_many_and_none_farther),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
