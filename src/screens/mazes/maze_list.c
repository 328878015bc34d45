#include "screens/mazes/maze_list.h"

#include "app/chooser.h"
#include "app/navigation.h"
#include "base/assets.h"
#include "draw/glyph.h"

#include <stdio.h>
#include <string.h>

static void add_algorithm(AlgorithmList *list, Span name)
{
    for (Algorithm algorithm = 0; algorithm_can_be_watched(algorithm); algorithm++)
        if (span_is(name, algorithm_name(algorithm)) && list->count < MAX_RACERS)
            list->algorithms[list->count++] = algorithm;
}

/* Lines of "key = value", an empty line, and the drawing. */
static bool parse(Span text, ShippedMaze *maze)
{
    *maze =
        (ShippedMaze){.watch = {.search = search_options(true), .timeout = DEFAULT_TIMEOUT_MILLIS}};
    DrawingKey drawn = {.type = puzzle_type_named(span_of("maze"))};
    for (Span line, key, value;
         span_next_line(&text, &line) && span_split(line, '=', &key, &value);) {
        if (span_is(key, "title"))
            text_make_visible(value, maze->title, sizeof maze->title);
        else if (span_is(key, "point"))
            text_make_visible(value, maze->point, sizeof maze->point);
        else if (span_is(key, "kind"))
            drawn.type = puzzle_type_named(value);
        else if (span_is(key, "turns") && span_is(value, turns_name(TURNS_STATE)))
            maze->watch.search.turns = TURNS_STATE;
        else if (span_is(key, "stop") && span_is(value, stop_rule_name(STOP_TOUCH)))
            maze->watch.search.stop = STOP_TOUCH;
        for (Span name; span_is(key, "algorithms") && span_next_word(&value, &name);)
            add_algorithm(&maze->watch.algorithm_list, name);
    }
    return maze->watch.algorithm_list.count > 0 && drawn.type &&
           drawn.type->notation->read_puzzle(text, drawn, &maze->puzzle, NULL) == HW_OK;
}

bool shipped_maze_at(size_t index, ShippedMaze *maze)
{
    static const char FOLDER[] = "mazes/";
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (strncmp(ASSETS[i].path, FOLDER, strlen(FOLDER)) == 0 && index-- == 0)
            return parse(ASSETS[i].text, maze);
    return false;
}

/* The player's own mazes follow the shipped ones, the latest first. */
typedef struct {
    Chooser chooser;
    size_t shipped_count;
} MazeList;

/* NULL for a row that holds none of the player's. */
static const SavedGame *own_maze_at(const MazeList *list, size_t index)
{
    const SavedGames *saved_games = &list->chooser.pane.app->autosave.saved_games;
    const SavedGame *draft;
    for (size_t i = 0, row = list->shipped_count; (draft = saved_games_draft(saved_games, i)); i++)
        if (puzzle_ui(&draft->present.puzzle.rules)->view_editor && row++ == index)
            break;
    return draft;
}

static size_t row_count(const MazeList *list)
{
    size_t count = list->shipped_count;
    while (own_maze_at(list, count))
        count++;
    return count;
}

static bool maze_at(const MazeList *list, size_t index, ShippedMaze *maze)
{
    const SavedGame *own = own_maze_at(list, index);
    if (!own)
        return shipped_maze_at(index, maze);
    *maze = (ShippedMaze){.point = "You drew this one. It is saved as you change it.",
                          .puzzle = own->present.puzzle};
    snprintf(maze->title, sizeof maze->title, "Your maze %zu", index - list->shipped_count + 1);
    return true;
}

static Contexts contexts(const Pane *pane)
{
    const MazeList *list = (const MazeList *)pane;
    return IN(ANY) | IN(COMMANDS) | IN(LIST) | IN(READING_LIST) |
           (own_maze_at(list, list->chooser.chosen) ? IN(DELETABLE) : 0);
}

static ListRow row(const void *context, size_t index)
{
    ShippedMaze maze;
    ListRow row = {0};
    if (maze_at(context, index, &maze))
        snprintf(row.name, sizeof row.name, "%s", maze.title);
    return row;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const MazeList *list = (const MazeList *)pane;
    const size_t chosen = list->chooser.chosen;
    const size_t count = row_count(list);
    const char *heading =
        count > list->shipped_count ? "With a point, and your own" : "Each makes one point";
    ListRoom room =
        list_view_draw(canvas, area, &(ListView){{heading}, 1, 0, count, chosen, row, list});
    snprintf(caption->title, sizeof caption->title, "Mazes");
    caption_status(caption, plain(INK_TEXT),
                   "While you watch one, click on it or press e to draw walls.");
    ShippedMaze maze;
    if (!maze_at(list, chosen, &maze))
        return;
    list_picture_draw(canvas, room.picture, &maze.puzzle, NULL);
    rect_take_top(&room.below, room.below.height > 6);
    if (text_rows(maze.point, room.below.width) <= room.below.height)
        canvas_paragraph(canvas, room.below, plain(INK_TEXT), maze.point);
}

static void act(Pane *pane, KeyAction command)
{
    MazeList *list = (MazeList *)pane;
    ShippedMaze maze;
    if (chooser_move(&list->chooser, row_count(list), command) ||
        !maze_at(list, list->chooser.chosen, &maze))
        return;
    const SavedGame *own = own_maze_at(list, list->chooser.chosen);
    if (own && command.action == ACTION_DELETE)
        chooser_delete(&list->chooser, own->series, "this maze");
    else
        app_watch(pane->app, &maze.puzzle, NULL, own ? NULL : &maze.watch);
    list->chooser.chosen = min_size(list->chooser.chosen, row_count(list) - 1);
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "A maze's state graph is the board itself, so the whole of a search can be seen on it. "
           "Each of these opens with the searches that make its point.";
}

Pane *maze_list_pane_new(App *app)
{
    static const PaneType TYPE = {contexts, draw, act, about, .point = chooser_point};
    MazeList *list = pane_new(app, &TYPE, sizeof *list);
    if (!list)
        return NULL;
    for (ShippedMaze maze; shipped_maze_at(list->shipped_count, &maze);)
        list->shipped_count++;
    return &list->chooser.pane;
}
