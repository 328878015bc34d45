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
    Span kind = span_of("maze");
    for (Span line, key, value;
         span_next_line(&text, &line) && span_split(line, '=', &key, &value);) {
        if (span_is(key, "title"))
            text_make_visible(value, maze->title, sizeof maze->title);
        else if (span_is(key, "point"))
            text_make_visible(value, maze->point, sizeof maze->point);
        else if (span_is(key, "kind"))
            kind = value;
        else if (span_is(key, "turns") && span_is(value, turns_name(TURNS_STATE)))
            maze->watch.search.turns = TURNS_STATE;
        else if (span_is(key, "stop") && span_is(value, stop_rule_name(STOP_TOUCH)))
            maze->watch.search.stop = STOP_TOUCH;
        for (Span name; span_is(key, "algorithms") && span_next_word(&value, &name);)
            add_algorithm(&maze->watch.algorithm_list, name);
    }
    return maze->watch.algorithm_list.count > 0 &&
           puzzle_parse_as(kind, text, &maze->puzzle, NULL) == HW_OK;
}

bool shipped_maze_at(size_t index, ShippedMaze *maze)
{
    static const char FOLDER[] = "mazes/";
    for (size_t i = 0; i < ASSET_COUNT; i++)
        if (strncmp(ASSETS[i].path, FOLDER, strlen(FOLDER)) == 0 && index-- == 0)
            return parse(ASSETS[i].text, maze);
    return false;
}

typedef struct {
    Chooser chooser;
    size_t count;
} MazeList;

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_COMMANDS | IN_LIST | IN_READING_LIST;
}

static ListRow row(const void *context, size_t index)
{
    ShippedMaze maze;
    ListRow row = {0};
    (void)context;
    if (shipped_maze_at(index, &maze))
        snprintf(row.name, sizeof row.name, "%s", maze.title);
    return row;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const MazeList *list = (const MazeList *)pane;
    const size_t chosen = list->chooser.chosen;
    ListRoom room = list_view_draw(
        canvas, area, &(ListView){{"Each makes one point"}, 1, 0, list->count, chosen, row, NULL});
    snprintf(caption->title, sizeof caption->title, "Mazes");
    caption_status(caption, plain(INK_TEXT),
                   "While you watch one, click on it or press e to draw walls.");
    ShippedMaze maze;
    if (!shipped_maze_at(chosen, &maze))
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
    if (!chooser_move(&list->chooser, list->count, command) &&
        shipped_maze_at(list->chooser.chosen, &maze))
        app_watch(pane->app, &maze.puzzle, NULL, &maze.watch);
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
    for (ShippedMaze maze; shipped_maze_at(list->count, &maze);)
        list->count++;
    return &list->chooser.pane;
}
