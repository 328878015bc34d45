/* The views of a search, through the keys that a user has. */
#include "export/snapshot.h"
#include "puzzles/sliding/sliding.h"
#include "support/cases.h"
#include "support/driver.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <string.h>

#define EIGHT "7245X6831"
#define SHORT_EIGHT "136X52478:1234567X8"
#define SOLITAIRE "d4,d5,e4,e6:c3,d2,f3,f4"

static Driver *watch(const char *text, const ViewType *view, AlgorithmList algorithm_list,
                     DriverOptions setting)
{
    Driver *driver = driver_start(setting);
    const Puzzle puzzle = puzzle_from(text);
    const WatchOptions options = {.search = search_options(true),
                                  .algorithm_list = algorithm_list,
                                  .viewpoint.view = view,
                                  .paused = true};
    app_watch(driver->app, &puzzle, NULL, &options);
    driver_finish_work(driver);
    return driver;
}

static Driver *watch_two_way(const char *text, const ViewType *view)
{
    return watch(text, view, (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1}, (DriverOptions){0});
}

static void assert_steps_reverse(Driver *driver, const char *forward, const char *back)
{
    enum { STEPS = 12 };
    Canvas frames[STEPS];
    size_t count = 0;
    driver_keys(driver, "Home");
    while (count < STEPS) {
        frames[count++] = canvas_copy(driver_canvas(driver));
        driver_keys(driver, forward);
        if (canvases_equal(driver_canvas(driver), &frames[count - 1])) {
            canvas_free(&frames[--count]);
            break;
        }
    }
    assert_true(count > 0);
    while (count-- > 0) {
        driver_keys(driver, back);
        assert_canvases_equal(driver_canvas(driver), &frames[count]);
        canvas_free(&frames[count]);
    }
}

TEST(stepping_back_restores_every_view_of_every_algorithm)
{
    static const char *const PUZZLES[] = {SHORT_EIGHT, "c5,c6,d7,e5:c5,c7,d4,d7"};
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++) {
        const Puzzle puzzle = puzzle_from(PUZZLES[i]);
        for (Algorithm algorithm = 0; algorithm < ALGORITHM_AUTO; algorithm++) {
            for (size_t view = 0; view_at(&puzzle.rules, view); view++) {
                Driver *driver =
                    watch(PUZZLES[i], view_at(&puzzle.rules, view),
                          (AlgorithmList){{algorithm}, .count = 1}, (DriverOptions){0});
                assert_steps_reverse(driver, "Right", "Left");
                assert_steps_reverse(driver, ".", ",");
            }
        }
    }
    assert_steps_reverse(
        watch(EIGHT, &MAP_VIEW,
              (AlgorithmList){{ALGORITHM_TWO_WAY, ALGORITHM_IDASTAR, ALGORITHM_MM}, .count = 3},
              (DriverOptions){0}),
        "Right", "Left");
}

TEST(changing_the_view_keeps_the_moment)
{
    Driver *driver = watch_two_way(SOLITAIRE, &MAP_VIEW);
    driver_keys(driver, "Right Right Right . .");
    Canvas map = canvas_copy(driver_canvas(driver));
    driver_keys(driver, "v v");
    assert_shows(driver, "step 20/1,013");
    driver_keys(driver, "v v v");
    assert_canvases_equal(driver_canvas(driver), &map);
    canvas_free(&map);
}

static void assert_layer_is_shown(Driver *driver, const char *csv, size_t depth, uint64_t size)
{
    char text[64];
    snprintf(text, sizeof text, "\nforward,%zu,%llu,", depth, (unsigned long long)size);
    assert_non_null(strstr(csv, text));
    snprintf(text, sizeof text, " %s", text_grouped(size).text);
    assert_shows(driver, text);
}

