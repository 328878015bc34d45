/* The unfinished games, the latest first, each with a picture of where it stands. */
#include "app/chooser.h"
#include "app/navigation.h"
#include "screens/menu/menu.h"

#include <stdio.h>

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_COMMANDS | IN_LIST | IN_GAME_LIST;
}

static ListRow row(const void *context, size_t index)
{
    const Attempt *attempt = &((const SavedGames *)context)->games[index].present;
    ListRow row = {0};
    attempt_title(attempt, row.name, sizeof row.name);
    snprintf(row.value.text, sizeof row.value.text, "%u move%s, %.10s", (unsigned)attempt->played,
             plural(attempt->played), text_clock(attempt->elapsed).text);
    return row;
}

/* NULL once the last one has been solved. */
static const SavedGame *chosen_game(Chooser *chooser)
{
    const SavedGames *saved_games = &chooser->pane.app->autosave.saved_games;
    if (chooser->chosen >= saved_games->count)
        chooser->chosen = 0;
    return saved_games->count > 0 ? &saved_games->games[chooser->chosen] : NULL;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    Chooser *chooser = (Chooser *)pane;
    const SavedGames *saved_games = &pane->app->autosave.saved_games;
    const SavedGame *saved = chosen_game(chooser);
    const ListRoom room = list_view_draw(canvas, area,
                                         &(ListView){{"Unfinished, the latest first"},
                                                     1,
                                                     0,
                                                     saved_games->count,
                                                     chooser->chosen,
                                                     row,
                                                     saved_games});
    snprintf(caption->title, sizeof caption->title, "Saved games");
    caption_status(caption, plain(INK_TEXT),
                   saved ? "Each goes on where you left it, with its undo history and its clock."
                         : "No game is unfinished.");
    if (!saved)
        return;
    Puzzle standing = saved->present.puzzle;
    standing.start = saved->position;
    if (saved->present.origin.kind == ORIGIN_DAILY)
        list_cover_draw(canvas, room.picture, &standing.rules);
    else
        list_picture_draw(canvas, room.picture, &standing, NULL);
}

static void act(Pane *pane, KeyAction command)
{
    Chooser *chooser = (Chooser *)pane;
    App *app = pane->app;
    const SavedGame *saved = chosen_game(chooser);
    if (!saved || chooser_move(chooser, app->autosave.saved_games.count, command))
        return;
    chooser->chosen = 0; /* it is the latest now */
    if (app_resume(app, saved->series))
        app_show_game(app);
    else
        app_notify_no_memory(app);
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "Every move is saved as you make it. The last ten games that you began and did not "
           "finish are kept here.";
}

Pane *saved_games_pane_new(App *app)
{
    static const PaneType TYPE = {contexts, draw, act, about, .point = chooser_point};
    return pane_new(app, &TYPE, sizeof(Chooser));
}
