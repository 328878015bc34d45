/* Two-way and one-way search against the answers in tests/data. */
#include "support/solving.h"
#include "support/testing.h"

/* The default search takes every case. Deep searches are slow, so the others take every case that
 * needs at most `cheap_depth` layers a side, and share a sample of the rest. */
static size_t check_known_answers(const char *name, unsigned cheap_depth, size_t stride)
{
    Buffer file = data_file_read(name);
    Span rest = buffer_span(&file);
    size_t count = 0;
    for (KnownAnswer known; known_answer_next(&rest, &known); count++)
        for (int variant = 0; variant < VARIANT_COUNT; variant++) {
            const SearchOptions options = variant_options(variant);
            const unsigned depth = variant == ONE_WAY ? known.length : known.length / 2;
            if (!known.solvable)
                assert_int_equal(outcome_of_solving(&known.puzzle, &options).status, HW_UNSOLVABLE);
            else if (variant == TURNS_SMALLER || depth <= cheap_depth ||
                     count % stride == (size_t)variant)
                assert_solves_with(&known.puzzle, &options, known.moves);
        }
    buffer_free(&file);
    return count;
}

TEST(eight_has_the_known_answers)
{
    assert_int_equal(check_known_answers("eight.tsv", 18, 8), 212);
}

TEST(solitaire_has_the_known_answers)
{
    assert_int_equal(check_known_answers("solitaire.tsv", 4, 52), 208);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_has_the_known_answers),
        cmocka_unit_test(solitaire_has_the_known_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