/* One-way search from each root, toward a goal so far that it floods all but the last layers. */
TEST(layers_on_the_screen_and_in_the_table_are_the_known_ones)
{
    Buffer file = data_file_read("layers.tsv");
    Span rest = buffer_span(&file);
    for (KnownLayers known; known_layers_next(&rest, &known);) {
        const bool sliding = known.rules.type == &SLIDING_PUZZLE;
        const Puzzle puzzle = {
            known.rules, known.root,
            puzzle_from(sliding ? "21345678X" : "a1,a2,a3,a4:a8,h6,h7,h8").start};
        const SearchOptions options = search_options(true);
        const AlgorithmList one_way = {{ALGORITHM_ONE_WAY}, .count = 1};
        SearchSet searches = {0};
        Playback playback = {0};
        Buffer csv = {0};
        assert_true(search_set_begin(&searches, &puzzle, &options, one_way));
        while (!search_set_step(&searches, SIZE_MAX))
            continue;
        playback_begin(&playback, &searches.traces);
        playback.step = playback_length(&playback);
        csv_write(&playback, &csv);
        const size_t length = search_result(searches.recorded[0])->path.length;
        Driver *driver = watch(puzzle_text(&puzzle).text, &LAYERS_VIEW, one_way,
                               (DriverOptions){.width = 250, .height = 30});
        driver_keys(driver, "End");
        for (size_t depth = 0; depth < (sliding ? known.count : length + 1); depth++)
            assert_layer_is_shown(driver, buffer_text(&csv), depth, known.sizes[depth]);
        buffer_free(&csv);
        playback_free(&playback);
        search_set_free(&searches);
        driver_teardown(NULL);
    }
    buffer_free(&file);
}

TEST(both_sides_layers_stand_with_their_growth)
{
    Driver *driver = watch_two_way(EIGHT, &LAYERS_VIEW);
    driver_keys(driver, "End");
    assert_shows(driver, "Depth    0    1    2    3    4    5    6    7    8    9   10");
    assert_shows(driver, "Forward  1    4    8    8   16   32   60   72  136  200  376");
    assert_shows(driver, "Backward 1    2    4    8   16   20   39   62  116  152  286");
    assert_shows(driver, "×2.0 ×2.0 ×2.0 ×2.0 ×1.2 ×1.9 ×1.6 ×1.9 ×1.3 ×1.9");
    driver_keys(driver, "Left Left");
    assert_shows(driver, "Backward's frontier is smaller (152 to 200), so it goes next.");
    driver_keys(driver, "z");
    assert_shows(driver, "linear scale");
}

/* Worked on paper: forward stores 12X453786's two neighbours, and backward's second move meets. */
TEST(the_queue_matches_work_on_paper)
{
    Driver *driver = watch_two_way("12X453786", &QUEUE_VIEW);
    assert_shows(driver, "▸queue the start and the goal");
    driver_keys(driver, "Right");
    assert_shows(driver, "Step 1: Forward expands 12X453786");
    assert_shows(driver, "Forward queue  2 states");
    assert_shows(driver, "d new   l new");
    assert_shows(driver, "▸ take the smaller frontier");
    driver_keys(driver, "Right");
    assert_shows(driver, "Step 2: Backward expands 12345678X");
    assert_shows(driver, "l new   u MET");
    assert_shows(driver, "▸join the best path's halves");
}

/* With the goal's f at 8+0, the tie with 1+7 goes to the deeper state. */
TEST(a_star_ends_with_the_goal_first_in_its_queue)
{
    Driver *driver = watch(SHORT_EIGHT, &QUEUE_VIEW, (AlgorithmList){{ALGORITHM_ASTAR}, .count = 1},
                           (DriverOptions){0});
    driver_keys(driver, "End");
    assert_shows(driver, "f 8+0   f 1+7   f 1+7   f 8+2   f 8+2   f 7+3   f 5+5");
}

TEST(the_queue_hides_no_successor_without_saying_so)
{
    Driver *driver = watch_two_way(SOLITAIRE, &QUEUE_VIEW);
    driver_keys(driver, "Right");
    assert_shows(driver, "d4-c4 new");
    assert_shows(driver, "e6-f6 new");
    driver = watch(SOLITAIRE, &QUEUE_VIEW, (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1},
                   (DriverOptions){.width = 40, .height = 16});
    driver_keys(driver, "Right");
    assert_shows(driver, "+7 more");
    assert_shows(driver, "c4,d5,e4,e6");
}

