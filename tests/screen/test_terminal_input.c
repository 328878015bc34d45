/* Keys, clicks and pastes, as real terminals and slow links deliver them. */
#include "support/driver.h"
#include "support/terminal.h"

#include <signal.h>
#include <string.h>

/* Tile 3 and then tile 6 slide up. */
#define START "12X453786"
#define PLAY "play " START

enum { CELL_OF_BLANK = 2, CELL_OF_THREE = 5, CELL_OF_SIX = 8 };

static Terminal *start_game(TerminalOptions options)
{
    if (!options.arguments)
        options.arguments = PLAY;
    Terminal *terminal = terminal_start_with(options);
    terminal_wait_for(terminal, "Moves 0");
    return terminal;
}

/* Where a cell of the board is drawn on a terminal of this size. */
static Spot locate_cell(int cell, int width, int height)
{
    Driver *driver = driver_start((DriverOptions){.width = width, .height = height});
    driver_play(driver, START);
    const Spot spot = driver_find_hit(driver, HIT_CELL, cell);
    driver_teardown(NULL);
    return spot;
}

static void assert_moves(Terminal *terminal, const char *label)
{
    terminal_sync(terminal);
    terminal_wait_for(terminal, label);
}

static void quick_and_slow_clicks_each_make_one_move(void **state)
{
    (void)state;
    static const TerminalOptions TERMINALS[] = {
        {.environment = "TERM=xterm-256color"},
        {.environment = "TERM=xterm-256color", .x10_mouse = true},
        {.environment = "TERM=tmux-256color"},
        {.environment = "TERM=screen", .x10_mouse = true},
    };
    const Spot three = locate_cell(CELL_OF_THREE, 80, 24);
    const Spot six = locate_cell(CELL_OF_SIX, 80, 24);
    Terminal *terminals[COUNT_OF(TERMINALS)];
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        terminals[i] = start_game(TERMINALS[i]);
        assert_true(terminal_mode_is_on(terminals[i], 1002));
        assert_true(terminal_mode_is_on(terminals[i], 1006));
        terminal_click(terminals[i], three);
        assert_moves(terminals[i], "Moves 1");
        terminal_mouse(terminals[i], REPORT_PRESS, six);
    }
    terminal_linger(terminals[0], 400);
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        terminal_mouse(terminals[i], REPORT_RELEASE, six);
        terminal_wait_for(terminals[i], "Solved");
        assert_moves(terminals[i], "Moves 2");
    }
}

static void burst_of_clicks_keeps_its_order(void **state)
{
    (void)state;
    const Spot three = locate_cell(CELL_OF_THREE, 80, 24);
    const Spot blank = locate_cell(CELL_OF_BLANK, 80, 24);
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_signal(terminal, SIGSTOP);
    terminal_wait_for_stop(terminal);
    for (int i = 0; i < 21; i++)
        terminal_click(terminal, i % 2 == 0 ? three : blank);
    terminal_signal(terminal, SIGCONT);
    assert_moves(terminal, "Moves 21");
}

static void click_beyond_column_223_lands(void **state)
{
    (void)state;
    const Spot three = locate_cell(CELL_OF_THREE, 700, 24);
    assert_true(three.x > 223);
    Terminal *terminal = start_game((TerminalOptions){.width = 700});
    terminal_click(terminal, three);
    terminal_wait_for(terminal, "Moves 1");
}

static void right_click_neither_acts_nor_blocks(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_mouse(terminal, REPORT_RIGHT_PRESS, locate_cell(CELL_OF_THREE, 80, 24));
    terminal_resize(terminal, 81, 24);
    terminal_wait_for(terminal, "Moves 0");
}

static void x10_report_in_column_81_is_not_q(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){.width = 100, .x10_mouse = true});
    terminal_click(terminal, (Spot){80, 1});
    terminal_keys(terminal, "Up");
    terminal_wait_for(terminal, "Moves 1");
}

static void no_mouse_leaves_selection_to_the_terminal(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){.arguments = PLAY " --no-mouse"});
    assert_null(strstr(terminal_output(terminal), "\033[?1002h"));
}

static void arrows_work_in_both_cursor_modes(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_send(terminal, "\033[A\033OA");
    terminal_wait_for(terminal, "Solved");
}

/* The Esc acts, by leaving the game, before the tail is sent. */
static void split_arrow_is_still_an_arrow(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_keys(terminal, "Esc");
    terminal_wait_for_absence(terminal, "Best possible");
    terminal_keys(terminal, "O A");
    terminal_wait_for(terminal, "Best possible");
    terminal_wait_for(terminal, "Moves 1");
}

