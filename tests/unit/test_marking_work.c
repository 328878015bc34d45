/* How much solving it takes to mark an output, counted in searches that are begun. */
#include "judge/judge.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

static size_t searches;

static Search *counting_search_new(const Puzzle *puzzle, const SearchOptions *options)
{
    searches++;
    return search_new(puzzle, options);
}

/* The linker prefers this copy of the file to the program's. */
/* NOLINTBEGIN(readability-identifier-naming, bugprone-suspicious-include) */
#define search_new counting_search_new
#include "judge/marking.c"
/* NOLINTEND(readability-identifier-naming, bugprone-suspicious-include) */

enum { FAR_CASES = 50 };

/* A case of 7 moves, one of 1 move, and then many that are beyond the limit. */
static size_t searches_to_mark(const char *for_yes, const char *for_no)
{
    AnswerKey key = {.format = judge_format_named(span_of("zoj1505"))};
    const Puzzle seven = puzzle_from("d4,d5,e4,e6:c3,d2,f3,f4");
    const Puzzle one = puzzle_from("d4,d5,e4,e6:c4,d5,e4,e6");
    const Puzzle far = puzzle_from("a8,d5,e6,f7:b6,c7,e2,e4");
    Buffer output = {0};
    Buffer report = {0};
    assert_true(answer_key_add(&key, &seven, 7) && answer_key_add(&key, &one, 1));
    buffer_printf(&output, "%s\n%s\n", for_yes, for_yes);
    for (size_t i = 0; i < FAR_CASES; i++) {
        assert_true(answer_key_add(&key, &far, 10));
        buffer_printf(&output, "%s\n", for_no);
    }
    size_t passed;
    searches = 0;
    assert_int_equal(output_mark(&key, buffer_span(&output), &passed, &report, NULL), HW_OK);
    assert_int_equal(passed, 0);
    assert_non_null(strstr(buffer_text(&report), "The shortest failing case, number 2,"));
    buffer_free(&report);
    buffer_free(&output);
    answer_key_free(&key);
    return searches;
}

TEST(wrong_spacing_is_solved_only_where_it_may_be_the_shortest_failure)
{
    assert_int_equal(searches_to_mark("YES ", "NO "), 2);
    assert_int_equal(searches_to_mark("NO", "YES"), 2 + FAR_CASES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_spacing_is_solved_only_where_it_may_be_the_shortest_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
