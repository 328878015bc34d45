/* The first screen: the program's name, a list of entries, and the map of a real search as its
 * picture. The entries are the rows of the table of actions that have an `in_menu` text. */
#include "screens/menu/menu.h"
#include "app/app.h"
#include "app/navigation.h"
#include "draw/chrome.h"
#include "draw/glyph.h"
#include "draw/side.h"
#include "puzzles/notation.h"
#include "views/map.h"

typedef struct {
    KeyLabel label;
    bool after_gap; /* those before the first gap are the main ones */
} MenuEntry;

typedef struct {
    const MenuEntry *entries;
    size_t count;
    size_t chosen;
    const Search *picture; /* recorded and finished; or NULL */
    MapLayout *layout;
} MenuView;

enum { LIST_WIDTH = 24, NAME_WIDTH = 43, NAME_PIXELS = 10, NAME_SPLIT = 23, ROOM_FOR_PICTURE = 64 };

static const char *const TAGLINE = "Two puzzles, solved from both ends";

static const char NAME[NAME_PIXELS][NAME_WIDTH + 1] = {
    "##............##...###.....................", "##............##..##.......................",
    "#####...####..##.####..##...#..####..##..##", "##..##.....##.##..##...##.#.#.....##.##..##",
    "##..##..#####.##..##...##.#.#..#####.##..##", "##..##.##..##.##..##...######.##..##.##..##",
    "##..##..#####.##..##....#..#...#####..#####", ".........................................##",
    "......................................####.", "...........................................",
};

static void draw_big_name(Canvas *canvas, Rect name, int scale)
{
    const bool coloured = look_has_colour(&canvas->look);
    for (int y = 0; y < NAME_PIXELS; y++)
        for (int x = 0; x < NAME_WIDTH; x++)
            if (NAME[y][x] == '#')
                canvas_pixels(canvas,
                              (Rect){name.x + x * scale, 2 * name.y + y * scale, scale, scale},
                              coloured ? side_ink(x < NAME_SPLIT ? FORWARD : BACKWARD) : INK_TEXT);
}

/* Takes its rows off the top of `area`, leaving at least `kept`. */
static void draw_name(Canvas *canvas, Rect *area, int kept)
{
    const int scale = area->height >= 36 && area->width >= 2 * NAME_WIDTH ? 2 : 1;
    const int rows = scale * NAME_PIXELS / 2;
    if (canvas->look.unicode && area->width >= NAME_WIDTH && area->height >= kept + rows + 2) {
        rect_take_top(area, scale);
        const Rect name = rect_centred(rect_take_top(area, rows), scale * NAME_WIDTH, rows);
        draw_big_name(canvas, name, scale);
    } else if (area->height >= kept + 4) {
        const Rect name = rect_centred(rect_take_top(area, 2), text_width("h a l f w a y"), 0);
        canvas_text(canvas, canvas_text(canvas, name.x, name.y, bold(INK_FORWARD), "h a l f "),
                    name.y, bold(INK_BACKWARD), "w a y");
    } else {
        return;
    }
    const Rect line = rect_centred(rect_take_top(area, 1), text_width(TAGLINE), 1);
    canvas_text(canvas, line.x, line.y, plain(INK_MUTED), TAGLINE);
}

static void draw_entry(Canvas *canvas, Rect row, const MenuView *view, int index, bool main)
{
    const KeyLabel *label = &view->entries[index].label;
    const bool chosen = (size_t)index == view->chosen;
    Style style = main ? bold(INK_TEXT) : plain(INK_TEXT);
    if (chosen)
        style = on_paper(bold(INK_TILE_TEXT), INK_TILE);
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x + 1, row.y, chosen ? GLYPH_POINTER : ' ', style);
    canvas_text(canvas, row.x + 3, row.y, style, label->meaning);
    key_label_draw(canvas, row.x + row.width - 2, row.y, label, chosen ? style : plain(INK_MUTED));
    canvas_mark(canvas, row, HIT_ITEM, index);
}

static void draw_more(Canvas *canvas, int x, int y, Direction direction, uint32_t key)
{
    canvas_put(canvas, x, y, glyph_arrow(direction), plain(INK_MUTED));
    const int end = canvas_text(canvas, x + 2, y, plain(INK_MUTED), "more");
    canvas_mark(canvas, (Rect){x, y, end - x, 1}, HIT_KEY, (int)key);
}

