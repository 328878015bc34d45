/* Spans, UTF-8, numbers as text, buffers and errors. */
#include "base/buffer.h"
#include "base/error.h"
#include "support/testing.h"

#include <string.h>

/* The pieces that `next` cuts, each in brackets. */
static void assert_pieces(bool (*next)(Span *, Span *), const char *text, const char *expected)
{
    Buffer pieces = {0};
    Span rest = span_of(text);
    for (Span piece; next(&rest, &piece);)
        buffer_printf(&pieces, "[%.*s]", SPAN_ARGS(piece));
    assert_string_equal(buffer_text(&pieces), expected);
    buffer_free(&pieces);
}

static void assert_visible_as(const char *text, size_t room, const char *expected)
{
    char visible[64];
    text_make_visible(span_of(text), visible, room);
    assert_string_equal(visible, expected);
}

TEST(trimming_and_comparing_respect_the_length)
{
    assert_true(span_is(span_trim(span_of(" \t a b\r\n")), "a b"));
    assert_true(span_is(span_trim(span_of(" \n")), ""));
    assert_true(span_is((Span){NULL, 0}, ""));
    assert_true(span_is((Span){"abc", 2}, "ab"));
    assert_false(span_is((Span){"abc", 2}, "abc"));
    assert_false(span_is(span_of("abc"), "abd"));
}

TEST(lines_end_in_any_of_three_ways)
{
    assert_pieces(span_next_line, "a\nb\r\nc\rd", "[a][b][c][d]");
    assert_pieces(span_next_line, "\n\r\n\ra\n", "[][][][a]");
    assert_pieces(span_next_line, "", "");
}

TEST(words_are_parted_by_any_space)
{
    assert_pieces(span_next_word, "  one\ttwo \r\n three ", "[one][two][three]");
    assert_pieces(span_next_word, " \t", "");
}

TEST(splitting_takes_the_first_separator)
{
    Span before;
    Span after;
    assert_true(span_split(span_of(" key = a = b "), '=', &before, &after));
    assert_true(span_is(before, "key") && span_is(after, "a = b"));
    assert_true(span_split(span_of("="), '=', &before, &after));
    assert_true(span_is(before, "") && span_is(after, ""));
    assert_false(span_split((Span){"key=", 3}, '=', &before, &after));
}

TEST(numbers_are_digits_up_to_a_maximum)
{
    static const char *const NOT_NUMBERS[] = {
        "", "-1", "+1", " 1", "1 ", "1.0", "0x1", "/", ":", "\xff", "18446744073709551616"};
    uint64_t number;
    for (size_t i = 0; i < COUNT_OF(NOT_NUMBERS); i++)
        assert_false(span_to_number(span_of(NOT_NUMBERS[i]), UINT64_MAX, &number));
    assert_true(span_to_number(span_of("18446744073709551615"), UINT64_MAX, &number));
    assert_int_equal(number, UINT64_MAX);
    assert_true(span_to_number(span_of("0031"), 31, &number));
    assert_int_equal(number, 31);
    assert_false(span_to_number(span_of("32"), 31, &number));
    assert_false(span_to_number(span_of("7"), 5, &number));
}

TEST(every_character_survives_utf8)
{
    char bytes[UTF8_MAX_BYTES];
    assert_int_equal(utf8_encode(0x20AC, bytes), 3);
    assert_memory_equal(bytes, "\xe2\x82\xac", 3);
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        if (character >= 0xD800 && character <= 0xDFFF)
            continue;
        Span rest = {bytes, utf8_encode(character, bytes)};
        assert_int_equal(utf8_next(&rest), character);
        assert_int_equal(rest.length, 0);
    }
}

TEST(broken_utf8_costs_one_byte)
{
    static const char *const BROKEN[] = {
        "\x80",                 /* a tail alone */
        "\xe2\x82",             /* cut short */
        "\xe2(\xac",            /* interrupted */
        "\xc0\xaf",             /* longer than need be */
        "\xed\xa0\x80",         /* a surrogate */
        "\xf4\x90\x80\x80",     /* past the last character */
        "\xf8\x88\x80\x80\x80", /* five bytes */
    };
    for (size_t i = 0; i < COUNT_OF(BROKEN); i++) {
        Span rest = span_of(BROKEN[i]);
        assert_int_equal(utf8_next(&rest), UTF8_INVALID);
        assert_int_equal(rest.length, strlen(BROKEN[i]) - 1);
    }
}

