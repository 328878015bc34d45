/* The state that all screens share, and what a pane may ask of the application. */
#ifndef HALFWAY_APP_MODEL_H
#define HALFWAY_APP_MODEL_H

#include "app/autosave.h"
#include "app/event_queue.h"
#include "app/pane.h"
#include "base/random.h"
#include "game/game.h"

enum { MAX_SCREENS = 12, MAX_LEVEL_LISTS = 8 };

struct App {
    AppOptions options;
    int terminal_colours;
    bool terminal_unicode;
    int width, height;
    Look look;
    Canvas canvas;
    bool canvas_is_current;
    bool clock_started;
    Millis now;
    Random random;

    Pane *screens[MAX_SCREENS]; /* the menu first */
    size_t screen_count;
    Pane *escaped; /* the screen that Esc just left, in case that was half an arrow key */
    Game *game;    /* it outlives its screen; NULL until one is played */
    PuzzleText parting_text;
    Settings settings;
    Autosave autosave;
    LevelList level_lists[MAX_LEVEL_LISTS]; /* read when first needed: see app_level_lists */
    size_t level_list_count;
    bool has_built_in_levels;
    DealSpec custom_deal; /* as its screen was left */
    Puzzle draft;         /* as the editor last changed it; all zeros before that */

    EventQueue event_queue;
    int grabbed_row; /* of the timeline that the pointer took hold of, or -1 */
    Dealer *dealer;
    TablePool *pool;
    char notice[sizeof((Caption *)NULL)->status];
    Style notice_style;
    Effect *effects;
    size_t effect_count, effect_capacity;
};

Pane *app_top(const App *app);

/* The app takes the pane. NULL stands for one that there was no memory for, and is reported. */
void app_push(App *app, Pane *pane);
void app_pop(App *app);

/* Does what the key does on the screen that is on top. */
void app_press_key(App *app, uint32_t key);

/* Takes the status line until the next key or click. */
void app_notify(App *app, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void app_notify_no_memory(App *app);

/* Whether a screen shows, and not the request for a larger window. */
bool app_has_room(const App *app);

/* The app takes the effect's text. */
void app_request(App *app, Effect effect);
void app_set_theme(App *app, const Theme *theme);

/* It takes effect at once, and is saved. */
void app_change_setting(App *app, Setting setting, unsigned choice);

/* The event being handled needs work that is not done yet. It comes again after some, and later
 * events wait their turn, so none is dropped. If that takes long, `doing` is shown. */
void app_postpone(App *app, const char *doing);

/* False if the event has been postponed, or the user told why there is no such puzzle. */
bool app_deal(App *app, const DealSpec *spec, Puzzle *puzzle);

/* Deals a puzzle, and plays it or watches its search. */
void app_deal_and_play(App *app, const DealSpec *spec);
void app_deal_and_watch(App *app, const DealSpec *spec);

/* Shows the game, closing whatever lies over it. */
void app_show_game(App *app);

/* Makes a saved game the app's game, without showing it. False if memory ran out. */
bool app_resume(App *app, uint64_t series);

/* The saved game of a level or a daily puzzle becomes the app's game; false if there is none. */
bool app_resume_from(App *app, const Puzzle *puzzle, const Origin *origin);

/* Returns how many there are. */
size_t app_level_lists(App *app);

/* The level that an attempt is at, and its list; NULL if it is in none. */
const Level *app_find_level(App *app, const Attempt *attempt, const LevelList **list);

/* The player goes on from `count` moves along a path: in the game, if it stands at the puzzle's
 * start, and otherwise in a new one. */
void app_take_over(App *app, const Puzzle *puzzle, const Path *path, size_t count);

/* Refuses an unsolvable puzzle, with the parity argument. */
hw_status check_playable(const Puzzle *puzzle, hw_error *error);

#endif
