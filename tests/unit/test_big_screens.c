/* Play and replay on boards of more than ten cells. */
#include "puzzles/sliding/sliding.h"
#include "support/driver.h"
#include "support/puzzles.h"

static const char HARD_TWELVE[] = "3,2,9,5/6,7,11,10/1,X,4,8";

static PuzzleText shuffled(unsigned side)
{
    Random random = {side};
    const Rules rules = sliding_rules(side, side);
    const Puzzle puzzle = random_puzzle(&random, &rules);
    return puzzle_text(&puzzle);
}

TEST(hints_alone_finish_a_game_before_any_work)
{
    static const unsigned SIDES[] = {4, 5, 10};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        Driver *driver = driver_start((DriverOptions){.holds_work = true});
        driver_play(driver, shuffled(SIDES[i]).text);
        driver_keys(driver, "h");
        assert_shows(driver, "on a quick solution: at least");
        for (int round = 0; !driver_shows(driver, "Solved"); round++) {
            assert_true(round < 300);
            driver_type(driver, "hhhhhhhhhhhhhhhhhhhh");
        }
    }
}

/* Returns whether the app asked for the cache, which then has nothing. */
static bool work_without_cache(Driver *driver)
{
    app_work(driver->app);
    if (!driver_take_effect(driver, EFFECT_CACHE_TABLES))
        return false;
    while (table_pool_request(driver->app->pool).kind != CACHE_NONE)
        table_pool_request_done(driver->app->pool, false);
    return true;
}

TEST(tables_are_built_in_the_background_and_esc_stops_that)
{
    Driver *driver = driver_start((DriverOptions){.app.caches_tables = true, .holds_work = true});
    driver_play(driver, HARD_TWELVE);
    int errands = 0;
    for (int i = 0; !driver_shows(driver, "building tables: "); i++) {
        assert_true(i < 10000);
        errands += work_without_cache(driver);
    }
    assert_int_equal(errands, 1);
    assert_shows(driver, "at least");
    driver_keys(driver, "Esc");
    driver_finish_work(driver);
    double share;
    assert_true(table_pool_progress(driver->app->pool, &share));
    assert_lacks(driver, "building tables");

    driver_keys(driver, "Enter");
    for (int i = 0; i < 1000; i++)
        errands += work_without_cache(driver);
    assert_int_equal(errands, 2);
    assert_lacks(driver, "at least");
    driver_keys(driver, "s End");
    assert_shows(driver, "Solved in 40 moves, the best possible");
}

TEST(a_replay_says_when_it_is_not_proved_shortest)
{
    Driver *driver = driver_start((DriverOptions){0});
    driver_replay(driver, shuffled(8).text, NULL);
    assert_shows(driver, "Replay, not proved shortest");
    driver_keys(driver, "End");
    assert_shows(driver, "moves, not proved shortest: it takes at least");
    driver_replay(driver, HARD_TWELVE, NULL);
    driver_keys(driver, "End");
    assert_shows(driver, "Solved in 40 moves, the best possible");
    driver_replay(driver, "2,1,3,4/5,6,7,8/9,10,11,X", NULL);
    assert_shows(driver, "no solution");
}

TEST(space_ends_the_wait_for_the_shortest)
{
    Driver *driver = driver_start((DriverOptions){.holds_work = true});
    driver_replay(driver, shuffled(4).text, NULL);
    app_work(driver->app);
    assert_shows(driver, "Searching: at least");
    driver_keys(driver, "Space");
    assert_shows(driver, "Replay, not proved shortest");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(hints_alone_finish_a_game_before_any_work),
        DRIVER_TEST(tables_are_built_in_the_background_and_esc_stops_that),
        DRIVER_TEST(a_replay_says_when_it_is_not_proved_shortest),
        DRIVER_TEST(space_ends_the_wait_for_the_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
