/* The grid of cells, rectangles, glyphs and wrapping. */
#include "draw/glyph.h"
#include "support/canvases.h"
#include "support/testing.h"

static void assert_rect_is(Rect actual, Rect expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

/* Frees the canvas too. */
static void finish_with(Canvas *canvas, const char *expected)
{
    assert_canvas_is(canvas, expected);
    assert_canvas_is_printable(canvas);
    canvas_free(canvas);
}

TEST(drawing_stops_at_the_edges)
{
    Canvas canvas = canvas_blank(4, 2, LOOK_COLOUR);
    assert_int_equal(canvas_text(&canvas, -2, 0, plain(INK_TEXT), "abcdefgh"), 6);
    canvas_text(&canvas, 0, -1, plain(INK_TEXT), "above");
    canvas_fill(&canvas, (Rect){3, 1, 50, 50}, '#', plain(INK_TEXT));
    assert_null(canvas_cell(&canvas, 4, 0));
    assert_null(canvas_cell(&canvas, 0, -1));
    finish_with(&canvas, "cdef\n"
                         "   #\n");
}

TEST(a_clip_only_narrows_and_holds_for_hits)
{
    Canvas canvas = canvas_blank(6, 1, LOOK_COLOUR);
    assert_rect_is(canvas_clip(&canvas, (Rect){1, 0, 3, 1}), (Rect){0, 0, 6, 1});
    canvas_clip(&canvas, (Rect){2, 0, 9, 9});
    canvas_text(&canvas, 0, 0, plain(INK_TEXT), "abcdef");
    canvas_mark(&canvas, (Rect){0, 0, 6, 1}, HIT_CELL, 7);
    for (int x = 0; x < 6; x++)
        assert_int_equal(canvas_cell(&canvas, x, 0)->hit.value, x == 2 || x == 3 ? 7 : 0);
    finish_with(&canvas, "  cd\n");
}

TEST(a_reset_forgets_everything)
{
    Canvas used = canvas_blank(3, 2, LOOK_COLOUR);
    Canvas fresh = canvas_blank(3, 2, LOOK_COLOUR);
    canvas_fill(&used, used.clip, 'x', bold(INK_BAD));
    canvas_mark(&used, used.clip, HIT_KEY, 'q');
    assert_false(canvases_equal(&used, &fresh));
    canvas_reset(&used, 3, 2, &fresh.look);
    assert_canvases_equal(&used, &fresh);
    canvas_reset(&used, 0, 5, &fresh.look);
    canvas_text(&used, 0, 0, plain(INK_TEXT), "no room");
    finish_with(&used, "");
    canvas_free(&fresh);
}

TEST(a_wide_character_is_whole_or_absent)
{
    Canvas canvas = canvas_blank(5, 3, LOOK_COLOUR);
    for (int y = 0; y < 3; y++)
        canvas_text(&canvas, 0, y, plain(INK_TEXT), "八数码");
    canvas_put(&canvas, 1, 1, 'x', plain(INK_TEXT));
    canvas_text(&canvas, 1, 2, plain(INK_TEXT), "码");
    finish_with(&canvas, "八数\n"
                         " x数\n"
                         " 码\n");
}

TEST(control_characters_never_reach_a_cell)
{
    Canvas canvas = canvas_blank(12, 1, LOOK_COLOUR);
    canvas_text(&canvas, 0, 0, plain(INK_TEXT), "a\033[2J\t\177\302\233b");
    finish_with(&canvas, "a?[2J???b\n");
}

TEST(ascii_has_a_stand_in_for_everything)
{
    Canvas canvas = canvas_blank(12, 1, LOOK_ASCII);
    canvas_text(&canvas, 0, 0, plain(INK_TEXT), "←↑↓→ 3×3 八!");
    finish_with(&canvas, "<^v> 3x3 ?"
                         "?!\n");
    for (uint32_t glyph = ' '; glyph < 0x3000; glyph++)
        if (!character_is_control(glyph))
            assert_in_range(glyph_ascii(glyph), ' ', '~');
}

TEST(boxes_differ_by_weight_in_ascii_too)
{
    static const char *const EXPECTED[] = {
        [LOOK_COLOUR] = "╭─╮┏━┓\n│ │┃ ┃\n╰─╯┗━┛\n",
        [LOOK_ASCII] = "+-+###\n| |# #\n+-+###\n",
    };
    for (LookName look = LOOK_COLOUR; look <= LOOK_ASCII; look++) {
        Canvas canvas = canvas_blank(6, 3, look);
        canvas_box(&canvas, (Rect){0, 0, 3, 3}, false, plain(INK_TEXT));
        canvas_box(&canvas, (Rect){3, 0, 3, 3}, true, plain(INK_TEXT));
        finish_with(&canvas, EXPECTED[look]);
    }
}

TEST(lines_join_where_they_meet)
{
    Canvas canvas = canvas_blank(3, 1, LOOK_COLOUR);
    for (int x = 0; x < 3; x++)
        canvas_join(&canvas, x, 0, 1U << LEFT | 1U << RIGHT, plain(INK_TEXT));
    canvas_join(&canvas, 1, 0, 1U << DOWN, plain(INK_TEXT));
    canvas_join(&canvas, 2, 0, 1U << DOWN | 1U << UP, plain(INK_TEXT));
    finish_with(&canvas, "─┬┼\n");
}

TEST(two_pixels_share_a_cell)
{
    Canvas canvas = canvas_blank(2, 1, LOOK_COLOUR);
    canvas_pixels(&canvas, (Rect){0, -1, 2, 3}, INK_FORWARD);
    canvas_pixel(&canvas, 1, 1, INK_BACKWARD);
    assert_int_equal(canvas_cell(&canvas, 0, 0)->style.paper, INK_FORWARD);
    assert_int_equal(canvas_cell(&canvas, 1, 0)->style.paper, INK_FORWARD);
    assert_int_equal(canvas_cell(&canvas, 1, 0)->style.ink, INK_BACKWARD);
    finish_with(&canvas, " ▄\n");
}

TEST(long_text_is_elided_within_its_width)
{
    static const char *const EXPECTED[] = {
        [LOOK_COLOUR] = "abcde\nabcd…\n\n",
        [LOOK_ASCII] = "abcde\nab...\n\n",
    };
    for (LookName look = LOOK_COLOUR; look <= LOOK_ASCII; look++) {
        Canvas canvas = canvas_blank(9, 3, look);
        assert_int_equal(canvas_elided(&canvas, 0, 0, 5, plain(INK_TEXT), "abcde"), 5);
        assert_int_equal(canvas_elided(&canvas, 0, 1, 5, plain(INK_TEXT), "abcdef"), 5);
        assert_int_equal(canvas_elided(&canvas, 4, 2, -1, plain(INK_TEXT), "abcdef"), 4);
        finish_with(&canvas, EXPECTED[look]);
    }
}

TEST(a_paragraph_counts_the_rows_that_it_had_no_room_for)
{
    Canvas canvas = canvas_blank(9, 3, LOOK_COLOUR);
    assert_int_equal(
        canvas_paragraph(&canvas, (Rect){1, 0, 7, 2}, plain(INK_TEXT), "one two three four five"),
        4);
    finish_with(&canvas, " one two\n"
                         " three\n"
                         "\n");
}

TEST(text_wraps_at_spaces_and_else_anywhere)
{
    static const struct {
        const char *text;
        int width;
        const char *lines;
    } CASES[] = {
        {"", 5, ""},
        {"ab cd", 5, "ab cd|"},
        {"ab cd ef", 5, "ab cd|ef|"},
        {"ab cde", 5, "ab|cde|"},
        {"abcdefg h", 3, "abc|def|g h|"},
        {"a\n\nb", 5, "a||b|"},
        {"→→→ →", 3, "→→→|→|"},
        {"八数码", 5, "八数|码|"},
        {"八数", 1, "八|数|"},
        {"用 A* 搜索八数码", 12, "用 A* 搜索八|数码|"},
        {"八数码。好", 6, "八数|码。好|"},
        {"八八「数」", 6, "八八|「数」|"},
        {"가나 다라마", 8, "가나|다라마|"},
        {"ab", 0, "a|b|"},
    };
    look_named(LOOK_COLOUR);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer lines = {0};
        Span rest = span_of(CASES[i].text);
        int rows = 0;
        for (Span line; span_next_wrapped(&rest, CASES[i].width, &line); rows++)
            buffer_printf(&lines, "%.*s|", SPAN_ARGS(line));
        assert_string_equal(buffer_text(&lines), CASES[i].lines);
        assert_int_equal(text_rows(CASES[i].text, CASES[i].width), rows);
        buffer_free(&lines);
    }
}

