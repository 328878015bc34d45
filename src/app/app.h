/* The whole interactive program as the event loop sees it: events and time go in, cells and
 * effects come out. Nothing here touches the terminal, a file or the clock. */
#ifndef HALFWAY_APP_APP_H
#define HALFWAY_APP_APP_H

#include "app/event.h"
#include "draw/canvas.h"
#include "game/levels.h"
#include "game/records.h"
#include "lesson/lesson.h"
#include "puzzles/notation.h"
#include "search/search_set.h"
#include "store/saved_games.h"
#include "store/settings.h"
#include "views/search_view.h"

typedef struct {
    Theme theme;
    bool theme_given; /* so that it overrules the settings */
    bool ascii;
    bool no_mouse;
    bool no_animation;
    bool caches_tables; /* EFFECT_CACHE_TABLES will be carried out */
    uint64_t seed;      /* for the puzzles dealt along the way */
} AppOptions;

typedef struct {
    SearchOptions search;
    AlgorithmList algorithm_list; /* several make a race */
    Viewpoint viewpoint;
    Millis timeout; /* for each search; 0 for none */
    bool paused;
} WatchOptions;

typedef enum {
    EFFECT_QUIT,
    EFFECT_COPY,         /* `text` goes to the clipboard */
    EFFECT_REPAINT,      /* the terminal may show something else than was last sent */
    EFFECT_EXPORT,       /* `text` goes into a new file, `name`.svg or a numbered one beside it */
    EFFECT_CACHE_TABLES, /* app_bank has errands */
    EFFECT_SAVE_GAME,    /* `text` is the game of series `number` */
    EFFECT_DROP_GAME,    /* of series `number` */
    EFFECT_SAVE_RECORDS, /* app_records, merged with what is stored */
    EFFECT_SAVE_SETTING, /* `number` is the Setting, among app_settings */
} EffectType;

typedef struct {
    EffectType type;
    Buffer text; /* the taker frees it */
    char name[64];
    uint64_t number;
} Effect;

typedef struct App App;

/* It begins at the menu. */
MUST_USE App *app_new(const AppOptions *options);
void app_free(App *app);

/* Each opens a screen over the present one. `next` is what the key for a new puzzle deals; NULL
 * means the default deal of the same kind. A NULL `moves` means the solution. */
void app_play(App *app, const Puzzle *puzzle, const DealSpec *next);
void app_watch(App *app, const Puzzle *puzzle, const DealSpec *next, const SearchOptions *options,
               bool paused);
void app_show(App *app, const Puzzle *puzzle, const DealSpec *next, const WatchOptions *options);
void app_replay(App *app, const Puzzle *puzzle, const MoveString *moves);

/* A level or a daily puzzle. If a game of it was left unfinished, that one goes on. */
void app_play_from(App *app, const Puzzle *puzzle, const Origin *origin);

/* Takes a list that is not empty, and shows it before the built-in ones. */
void app_show_levels(App *app, LevelList list);

/* Takes what was stored, and from then on asks for every change to be saved. */
void app_restore(App *app, const Settings *settings, Records records, SavedGames saved_games);
const Settings *app_settings(const App *app);
Records *app_records(App *app);

/* The shelf, while the screen shows what is stored and so should see other copies' changes;
 * otherwise NULL. The game may be NULL. */
SavedGames *app_saved_games_on_show(App *app);
const Game *app_game(const App *app);

/* `stamp` is in milliseconds since 1970, and `today` the local date. */
void app_set_date(App *app, uint64_t stamp, Day today);

/* Asks for the clock to be saved too, which otherwise happens only with a move, or now and then. */
void app_save_all(App *app);

/* The app takes the lesson, and opens it at a page from 0. NULL opens the list of lessons. */
void app_teach(App *app, Lesson *lesson, size_t page);

/* What the terminal can do; `colours` is 0 under NO_COLOR. */
void app_set_terminal(App *app, int colours, bool unicode);
void app_resize(App *app, int width, int height);
bool app_wants_mouse(const App *app);

/* Brings clocks and animations up to `now`, which never goes back. Call it first in each turn. */
void app_advance(App *app, Millis now);
void app_handle(App *app, const Event *event);

/* Does a fraction of a millisecond of background work; true if there is more. */
bool app_work(App *app);

/* When the picture next changes by itself, or NEVER. */
Millis app_next_change(const App *app);

/* The canvas stays valid until the next call of any function here. */
const Canvas *app_draw(App *app);

bool app_take_effect(App *app, Effect *effect);
TablePool *app_table_pool(App *app);

/* Tells the user how an effect went. */
void app_report(App *app, bool failed, const char *message);

/* The puzzle last shown, to leave on the terminal; empty if there was none. */
PuzzleText app_parting_text(const App *app);

#endif
