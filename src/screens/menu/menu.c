#include "screens/menu/menu.h"

#include "app/app.h"
#include "app/navigation.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "screens/menu/menu_view.h"

typedef struct {
    Pane pane;
    uint32_t chosen_key; /* entries come and go, so an index would drift; 0 for the first */
    Search *picture;     /* run when first drawn */
    MapLayout layout;
} MenuPane;

static Contexts contexts(const Pane *pane)
{
    const App *app = pane->app;
    const size_t saved = app->autosave.saved_games.count;
    /* Continue is enough for a single saved game, unless it leads to a solved one. */
    const size_t continued = !app->game || !game_is_solved(app->game);
    return IN_ANY | IN_COMMANDS | IN_MENU | (app->game || saved > 0 ? IN_MENU_WITH_GAME : 0) |
           (saved > continued ? IN_MENU_WITH_SAVED_GAMES : 0);
}

static size_t list_entries(const Pane *pane, const Binding *entries[MAX_SCREEN_BINDINGS])
{
    size_t count = 0;
    for (size_t i = 0; i < BINDING_COUNT; i++)
        if (BINDINGS[i].in_menu && (BINDINGS[i].contexts & contexts(pane)))
            entries[count++] = &BINDINGS[i];
    return count;
}

static size_t chosen_entry(const MenuPane *menu, const Binding *const *entries, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (entries[i]->keys[0] == menu->chosen_key)
            return i;
    return 0;
}

static Search *search_for_picture(void)
{
    const SearchOptions options = search_options(true);
    Puzzle puzzle;
    if (puzzle_parse(span_of("7245X6831"), &puzzle, NULL, NULL) != HW_OK)
        return NULL;
    Search *search = search_new(&puzzle, &options);
    if (search)
        search_finish(search);
    return search;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    MenuPane *menu = (MenuPane *)pane;
    const Binding *entries[MAX_SCREEN_BINDINGS];
    MenuEntry shown[MAX_SCREEN_BINDINGS];
    const size_t count = list_entries(pane, entries);
    const size_t chosen = chosen_entry(menu, entries, count);
    for (size_t i = 0; i < count; i++)
        shown[i] = (MenuEntry){binding_label(entries[i], entries[i]->word), entries[i]->after_gap};
    if (!menu->picture)
        menu->picture = search_for_picture();
    menu_view_draw(
        canvas, area,
        &(MenuView){shown, count, chosen, menu->picture, &menu->layout, KEYCODE_UP, KEYCODE_DOWN});
    if (chosen < count)
        caption_status(caption, plain(INK_TEXT), "%s", entries[chosen]->in_menu);
}

static void deal_and_play(MenuPane *menu, Rules rules)
{
    App *app = menu->pane.app;
    app_deal_and_play(app, &(DealSpec){.rules = rules});
    if (app_top(app) != &menu->pane)
        menu->chosen_key = 0; /* Continue */
}

static void continue_game(App *app)
{
    if (app->game || app_resume(app, app->autosave.saved_games.games[0].series))
        app_show_game(app);
    else
        app_notify_no_memory(app);
}

static void act(Pane *pane, KeyAction command)
{
    MenuPane *menu = (MenuPane *)pane;
    App *app = pane->app;
    const Rules eight = sliding_rules(3, 3);
    const Binding *entries[MAX_SCREEN_BINDINGS];
    const size_t count = list_entries(pane, entries);
    const size_t chosen = chosen_entry(menu, entries, count);
    if (chosen >= count)
        return;
    switch (command.action) {
    case ACTION_SELECT:
        menu->chosen_key =
            entries[(chosen + (command.key == KEYCODE_DOWN ? 1 : count - 1)) % count]->keys[0];
        break;
    case ACTION_ACCEPT: app_press_key(app, entries[chosen]->keys[0]); break;
    case ACTION_CONTINUE: continue_game(app); break;
    case ACTION_PLAY_EIGHT: deal_and_play(menu, eight); break;
    case ACTION_PLAY_SOLITAIRE: deal_and_play(menu, solitaire_rules()); break;
    case ACTION_PLAY_FIFTEEN: deal_and_play(menu, sliding_rules(4, 4)); break;
    case ACTION_WATCH: app_deal_and_watch(app, &(DealSpec){.rules = eight}); break;
    case ACTION_LESSONS: app_teach(app, NULL, 0); break;
    case ACTION_LEVELS: app_open(app, (Route){.screen = SCREEN_LEVELS}); break;
    case ACTION_DAILY: app_open(app, (Route){.screen = SCREEN_DAILY}); break;
    case ACTION_SAVED_GAMES: app_open(app, (Route){.screen = SCREEN_SAVED_GAMES}); break;
    case ACTION_CUSTOM: app_open(app, (Route){.screen = SCREEN_CUSTOM}); break;
    case ACTION_EDIT: app_open(app, (Route){.screen = SCREEN_EDITOR}); break;
    default: break;
    }
}

static void point(Pane *pane, EventType type, Hit hit)
{
    const Binding *entries[MAX_SCREEN_BINDINGS];
    if (type != EVENT_PRESS || hit.kind != HIT_ITEM ||
        (size_t)hit.value >= list_entries(pane, entries))
        return;
    ((MenuPane *)pane)->chosen_key = entries[hit.value]->keys[0];
    act(pane, (KeyAction){ACTION_ACCEPT, KEYCODE_ENTER});
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "Play a puzzle with arrows or mouse, and take a hint when you are stuck. Or watch the "
           "solver search from the start and from the goal at once: the two frontiers meet "
           "halfway, which costs far less than going all the way from one end.";
}

static hw_status open_puzzle(Pane *pane, const Puzzle *puzzle, hw_error *error)
{
    if (check_playable(puzzle, error) != HW_OK)
        return HW_UNSOLVABLE;
    ((MenuPane *)pane)->chosen_key = 0;
    app_play(pane->app, puzzle, NULL);
    return HW_OK;
}

static void release(Pane *pane)
{
    MenuPane *menu = (MenuPane *)pane;
    search_free(menu->picture);
    map_layout_free(&menu->layout);
}

Pane *menu_pane_new(App *app)
{
    static const PaneType TYPE = {
        contexts, draw, act, about, .point = point, .open = open_puzzle, .release = release};
    return pane_new(app, &TYPE, sizeof(MenuPane));
}
