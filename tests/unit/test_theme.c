/* Reading themes, and what they make of a style on each kind of terminal. */
#include "support/canvases.h"
#include "support/testing.h"

#include <string.h>

static Theme theme_with(const char *text)
{
    Theme theme = look_named(LOOK_COLOUR).theme;
    assert_int_equal(theme_parse(span_of(text), &theme, NULL), HW_OK);
    return theme;
}

static void assert_paint_is(Paint paint, int foreground, int background, int attributes)
{
    assert_int_equal(paint.foreground, foreground);
    assert_int_equal(paint.background, background);
    assert_int_equal(paint.attributes, attributes);
}

TEST(a_theme_changes_only_what_it_names)
{
    const Theme before = theme_with("");
    const Theme after = theme_with("# mine\r\n\r\n good = 200 cyan bold underline # why\n"
                                   "solid-dots = yes");
    assert_int_equal(after.entries[INK_GOOD].colour, 200);
    assert_int_equal(after.entries[INK_GOOD].basic_colour, 6);
    assert_int_equal(after.entries[INK_GOOD].attributes, BOLD | UNDERLINE);
    assert_true(after.solid_dots);
    for (Ink ink = INK_PAGE; ink < INK_COUNT; ink++)
        if (ink != INK_GOOD)
            assert_int_equal(after.entries[ink].colour, before.entries[ink].colour);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"\ngood", "expected 'role = colours'"},
        {"\ngod = 1 red", "no role 'god'"},
        {"\ngood = 256 red", "from 0 to 255"},
        {"\ngood = 1 8", "basic one"},
        {"\ngood = 1", "basic one"},
        {"\ngood = 1 red blink", "'blink' is not"},
        {"\ncolourless = maybe", "yes or no"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Theme theme = {0};
        hw_error error;
        assert_int_equal(theme_parse(span_of(CASES[i][0]), &theme, &error), HW_BAD_INPUT);
        assert_int_equal(error.line, 2);
        if (!strstr(error.message, CASES[i][1]))
            fail_msg("'%s' lacks '%s'", error.message, CASES[i][1]);
    }
}

TEST(going_round_the_themes_visits_each_that_a_refusal_lists)
{
    Theme theme;
    hw_error error;
    assert_int_equal(theme_load("plaid", &theme, &error), HW_BAD_INPUT);
    assert_non_null(strstr(error.message, "'plaid'"));
    theme = theme_with("");
    for (const char *comma = error.message; (comma = strchr(comma + 1, ','));) {
        theme = theme_next(&theme);
        assert_string_not_equal(theme.name, "default");
        assert_non_null(strstr(error.message, theme.name));
    }
    theme = theme_next(&theme);
    assert_string_equal(theme.name, "default");
}

TEST(the_two_sides_differ_in_every_theme_with_colour)
{
    Theme theme = theme_with("");
    do {
        for (int colours = 8; colours <= 256 && !theme.colourless; colours *= 32) {
            const Look look = look_make(&theme, colours, true);
            assert_int_not_equal(look_paint(&look, plain(INK_FORWARD)).foreground,
                                 look_paint(&look, plain(INK_BACKWARD)).foreground);
        }
        theme = theme_next(&theme);
    } while (strcmp(theme.name, "default") != 0);
}

TEST(a_terminal_gets_only_colours_that_it_has)
{
    const Theme theme = theme_with("good = 200 cyan bold\ntile = 100 red");
    const Style style = on_paper(plain(INK_GOOD), INK_TILE);
    const Look rich = look_make(&theme, 256, true);
    const Look basic = look_make(&theme, 8, true);
    const Look none = look_make(&theme, 0, true);
    assert_paint_is(look_paint(&rich, style), 200, 100, BOLD);
    assert_paint_is(look_paint(&basic, style), 6, 1, BOLD);
    assert_paint_is(look_paint(&none, style), DEFAULT_COLOUR, DEFAULT_COLOUR, 0);
}

TEST(of_eight_colours_none_is_made_pale_by_bold)
{
    const Theme theme = theme_with("");
    const Look look = look_make(&theme, 8, true);
    assert_paint_is(look_paint(&look, on_paper(bold(INK_HINT_TEXT), INK_HINT)), 0, 3, 0);
    assert_paint_is(look_paint(&look, bold(INK_BACKWARD)), 3, DEFAULT_COLOUR, 0);
    assert_paint_is(look_paint(&look, bold(INK_BAD)), 5, DEFAULT_COLOUR, BOLD);
}

TEST(the_default_theme_keeps_the_terminals_own_colours)
{
    const Look look = look_named(LOOK_COLOUR);
    assert_paint_is(look_paint(&look, plain(INK_TEXT)), DEFAULT_COLOUR, DEFAULT_COLOUR, 0);
    assert_paint_is(look_paint(&look, on_paper(plain(INK_PAGE), INK_TEXT)), DEFAULT_COLOUR,
                    DEFAULT_COLOUR, REVERSE);
}

TEST(without_colour_a_hint_is_reversed)
{
    const Theme theme = theme_with("colourless = yes");
    const Look look = look_make(&theme, 256, true);
    assert_false(look_has_colour(&look));
    assert_true(look_paint(&look, on_paper(plain(INK_HINT_TEXT), INK_HINT)).attributes & REVERSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theme_changes_only_what_it_names),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(going_round_the_themes_visits_each_that_a_refusal_lists),
        cmocka_unit_test(the_two_sides_differ_in_every_theme_with_colour),
        cmocka_unit_test(a_terminal_gets_only_colours_that_it_has),
        cmocka_unit_test(of_eight_colours_none_is_made_pale_by_bold),
        cmocka_unit_test(the_default_theme_keeps_the_terminals_own_colours),
        cmocka_unit_test(without_colour_a_hint_is_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