TEST(the_tree_ends_with_the_meeting_in_both_halves)
{
    Driver *driver =
        watch(SHORT_EIGHT, &TREE_VIEW, (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1},
              (DriverOptions){.look = LOOK_BARE});
    driver_keys(driver, "End");
    assert_shows(driver, "4 2 . = 4 2 .");
    assert_shows(driver,
                 "start |   d       r       u   |   r       d       r       u       u     goal");
    driver_keys(driver, "Down Down Down Down");
    assert_lacks(driver, "4 2 . = 4 2 .");
}

TEST(heat_is_for_solitaire_alone)
{
    Driver *driver = watch_two_way(SOLITAIRE, &MAP_VIEW);
    driver_keys(driver, "V");
    assert_shows(driver, "search  heat");
    assert_lacks(driver, "░");
    driver_keys(driver, "End");
    assert_shows(driver, "░");
    driver_keys(driver, "N");
    assert_shows(driver, "search  map");
    driver_keys(driver, "V");
    assert_shows(driver, "search  tree");
}

TEST(a_dot_shows_its_states_and_their_paths)
{
    Driver *driver = watch_two_way(EIGHT, &MAP_VIEW);
    driver_keys(driver, "End");
    driver_click(driver, driver_find(driver, "G"));
    assert_shows(driver, "This is the goal itself.");
    driver_keys(driver, "Esc");
    assert_lacks(driver, " here ");
    driver_keys(driver, "i");
    assert_shows(driver, "State 1 of");
    assert_shows(driver, "depth 10");
    driver_keys(driver, "Tab");
    assert_shows(driver, "State 2 of");
    driver_keys(driver, "ShiftTab Left Left Left Left");
    assert_shows(driver, "From the start the blank");
    assert_lacks(driver, "depth 10");
}

TEST(the_judges_way_can_be_watched)
{
    Driver *driver = watch_two_way("a8,d5,e6,f7:b6,c7,e2,e4", &LAYERS_VIEW);
    driver_keys(driver, "T T m End");
    assert_shows(driver, "Two-way, turns by state, at most 8 moves");
    assert_shows(driver, "Forward depth 4");
    assert_shows(driver, "Backward depth 4");
    assert_shows(driver, "NO: the goal is more than 8 moves away.");
    driver_keys(driver, "> > End");
    assert_shows(driver, "= 10.");
}

TEST(a_search_that_gives_up_promises_no_goal_where_there_is_none)
{
    Driver *driver = driver_start((DriverOptions){0});
    const Puzzle puzzle = puzzle_from("1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,X");
    WatchOptions options = {.search = search_options(true),
                            .algorithm_list = {{ALGORITHM_TWO_WAY}, .count = 1}};
    options.search.max_memory = 1 << 20;
    app_watch(driver->app, &puzzle, NULL, &options);
    driver_finish_work(driver);
    driver_keys(driver, "End");
    assert_shows(driver, "Gave up at a limit.");
    assert_shows(driver, "by parity there is no solution.");
}

TEST(ida_star_shows_its_bound_and_what_it_repeats)
{
    Driver *driver = watch_two_way(EIGHT, &MAP_VIEW);
    driver_keys(driver, "a a a Home Right");
    assert_shows(driver, "No goal within 14.");
    assert_shows(driver, "starts again with 16.");
    driver_keys(driver, "End");
    assert_shows(driver, "repeated");
    assert_shows(driver, "cut off");
    driver_keys(driver, "a End");
    assert_shows(driver, "may not be the canonical one");
}

static size_t count_dots(const Canvas *canvas, int left, int right, int bottom)
{
    size_t dots = 0;
    for (int y = 0; y < bottom; y++)
        for (int x = left; x < right; x++)
            for (uint32_t bits = canvas_cell(canvas, x, y)->glyph - 0x2800; bits > 0 && bits < 256;
                 bits >>= 1)
                dots += bits & 1;
    return dots;
}

