#include "support/driver.h"

#include "log/search_log.h"
#include "screens/router.h"
#include "support/puzzles.h"

#include <string.h>

/* Far more calls than any finite work needs. */
enum { ENDLESS_WORK = 1000000 };

static Driver *drivers;

Driver *driver_start(DriverOptions options)
{
    const Look look = look_named(options.look);
    if (!options.app.theme.name[0])
        assert_int_equal(theme_load("default", &options.app.theme, NULL), HW_OK);
    Driver *driver = memory_alloc(NULL, 1, sizeof *driver);
    assert_non_null(driver);
    *driver = (Driver){app_new(router_make_pane, &options.app), .holds_work = options.holds_work,
                       .next = drivers};
    drivers = driver;
    assert_non_null(driver->app);
    app_set_terminal(driver->app, look.colours, look.unicode);
    app_resize(driver->app, options.width ? options.width : 80,
               options.height ? options.height : 24);
    app_advance(driver->app, driver->now);
    return driver;
}

int driver_teardown(void **state)
{
    (void)state;
    while (drivers) {
        Driver *driver = drivers;
        drivers = driver->next;
        app_free(driver->app);
        search_log_free(driver->log);
        buffer_free(&driver->text);
        memory_free(NULL, driver);
    }
    return 0;
}

void driver_finish_work(Driver *driver)
{
    /* Drawing asks questions, which may make work. */
    app_draw(driver->app);
    for (int calls = 0; app_work(driver->app); calls++)
        if (calls == ENDLESS_WORK)
            canvas_fail(driver_canvas(driver), "the background work does not end");
}

static void settle(Driver *driver)
{
    if (!driver->holds_work)
        driver_finish_work(driver);
}

void driver_pass(Driver *driver, Millis duration)
{
    const Millis end = driver->now + duration;
    while (driver->now < end) {
        const Millis next = app_next_change(driver->app);
        if (next <= driver->now)
            canvas_fail(driver_canvas(driver), "the app asks to be woken without a pause");
        driver->now = next < end ? next : end;
        app_advance(driver->app, driver->now);
        while (!driver->holds_work && app_work(driver->app))
            continue;
    }
}

void driver_play(Driver *driver, const char *puzzle)
{
    const Puzzle parsed = puzzle_from(puzzle);
    app_play(driver->app, &parsed, NULL);
    settle(driver);
}

void driver_watch(Driver *driver, const char *puzzle)
{
    const Puzzle parsed = puzzle_from(puzzle);
    app_watch(driver->app, &parsed, NULL, NULL);
    settle(driver);
}

void driver_replay(Driver *driver, const char *puzzle, const char *moves)
{
    const Puzzle parsed = puzzle_from(puzzle);
    MoveString string = {0};
    if (moves)
        assert_int_not_equal(moves_parse(span_of(moves), &parsed, &string, NULL), HW_BAD_INPUT);
    app_replay(driver->app, &parsed, moves ? &string : NULL);
    path_free(&string.legal);
    settle(driver);
}

void driver_send(Driver *driver, Event event)
{
    app_handle(driver->app, &event);
    settle(driver);
}

static uint32_t key_named(Span name)
{
    static const struct {
        const char *name;
        uint32_t key;
    } KEYS[] = {
        {"Up", KEYCODE_UP},
        {"Down", KEYCODE_DOWN},
        {"Left", KEYCODE_LEFT},
        {"Right", KEYCODE_RIGHT},
        {"Home", KEYCODE_HOME},
        {"End", KEYCODE_END},
        {"PageUp", KEYCODE_PAGE_UP},
        {"PageDown", KEYCODE_PAGE_DOWN},
        {"Delete", KEYCODE_DELETE},
        {"Enter", KEYCODE_ENTER},
        {"Esc", KEYCODE_ESCAPE},
        {"Tab", KEYCODE_TAB},
        {"ShiftTab", KEYCODE_SHIFT_TAB},
        {"Space", ' '},
        {"Backspace", KEYCODE_BACKSPACE},
    };
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (span_is(name, KEYS[i].name))
            return KEYS[i].key;
    if (name.length == 3 && strncmp(name.bytes, "C-", 2) == 0)
        return KEYCODE_CONTROL((uint32_t)name.bytes[2]);
    Span rest = name;
    const uint32_t key = utf8_next(&rest);
    if (rest.length > 0)
        fail_msg("no key is named '%.*s'", SPAN_ARGS(name));
    return key;
}

void driver_keys(Driver *driver, const char *names)
{
    Span rest = span_of(names);
    for (Span name; span_next_word(&rest, &name);)
        driver_send(driver, (Event){.type = EVENT_KEY, .key = key_named(name)});
}

void driver_type(Driver *driver, const char *text)
{
    for (Span rest = span_of(text); rest.length > 0;)
        driver_send(driver, (Event){.type = EVENT_KEY, .key = utf8_next(&rest)});
}

void driver_paste(Driver *driver, const char *text)
{
    driver_send(driver, (Event){.type = EVENT_PASTE, .text = span_of(text)});
}

void driver_mouse(Driver *driver, EventType type, Spot spot)
{
    driver_send(driver, (Event){.type = type, .x = spot.x, .y = spot.y});
}

void driver_click(Driver *driver, Spot spot)
{
    driver_mouse(driver, EVENT_PRESS, spot);
    driver_mouse(driver, EVENT_RELEASE, spot);
}

void driver_click_on(Driver *driver, const char *text)
{
    driver_click(driver, driver_find(driver, text));
}

void driver_click_hit(Driver *driver, HitKind kind, int value)
{
    driver_click(driver, driver_find_hit(driver, kind, value));
}

void driver_drag(Driver *driver, Spot from, Spot to)
{
    driver_mouse(driver, EVENT_PRESS, from);
    driver_mouse(driver, EVENT_DRAG, to);
    driver_mouse(driver, EVENT_RELEASE, to);
}

const Canvas *driver_canvas(Driver *driver)
{
    return app_draw(driver->app);
}

const char *driver_text(Driver *driver)
{
    buffer_truncate(&driver->text, 0);
    canvas_print(driver_canvas(driver), &driver->text);
    return buffer_text(&driver->text);
}

bool driver_shows(Driver *driver, const char *text)
{
    Spot spot;
    return canvas_find_text(driver_canvas(driver), text, &spot);
}

Spot driver_find(Driver *driver, const char *text)
{
    const Canvas *canvas = driver_canvas(driver);
    Spot spot = {0, 0};
    if (!canvas_find_text(canvas, text, &spot))
        canvas_fail(canvas, "the screen lacks '%s'", text);
    return spot;
}

Spot driver_find_hit(Driver *driver, HitKind kind, int value)
{
    const Canvas *canvas = driver_canvas(driver);
    Spot spot = {0, 0};
    if (!canvas_find_hit(canvas, (Hit){kind, value}, &spot))
        canvas_fail(canvas, "no cell has hit %d with value %d", kind, value);
    return spot;
}

const char *driver_take_effect(Driver *driver, EffectType type)
{
    for (Effect effect; app_take_effect(driver->app, &effect);) {
        buffer_free(&driver->text);
        driver->text = effect.text;
        if (effect.type == type)
            return buffer_text(&driver->text);
    }
    return NULL;
}

void assert_shows(Driver *driver, const char *text)
{
    driver_find(driver, text);
}

void assert_lacks(Driver *driver, const char *text)
{
    if (driver_shows(driver, text))
        canvas_fail(driver_canvas(driver), "the screen shows '%s'", text);
}

void assert_screen_is(Driver *driver, const char *expected)
{
    assert_canvas_is(driver_canvas(driver), expected);
}