static void draw_list(Canvas *canvas, Rect area, const MenuView *view)
{
    const int count = (int)view->count;
    const int pitch = area.height >= 2 * count + 3 ? 2 : 1;
    const int gap = area.height > count;
    const int shown = min_int(count, area.height);
    const int first = clamp_int((int)view->chosen - shown / 2, 0, count - shown);
    const int height = (shown - 1) * pitch + 1 + gap;
    Rect list = rect_centred(area, LIST_WIDTH, height - (area.height - height) % 2);
    list.height = height;
    if (first > 0)
        draw_more(canvas, list.x + list.width + 1, list.y, UP, KEYCODE_UP);
    if (first + shown < count)
        draw_more(canvas, list.x + list.width + 1, list.y + height - 1, DOWN, KEYCODE_DOWN);
    bool main = true;
    for (int i = 0; i < count && i < first + shown; i++) {
        main &= !view->entries[i].after_gap;
        rect_take_top(&list, view->entries[i].after_gap ? gap : 0);
        if (i < first)
            continue;
        draw_entry(canvas, rect_take_top(&list, 1), view, i, main);
        rect_take_top(&list, pitch - 1);
    }
}

static void draw_picture(Canvas *canvas, Rect area, const MenuView *view)
{
    Scene scene = scene_make(&search_puzzle(view->picture)->rules, &canvas->look);
    Moment last = trace_moment(search_trace(view->picture), SIZE_MAX);
    map_build(&scene, area, search_trace(view->picture), &last, view->layout, SCALE_DEPTH, 0);
    scene_paint(&scene, canvas);
    scene_free(&scene);
}

static void menu_view_draw(Canvas *canvas, Rect area, const MenuView *view)
{
    draw_name(canvas, &area, (int)view->count);
    if (view->picture && area.width >= ROOM_FOR_PICTURE) {
        const int picture_width = min_int(area.width - LIST_WIDTH - 6, 4 * (area.height - 1));
        area = rect_centred(area, LIST_WIDTH + 6 + picture_width, area.height);
        const Rect picture = rect_take_right(&area, picture_width);
        draw_picture(canvas, (Rect){picture.x, picture.y + 1, picture.width, picture.height - 1},
                     view);
    }
    draw_list(canvas, area, view);
}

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
    return IN_ANY | IN_COMMANDS | IN_MENU | (app->game || saved > 0 ? MENU_HAS_GAME : 0) |
           (saved > continued ? MENU_HAS_SAVED_GAMES : 0);
}

static size_t list_entries(const Pane *pane, Binding entries[MAX_SCREEN_BINDINGS])
{
    size_t count = 0;
    const Keymap keymap = pane_keymap(pane);
    for (size_t i = 0; i < keymap.count; i++)
        if (keymap.rows[i].in_menu)
            entries[count++] = keymap.rows[i];
    return count;
}

static size_t chosen_entry(const MenuPane *menu, const Binding *entries, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (entries[i].keys[0] == menu->chosen_key)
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
    Binding entries[MAX_SCREEN_BINDINGS];
    MenuEntry shown[MAX_SCREEN_BINDINGS];
    const size_t count = list_entries(pane, entries);
    const size_t chosen = chosen_entry(menu, entries, count);
    for (size_t i = 0; i < count; i++)
        shown[i] = (MenuEntry){binding_label(&entries[i], entries[i].word), entries[i].after_gap};
    if (!menu->picture)
        menu->picture = search_for_picture();
    menu_view_draw(canvas, area, &(MenuView){shown, count, chosen, menu->picture, &menu->layout});
    if (chosen < count)
        caption_status(caption, plain(INK_TEXT), "%s", entries[chosen].in_menu);
}

static void deal_and_play(MenuPane *menu, uint32_t key)
{
    App *app = menu->pane.app;
    size_t offer = 0;
    while (game_offer(offer)->key != key)
        offer++;
    app_deal_and_play(app, &(DealSpec){.rules = game_offer(offer)->rules()});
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
    Binding entries[MAX_SCREEN_BINDINGS];
    const size_t count = list_entries(pane, entries);
    const size_t chosen = chosen_entry(menu, entries, count);
    if (chosen >= count)
        return;
    switch (command.action) {
    case ACTION_SELECT:
        menu->chosen_key =
            entries[(chosen + (command.key == KEYCODE_DOWN ? 1 : count - 1)) % count].keys[0];
        break;
    case ACTION_ACCEPT: app_press_key(app, entries[chosen].keys[0]); break;
    case ACTION_CONTINUE: continue_game(app); break;
    case ACTION_PLAY_OFFER: deal_and_play(menu, command.key); break;
    case ACTION_WATCH: app_deal_and_watch(app, &(DealSpec){.rules = default_rules()}); break;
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
    Binding entries[MAX_SCREEN_BINDINGS];
    if (type != EVENT_PRESS || hit.kind != HIT_ITEM ||
        (size_t)hit.value >= list_entries(pane, entries))
        return;
    ((MenuPane *)pane)->chosen_key = entries[hit.value].keys[0];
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