TEST(in_a_race_area_is_the_number_of_states)
{
    Driver *driver = watch(EIGHT, &MAP_VIEW, (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1},
                           (DriverOptions){.width = 200, .height = 60});
    driver_keys(driver, "r Home Right");
    assert_shows(driver, "Two-way is done after 957 expansions; 1 still searching.");
    driver_keys(driver, "End");
    assert_shows(driver, "44,695     63,307");
    assert_shows(driver, "957      1,619");
    const int legend = driver_find(driver, "Area is").y;
    const size_t one_way = count_dots(driver_canvas(driver), 0, 100, legend);
    const size_t two_way = count_dots(driver_canvas(driver), 100, 200, legend);
    assert_in_range(one_way / two_way, 35, 50); /* 39 to 1, less the dots under the path */
    driver_keys(driver, "3 4 5");
    assert_shows(driver, "A race has two to four algorithms.");
}

TEST(the_projector_keeps_its_counts_and_nothing_is_dim)
{
    DriverOptions setting = {.width = 60, .height = 18};
    assert_int_equal(theme_load("projector", &setting.app.theme, NULL), HW_OK);
    Driver *driver =
        watch(EIGHT, &MAP_VIEW, (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1}, setting);
    driver_keys(driver, "End");
    assert_shows(driver, "913");
    assert_shows(driver, "706");
    assert_shows(driver, "376");
    const Canvas *canvas = driver_canvas(driver);
    assert_int_equal(count_dots(canvas, 0, 60, 18), 0);
    for (int i = 0; i < 60 * 18; i++) {
        const Paint paint = look_paint(&canvas->look, canvas->cells[i].style);
        assert_false(paint.attributes & DIM);
        assert_int_not_equal(paint.background, DEFAULT_COLOUR);
    }
    driver_keys(driver, "t");
    assert_shows(driver, "Theme: default.");
}

TEST(x_exports_the_view_and_step_on_the_screen)
{
    Driver *driver = watch_two_way(SHORT_EIGHT, &QUEUE_VIEW);
    driver_keys(driver, "Right Right Right x");
    const char *svg = driver_take_effect(driver, EFFECT_EXPORT);
    assert_non_null(svg);
    assert_non_null(strstr(svg, ">Step 3: </text>"));
}

TEST(a_search_that_was_stopped_wins_no_race)
{
    Driver *driver = watch("1,2,3/5,4,X", &MAP_VIEW,
                           (AlgorithmList){{ALGORITHM_TWO_WAY, ALGORITHM_IDASTAR}, .count = 2},
                           (DriverOptions){0});
    driver_keys(driver, "End");
    assert_shows(driver, "IDA* was stopped without an answer. Two-way needed");
    assert_shows(driver, "  stopped   ");
    driver_keys(driver, "2 End");
    assert_shows(driver, "One-way was first, with 360 expansions. Two-way needed");
    driver = watch("12345687X", &MAP_VIEW,
                   (AlgorithmList){{ALGORITHM_ONE_WAY, ALGORITHM_IDASTAR}, .count = 2},
                   (DriverOptions){0});
    driver_keys(driver, "Right");
    assert_shows(driver, "IDA* was stopped after 771 expansions; 1 still searching.");
    driver = watch("12345687X", &MAP_VIEW, (AlgorithmList){{ALGORITHM_IDASTAR}, .count = 1},
                   (DriverOptions){0});
    driver_keys(driver, "End");
    assert_shows(driver,
                 "Stopped: by parity there is no solution, but IDA* would never find that out.");
}

