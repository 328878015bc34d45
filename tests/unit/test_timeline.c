/* Playing, stepping and seeking through a number of steps. */
#include "app/timeline.h"
#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

static const Timeline TEN_STEPS = {.end = 10, .duration = 1000, .playing = true};

static void press(Timeline *timeline, Action action, uint32_t key)
{
    assert_true(timeline_act(timeline, (KeyAction){action, key}));
}

TEST(it_plays_to_the_end_and_then_rests)
{
    Timeline timeline = TEN_STEPS;
    timeline_advance(&timeline, 250);
    assert_int_equal(timeline.step, 2);
    assert_int_equal(timeline_steady_for(&timeline), 50);
    timeline_advance(&timeline, 50);
    assert_int_equal(timeline.step, 3);
    timeline_advance(&timeline, 60000);
    assert_int_equal(timeline.step, 10);
    assert_int_equal(timeline_steady_for(&timeline), NEVER);
}

TEST(a_pause_holds_and_play_at_the_end_starts_over)
{
    Timeline timeline = TEN_STEPS;
    press(&timeline, ACTION_PAUSE, ' ');
    timeline_advance(&timeline, 500);
    assert_int_equal(timeline.step, 0);
    assert_int_equal(timeline_steady_for(&timeline), NEVER);
    press(&timeline, ACTION_JUMP, KEYCODE_END);
    press(&timeline, ACTION_PAUSE, ' ');
    timeline_advance(&timeline, 100);
    assert_int_equal(timeline.step, 1);
}

TEST(stepping_pauses_and_stops_at_the_ends)
{
    Timeline timeline = TEN_STEPS;
    press(&timeline, ACTION_STEP, KEYCODE_LEFT);
    assert_int_equal(timeline.step, 0);
    assert_false(timeline.playing);
    for (int i = 1; i <= 12; i++) {
        press(&timeline, ACTION_STEP, KEYCODE_RIGHT);
        assert_int_equal(timeline.step, min_int(i, 10));
    }
    press(&timeline, ACTION_JUMP, KEYCODE_HOME);
    assert_int_equal(timeline.step, 0);
    assert_false(timeline_act(&timeline, (KeyAction){ACTION_HINT, 'h'}));
}

TEST(speed_doubles_and_halves_within_limits)
{
    Timeline timeline = TEN_STEPS;
    Caption caption = {0};
    press(&timeline, ACTION_SPEED, '+');
    timeline_advance(&timeline, 200);
    assert_int_equal(timeline.step, 4);
    timeline_caption(&timeline, &caption);
    assert_string_equal(caption.aside, "speed ×2");
    for (int i = 0; i < 100; i++)
        press(&timeline, ACTION_SPEED, '-');
    timeline_advance(&timeline, 1600);
    assert_int_equal(timeline.step, 5);
    timeline_seek(&timeline, 5);
    timeline_caption(&timeline, &caption);
    assert_string_equal(caption.aside, "paused ×1/16");
}

TEST(a_press_or_drag_on_the_bar_seeks)
{
    Timeline timeline = TEN_STEPS;
    timeline_point(&timeline, EVENT_PRESS, (Hit){HIT_TIMELINE, TIMELINE_END * 3 / 10});
    assert_int_equal(timeline.step, 3);
    assert_false(timeline.playing);
    timeline_point(&timeline, EVENT_DRAG, (Hit){HIT_TIMELINE, TIMELINE_END});
    timeline_point(&timeline, EVENT_RELEASE, (Hit){HIT_TIMELINE, 0});
    timeline_point(&timeline, EVENT_PRESS, (Hit){HIT_CELL, 0});
    assert_int_equal(timeline.step, 10);
}

TEST(no_steps_are_nothing_to_play)
{
    Timeline timeline = {0};
    press(&timeline, ACTION_PAUSE, ' ');
    press(&timeline, ACTION_STEP, KEYCODE_RIGHT);
    timeline_point(&timeline, EVENT_PRESS, (Hit){HIT_TIMELINE, TIMELINE_END / 2});
    assert_false(timeline.playing);
    assert_int_equal(timeline.step, 0);
}

TEST(each_layer_of_a_search_takes_the_same_time)
{
    const Puzzle puzzle = puzzle_from("7245X6831");
    const SearchOptions options = search_options(true);
    Search *search = finished_search(&puzzle, &options);
    const Trace *trace = search_trace(search);
    assert_int_equal(trace->phase_count, 20);
    Timeline played = {
        .end = trace->step_count, .phases = trace, .duration = 20000, .playing = true};
    Timeline stepped = played;
    timeline_advance(&played, 1);
    for (size_t layer = 0; layer < 20; layer++) {
        timeline_advance(&played, 1000);
        press(&stepped, ACTION_STEP, KEYCODE_RIGHT);
        assert_int_equal(stepped.step, trace_phase_end(trace, layer));
        assert_int_equal(played.step, stepped.step);
        assert_float_equal(timeline_progress(&stepped), (float)(layer + 1) / 20, 1e-6F);
    }
    search_free(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_to_the_end_and_then_rests),
        cmocka_unit_test(a_pause_holds_and_play_at_the_end_starts_over),
        cmocka_unit_test(stepping_pauses_and_stops_at_the_ends),
        cmocka_unit_test(speed_doubles_and_halves_within_limits),
        cmocka_unit_test(a_press_or_drag_on_the_bar_seeks),
        cmocka_unit_test(no_steps_are_nothing_to_play),
        cmocka_unit_test(each_layer_of_a_search_takes_the_same_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