static void split_function_key_does_nothing(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_keys(terminal, "Esc");
    terminal_wait_for_absence(terminal, "Best possible");
    terminal_send(terminal, "[13~");
    terminal_wait_for(terminal, "Best possible");
    assert_moves(terminal, "Moves 0");
}

static void escdelay_holds_the_escape_back(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){.environment = "ESCDELAY=30000"});
    terminal_keys(terminal, "Esc");
    terminal_linger(terminal, 150);
    assert_true(terminal_shows(terminal, "Best possible"));
    terminal_send(terminal, "[A");
    terminal_wait_for(terminal, "Moves 1");
}

static void escape_never_quits(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_keys(terminal, "Up Esc Esc Esc Esc");
    terminal_wait_for(terminal, "Continue");
    terminal_sync(terminal);
    terminal_click_on(terminal, "Continue");
    terminal_wait_for(terminal, "Moves 1");
}

static void chords_and_reports_are_not_commands(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_send(terminal, "\033q\033[1;3A\033]11;q\a\033[3 q");
    terminal_keys(terminal, "C-s");
    assert_moves(terminal, "Moves 0");
}

static void burst_of_keys_all_count(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_send(terminal, "3333333333333333333333333333333333333333");
    assert_moves(terminal, "Moves 40");

    terminal = start_game((TerminalOptions){.arguments = "play 7245X6831"});
    terminal_send(terminal, "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh");
    terminal_wait_for(terminal, "Solved");
    assert_moves(terminal, "Moves 20");
}

static void paste_is_never_commands(void **state)
{
    (void)state;
    static char text[100000];
    memset(text, 'q', sizeof text - 1);
    Terminal *terminal = start_game((TerminalOptions){0});
    assert_true(terminal_mode_is_on(terminal, 2004));
    terminal_paste(terminal, "q");
    terminal_paste(terminal, text);
    terminal_sync(terminal);

    terminal = start_game((TerminalOptions){.environment = "TERM=vt100"});
    text[1000] = '\0';
    terminal_send(terminal, text);
    terminal_resize(terminal, 81, 24);
    terminal_linger(terminal, 200);
    terminal_resize(terminal, 80, 24);
    terminal_signal(terminal, SIGTERM);
    assert_int_equal(terminal_wait_for_exit(terminal), 128 + SIGTERM);
}

static void large_paste_is_text_on_every_screen(void **state)
{
    (void)state;
    static const char *const SCREENS[] = {"", "watch 7245X6831", "replay 7245X6831", "lesson",
                                          "lesson parity"};
    static char text[200000];
    for (size_t i = 0; i + 1 < sizeof text; i++)
        text[i] = "q\r\033q\n"[i % 5];
    for (size_t i = 0; i < COUNT_OF(SCREENS); i++) {
        Terminal *terminal = terminal_start(SCREENS[i]);
        terminal_paste(terminal, text);
        terminal_sync(terminal);
        terminal_signal(terminal, SIGTERM);
        assert_int_equal(terminal_wait_for_exit(terminal), 128 + SIGTERM);
    }
}

static void pasted_puzzle_opens(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_keys(terminal, "o");
    terminal_paste(terminal, "283164705:123804765");
    terminal_keys(terminal, "Enter");
    terminal_wait_for(terminal, "Best possible 5");
}

static void copy_goes_to_the_clipboard(void **state)
{
    (void)state;
    Terminal *terminal = start_game((TerminalOptions){0});
    terminal_keys(terminal, "y");
    terminal_wait_for_output(terminal, "\033]52;c;MTJYNDUzNzg2OjEyMzQ1Njc4WA==\a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(quick_and_slow_clicks_each_make_one_move),
        SCREEN_TEST(burst_of_clicks_keeps_its_order),
        SCREEN_TEST(click_beyond_column_223_lands),
        SCREEN_TEST(right_click_neither_acts_nor_blocks),
        SCREEN_TEST(x10_report_in_column_81_is_not_q),
        SCREEN_TEST(no_mouse_leaves_selection_to_the_terminal),
        SCREEN_TEST(arrows_work_in_both_cursor_modes),
        SCREEN_TEST(split_arrow_is_still_an_arrow),
        SCREEN_TEST(split_function_key_does_nothing),
        SCREEN_TEST(escdelay_holds_the_escape_back),
        SCREEN_TEST(escape_never_quits),
        SCREEN_TEST(chords_and_reports_are_not_commands),
        SCREEN_TEST(burst_of_keys_all_count),
        SCREEN_TEST(paste_is_never_commands),
        SCREEN_TEST(large_paste_is_text_on_every_screen),
        SCREEN_TEST(pasted_puzzle_opens),
        SCREEN_TEST(copy_goes_to_the_clipboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