TEST(leaving_a_race_returns_to_the_search_as_it_was)
{
    static const char *const VISITS[] = {"r Esc", "r r", "r End a z n Esc"};
    Driver *driver = watch_two_way(SHORT_EIGHT, &QUEUE_VIEW);
    driver_keys(driver, "Right Right Right");
    Canvas search = canvas_copy(driver_canvas(driver));
    for (size_t i = 0; i < COUNT_OF(VISITS); i++) {
        driver_keys(driver, VISITS[i]);
        assert_canvases_equal(driver_canvas(driver), &search);
    }
    canvas_free(&search);
    driver_keys(driver, "r m r");
    assert_shows(driver, "Two-way, at most 8 moves  queue");
    driver_keys(driver, "Esc");
    assert_shows(driver, "How search works");
}

TEST(ida_star_tells_one_bounds_count_from_that_of_all)
{
    Driver *driver = watch(EIGHT, &LAYERS_VIEW, (AlgorithmList){{ALGORITHM_IDASTAR}, .count = 1},
                           (DriverOptions){0});
    driver_keys(driver, "End");
    assert_shows(driver, "Forward depth 20, made 166 with bound 20, 350 in all");
    assert_shows(driver, "IDA* made 350 states in 4 rounds.");
    app_resize(driver->app, 40, 24);
    assert_shows(driver, "depth 20: 166 with bound 20");
}

TEST(both_sides_counts_take_one_form)
{
    static const char *const FORMS[][SIDE_COUNT] = {
        {"Forward depth 10, stored 913", "Backward depth 10, stored 706"},
        {"Forward depth 10: 913", "Backward depth 10: 706"},
        {"S depth 10: 913", "G depth 10: 706"},
    };
    Driver *driver = watch_two_way(EIGHT, &LAYERS_VIEW);
    driver_keys(driver, "End");
    size_t form = 0;
    for (int width = 80; width >= 40; width--) {
        app_resize(driver->app, width, 21);
        form += form + 1 < COUNT_OF(FORMS) && !driver_shows(driver, FORMS[form][FORWARD]);
        assert_shows(driver, FORMS[form][FORWARD]);
        assert_shows(driver, FORMS[form][BACKWARD]);
    }
    assert_int_equal(form, COUNT_OF(FORMS) - 1);
}

TEST(the_table_of_layers_keeps_off_the_axis_and_drops_no_state)
{
    Driver *driver = watch(EIGHT, &LAYERS_VIEW, (AlgorithmList){{ALGORITHM_ONE_WAY}, .count = 1},
                           (DriverOptions){0});
    driver_keys(driver, "End");
    assert_shows(driver,
                 "Depth    0–9   10   11   12    13    14    15    16    17     18     19     20");
    assert_shows(driver,
                 "Forward  537  376  512  964 1,296 2,368 3,084 5,482 6,736 11,132 12,208 18,612");
    assert_true(driver_find(driver, "growth").y < driver_find(driver, "States at each depth").y);
    assert_int_equal(driver_find(driver, "The blank goes").y, driver_find(driver, "depth 0").y + 1);
}

TEST(the_labels_in_a_queue_stay_apart)
{
    Driver *driver = watch_two_way(EIGHT, &QUEUE_VIEW);
    assert_shows(driver, "depth 0");
    driver_keys(driver, "End");
    assert_shows(driver, "d=10    d=10    d=10");
    for (int width = 40; width <= 160; width++) {
        app_resize(driver->app, width, 24);
        assert_true(driver_shows(driver, "d=10 ") || driver_shows(driver, "depth 10 "));
        assert_null(strstr(driver_text(driver), "10d"));
    }
}

TEST(the_queue_grows_with_the_terminal)
{
    for (Algorithm algorithm = ALGORITHM_TWO_WAY; algorithm <= ALGORITHM_ONE_WAY; algorithm++) {
        Driver *driver = watch(SHORT_EIGHT, &QUEUE_VIEW, (AlgorithmList){{algorithm}, .count = 1},
                               (DriverOptions){0});
        driver_keys(driver, "End");
        for (int height = 36; height <= 60; height++) {
            app_resize(driver->app, 160, height);
            assert_true(driver_find(driver, "depth").y - driver_find(driver, "Forward queue").y >
                        6);
            assert_in_range(driver_find(driver, "l seen").y, 3 * height / 5, height);
        }
        app_resize(driver->app, 250, 24);
        assert_in_range(driver_find(driver, "queue the start").x, 40, 250 / 2);
    }
}