TEST(width_counts_columns)
{
    look_named(LOOK_COLOUR);
    assert_int_equal(text_width("5→"), 2);
    assert_int_equal(text_width("八"), 2);
    assert_int_equal(text_width("e\314\201"), 1);
}

TEST(strips_are_cut_off_a_rectangle)
{
    Rect area = {10, 20, 8, 6};
    assert_rect_is(rect_centred(area, 4, 2), (Rect){12, 22, 4, 2});
    assert_rect_is(rect_inset(area, 1, 2), (Rect){11, 22, 6, 2});
    assert_rect_is(rect_take_top(&area, 1), (Rect){10, 20, 8, 1});
    assert_rect_is(rect_take_bottom(&area, 2), (Rect){10, 24, 8, 2});
    assert_rect_is(rect_take_left(&area, 3), (Rect){10, 21, 3, 3});
    assert_rect_is(rect_take_right(&area, 99), (Rect){13, 21, 5, 3});
    assert_int_equal(area.width, 0);
    assert_false(rect_contains(area, 13, 21));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_stops_at_the_edges),
        cmocka_unit_test(a_clip_only_narrows_and_holds_for_hits),
        cmocka_unit_test(a_reset_forgets_everything),
        cmocka_unit_test(a_wide_character_is_whole_or_absent),
        cmocka_unit_test(control_characters_never_reach_a_cell),
        cmocka_unit_test(ascii_has_a_stand_in_for_everything),
        cmocka_unit_test(boxes_differ_by_weight_in_ascii_too),
        cmocka_unit_test(lines_join_where_they_meet),
        cmocka_unit_test(two_pixels_share_a_cell),
        cmocka_unit_test(long_text_is_elided_within_its_width),
        cmocka_unit_test(a_paragraph_counts_the_rows_that_it_had_no_room_for),
        cmocka_unit_test(text_wraps_at_spaces_and_else_anywhere),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(strips_are_cut_off_a_rectangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