TEST(controls_and_broken_bytes_are_spelled_out)
{
    assert_visible_as("3×3", 64, "3×3");
    assert_visible_as("\x1b[2J\n\x7f", 64, "\\x1b[2J\\x0a\\x7f");
    assert_visible_as("\xc2\x9b", 64, "\\x9b");
    assert_visible_as("a\xffz", 64, "a\\xffz");
    assert_true(character_is_control(0x202E));
}

TEST(a_real_replacement_character_is_kept)
{
    assert_visible_as("\xef\xbf\xbd", 64, "\xef\xbf\xbd");
}

TEST(visible_text_is_cut_between_characters)
{
    assert_visible_as("3×3", 3, "3");
    assert_visible_as("3×3", 4, "3×");
    assert_visible_as("a\x1b", 5, "a");
    assert_visible_as("a", 1, "");
}

TEST(figures_read_as_people_write_them)
{
    assert_string_equal(text_grouped(0).text, "0");
    assert_string_equal(text_grouped(999).text, "999");
    assert_string_equal(text_grouped(63307).text, "63,307");
    assert_string_equal(text_grouped(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(text_bytes(999).text, "999 B");
    assert_string_equal(text_bytes(1400000).text, "1.4 MB");
    assert_string_equal(text_bytes(9960).text, "10 kB");
    assert_string_equal(text_bytes(999600).text, "1.0 MB");
    assert_string_equal(text_bytes(UINT64_MAX).text, "18 EB");
    assert_string_equal(text_clock(42999).text, "0:42");
    assert_string_equal(text_clock(3599000).text, "59:59");
    assert_string_equal(text_clock(3601000).text, "1:00:01");
    assert_string_equal(plural(0), "s");
    assert_string_equal(plural(1), "");
}

TEST(a_buffer_grows_and_stays_terminated)
{
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    buffer_put(&buffer, "3");
    buffer_put_character(&buffer, 0xD7);
    buffer_printf(&buffer, "%d%5000s", 3, "end");
    assert_int_equal(buffer.length, 5004);
    assert_string_equal(buffer_text(&buffer) + 5001, "end");
    buffer_truncate(&buffer, 4);
    buffer_truncate(&buffer, 100);
    assert_string_equal(buffer_text(&buffer), "3×3");
    buffer_free(&buffer);
    assert_true(span_is(buffer_span(&buffer), ""));
}

TEST(a_formatted_text_of_any_length_is_whole)
{
    for (size_t length = 1; length < 600; length++) {
        Buffer buffer = {0};
        buffer_printf(&buffer, "%*s", (int)length, "x");
        assert_int_equal(buffer.length, length);
        assert_string_equal(buffer_text(&buffer) + length - 1, "x");
        buffer_free(&buffer);
    }
}

TEST(a_buffer_remembers_a_failure)
{
    Buffer buffer = {0};
    buffer_put(&buffer, "kept");
    buffer_append(&buffer, (Span){"", SIZE_MAX / 2});
    buffer_put(&buffer, "dropped");
    assert_true(buffer.failed);
    assert_string_equal(buffer_text(&buffer), "kept");
    buffer_free(&buffer);
}

TEST(an_error_may_quote_any_input)
{
    hw_error error;
    assert_int_equal(error_at_line(&error, 7, "'%s' is no tile", "\x1b"), HW_BAD_INPUT);
    assert_int_equal(error.line, 7);
    assert_string_equal(error.message, "'\\x1b' is no tile");
    assert_int_equal(error_set(&error, HW_GAVE_UP, "%1000s", ""), HW_GAVE_UP);
    assert_int_equal(error.status, HW_GAVE_UP);
    assert_int_equal(error.line, 0);
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
    assert_int_equal(error_no_memory(NULL), HW_NO_MEMORY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trimming_and_comparing_respect_the_length),
        cmocka_unit_test(lines_end_in_any_of_three_ways),
        cmocka_unit_test(words_are_parted_by_any_space),
        cmocka_unit_test(splitting_takes_the_first_separator),
        cmocka_unit_test(numbers_are_digits_up_to_a_maximum),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(broken_utf8_costs_one_byte),
        cmocka_unit_test(controls_and_broken_bytes_are_spelled_out),
        cmocka_unit_test(a_real_replacement_character_is_kept),
        cmocka_unit_test(visible_text_is_cut_between_characters),
        cmocka_unit_test(figures_read_as_people_write_them),
        cmocka_unit_test(a_buffer_grows_and_stays_terminated),
        cmocka_unit_test(a_formatted_text_of_any_length_is_whole),
        cmocka_unit_test(a_buffer_remembers_a_failure),
        cmocka_unit_test(an_error_may_quote_any_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