TEST(a_long_tree_keeps_its_roots_and_says_what_it_leaves_out)
{
    Driver *driver = watch_two_way(SOLITAIRE, &TREE_VIEW);
    driver_keys(driver, "End");
    const int labels = driver_find(driver, "d3-c3").y;
    assert_int_equal(driver_find(driver, " start ").y, labels);
    assert_int_equal(driver_find(driver, " goal").y, labels);
    assert_shows(driver, "1 depth ");
    assert_shows(driver, "hidden →");
    assert_shows(driver, "← hidden");
    driver_keys(driver, "(");
    assert_shows(driver, "2 depths");
    assert_lacks(driver, "hidden →");
    app_resize(driver->app, 40, 24); /* too narrow for the roots beside the meeting */
    assert_lacks(driver, "hidden");
    assert_shows(driver, " →");
}

TEST(the_projector_draws_heat_in_solid_blocks)
{
    DriverOptions setting = {0};
    assert_int_equal(theme_load("projector", &setting.app.theme, NULL), HW_OK);
    Driver *driver = watch(SOLITAIRE, view_find(NULL, "heat"),
                           (AlgorithmList){{ALGORITHM_TWO_WAY}, .count = 1}, setting);
    driver_keys(driver, "End");
    assert_shows(driver, "S93 S94");
    assert_shows(driver, "1 to 9: more");
    app_resize(driver->app, 120, 36);
    const Spot start = driver_find(driver, "S  "); /* on d4, where Forward is at its fullest */
    const Cell *below = canvas_cell(driver_canvas(driver), start.x, start.y + 1);
    assert_int_equal(below->style.paper, INK_FORWARD);
    assert_shows(driver, "Larger: more");
    assert_lacks(driver, "░");
    assert_lacks(driver, "▒");
    assert_lacks(driver, "▓");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(stepping_back_restores_every_view_of_every_algorithm),
        DRIVER_TEST(changing_the_view_keeps_the_moment),
        DRIVER_TEST(layers_on_the_screen_and_in_the_table_are_the_known_ones),
        DRIVER_TEST(both_sides_layers_stand_with_their_growth),
        DRIVER_TEST(the_queue_matches_work_on_paper),
        DRIVER_TEST(a_star_ends_with_the_goal_first_in_its_queue),
        DRIVER_TEST(the_queue_hides_no_successor_without_saying_so),
        DRIVER_TEST(the_tree_ends_with_the_meeting_in_both_halves),
        DRIVER_TEST(heat_is_for_solitaire_alone),
        DRIVER_TEST(a_dot_shows_its_states_and_their_paths),
        DRIVER_TEST(the_judges_way_can_be_watched),
        DRIVER_TEST(a_search_that_gives_up_promises_no_goal_where_there_is_none),
        DRIVER_TEST(ida_star_shows_its_bound_and_what_it_repeats),
        DRIVER_TEST(in_a_race_area_is_the_number_of_states),
        DRIVER_TEST(the_projector_keeps_its_counts_and_nothing_is_dim),
        DRIVER_TEST(x_exports_the_view_and_step_on_the_screen),
        DRIVER_TEST(a_search_that_was_stopped_wins_no_race),
        DRIVER_TEST(leaving_a_race_returns_to_the_search_as_it_was),
        DRIVER_TEST(ida_star_tells_one_bounds_count_from_that_of_all),
        DRIVER_TEST(both_sides_counts_take_one_form),
        DRIVER_TEST(the_table_of_layers_keeps_off_the_axis_and_drops_no_state),
        DRIVER_TEST(the_labels_in_a_queue_stay_apart),
        DRIVER_TEST(the_queue_grows_with_the_terminal),
        DRIVER_TEST(a_long_tree_keeps_its_roots_and_says_what_it_leaves_out),
        DRIVER_TEST(the_projector_draws_heat_in_solid_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
