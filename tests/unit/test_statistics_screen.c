/* How games get into the statistics, and what the screens announce. */
#include "support/driver.h"

static void win_deal(Driver *driver, Millis time, const char *keys)
{
    Puzzle puzzle;
    assert_int_equal(puzzle_parse(span_of("12X453786"), &puzzle, NULL, NULL), HW_OK);
    app_play(driver->app, &puzzle, &(DealSpec){.rules = puzzle.rules});
    driver_pass(driver, time);
    driver_keys(driver, keys);
}

TEST(each_game_counts_once_and_only_an_unaided_deal_is_a_new_best)
{
    Driver *driver = driver_start((DriverOptions){0});
    const Statistics *statistics = &driver->app->autosave.records.statistics;
    win_deal(driver, 5000, "Up Down Up Up");
    assert_lacks(driver, "New best");
    driver_keys(driver, "u r");
    assert_int_equal(statistics->count, 1);
    assert_int_equal(statistics->games[0].best, 2);
    win_deal(driver, 1000, "h h h h");
    assert_lacks(driver, "New best");
    win_deal(driver, 3270, "Up Up");
    assert_shows(driver, "New best: 0:03.27 (was 0:05.00) and 2 moves (was 4)!");
    driver_keys(driver, "R Up Up");
    assert_lacks(driver, "New best");
    assert_int_equal(statistics->count, 4);
    driver_keys(driver, "Esc S");
    assert_shows(driver, "▸ Own and restarted");
    driver_keys(driver, "Down");
    assert_shows(driver, "Best time         0:03.27    0:01.00");
    assert_shows(driver, "last 2 unaided games");
}

TEST(a_solitaire_without_a_seed_states_its_challenge)
{
    Driver *driver = driver_start((DriverOptions){.app.unseeded = true});
    driver_keys(driver, "s");
    assert_shows(driver, ". Can you do it in ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(each_game_counts_once_and_only_an_unaided_deal_is_a_new_best),
        DRIVER_TEST(a_solitaire_without_a_seed_states_its_challenge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
