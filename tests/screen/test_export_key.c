/* Saving a picture from the real program. */
#include "store/files.h"
#include "support/terminal.h"

#include <string.h>

static void assert_file_begins(const char *name, const char *text)
{
    FilePath path;
    Buffer content = {0};
    assert_int_equal(file_path_join(terminal_home(), name, &path), 0);
    assert_int_equal(file_read(path.text, 1 << 20, &content), 0);
    assert_int_equal(strncmp(buffer_text(&content), text, strlen(text)), 0);
    buffer_free(&content);
}

static void x_saves_a_new_file_and_says_where(void **state)
{
    (void)state;
    FilePath taken;
    assert_int_equal(file_path_join(terminal_home(), "halfway-map-957.svg", &taken), 0);
    assert_int_equal(file_write(taken.text, span_of("mine"), WRITE_NEW), 0);
    Terminal *terminal = terminal_start("watch 7245X6831");
    terminal_keys(terminal, "End x");
    terminal_wait_for(terminal, "Saved halfway-map-957-2.svg in");
    assert_file_begins("halfway-map-957.svg", "mine");
    assert_file_begins("halfway-map-957-2.svg", "<svg ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCREEN_TEST(x_saves_a_new_file_and_says_where)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
