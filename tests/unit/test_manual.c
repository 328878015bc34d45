/* The parts of the manual page that the tables make. */
#include "support/bindings.h"
#include "support/testing.h"
#include "tools/manual/manual.h"

#include <string.h>

TEST(text_stays_text_in_roff)
{
    Buffer out = {0};
    roff_put(span_of(".so --x 'a\\b' 3×3"), &out);
    assert_string_equal(buffer_text(&out), "\\&.so \\-\\-x \\(aqa\\eb\\(aq 3\\[u00D7]3");
    buffer_free(&out);
}

TEST(every_action_is_among_the_keys)
{
    Buffer page = {0};
    page_print_keys(&page);
    size_t count;
    const Binding *all = all_bindings(&count);
    for (size_t i = 0; i < count; i++) {
        Buffer entry = {0};
        buffer_put(&entry, "\\fR\n");
        roff_put(span_of(all[i].help), &entry);
        if (!strstr(buffer_text(&page), buffer_text(&entry)))
            fail_msg("no screen in src/tools/manual/keys.c lists '%s'", all[i].help);
        buffer_free(&entry);
    }
    assert_non_null(strstr(buffer_text(&page), "\\fBLeft Right\\fR\nstep back or forward\n"));
    assert_non_null(strstr(buffer_text(&page), "\\fB1\\-9\\fR\nslide that tile (up to nine"));
    buffer_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text_in_roff),
        cmocka_unit_test(every_action_is_among_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
