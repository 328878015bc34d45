/* An App in this process, with a clock that moves only when told. A failure prints the screen.
 *
 *     Driver *driver = driver_start((DriverOptions){0});
 *     driver_play(driver, "12X453786");
 *     driver_keys(driver, "Up Up");
 *     assert_shows(driver, "Solved");
 */
#ifndef HALFWAY_SUPPORT_DRIVER_H
#define HALFWAY_SUPPORT_DRIVER_H

#include "app/app.h"
#include "app/navigation.h"
#include "support/canvases.h"
#include "support/testing.h"

/* Lists a test that starts drivers. Its teardown frees them. */
#define DRIVER_TEST(test) cmocka_unit_test_teardown(test, driver_teardown)
int driver_teardown(void **state);

/* Zero means the default. */
typedef struct {
    int width, height; /* 80 by 24 */
    LookName look;
    AppOptions app;  /* a theme without a name stands for the default one */
    bool holds_work; /* otherwise background work is finished after every input */
} DriverOptions;

typedef struct Driver {
    App *app;
    Millis now;
    bool holds_work;
    Buffer text;
    struct SearchLog *log; /* NULL, or one that a screen shows; it is freed after the app */
    struct Driver *next;
} Driver;

/* It begins at the menu. */
Driver *driver_start(DriverOptions options);

/* Each opens a screen for a puzzle in notation. NULL `moves` means the solution. */
void driver_play(Driver *driver, const char *puzzle);
void driver_watch(Driver *driver, const char *puzzle);
void driver_replay(Driver *driver, const char *puzzle, const char *moves);

/* Input. */

void driver_send(Driver *driver, Event event);

/* Keys apart by spaces: a character, C-x for Ctrl-X, or Up Down Left Right Home End PageUp
 * PageDown Delete Enter Esc Tab ShiftTab Space Backspace. */
void driver_keys(Driver *driver, const char *names);
void driver_type(Driver *driver, const char *text); /* a key for each character */
void driver_paste(Driver *driver, const char *text);

void driver_mouse(Driver *driver, EventType type, Spot spot);
void driver_click(Driver *driver, Spot spot);
void driver_click_on(Driver *driver, const char *text);
void driver_click_hit(Driver *driver, HitKind kind, int value);
void driver_drag(Driver *driver, Spot from, Spot to);

/* Time and work. */

/* Wakes whenever the app asks to, as the event loop does. */
void driver_pass(Driver *driver, Millis duration);
void driver_finish_work(Driver *driver);

/* Looking. What is returned is valid until the next call. */

const Canvas *driver_canvas(Driver *driver);
const char *driver_text(Driver *driver); /* a line a row, without trailing spaces */
bool driver_shows(Driver *driver, const char *text);

/* These fail the test if there is no such place. See canvas_find_text and canvas_find_hit. */
Spot driver_find(Driver *driver, const char *text);
Spot driver_find_hit(Driver *driver, HitKind kind, int value);

/* The text of the next effect of this type, after dropping those before it; NULL if none. */
const char *driver_take_effect(Driver *driver, EffectType type);

void assert_shows(Driver *driver, const char *text);
void assert_lacks(Driver *driver, const char *text);
void assert_screen_is(Driver *driver, const char *expected);

#endif
