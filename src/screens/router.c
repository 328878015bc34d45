/* Getting a puzzle, and getting from one screen to another with it. */
#include "app/model.h"
#include "puzzles/sliding/sliding.h"
#include "screens/play/play.h"
#include "screens/replay/replay.h"
#include "screens/watch/watch.h"

bool app_deal(App *app, const DealSpec *spec, Puzzle *puzzle)
{
    if (!app->dealer)
        app->dealer = dealer_new(spec, random_next(&app->random));
    if (!app->dealer) {
        app_notify_no_memory(app);
        return false;
    }
    dealer_share_pool(app->dealer, app->pool);
    if (!dealer_step(app->dealer, WORK_BUDGET)) {
        app_postpone(app, "Dealing");
        return false;
    }
    hw_error error;
    const hw_status status = dealer_take(app->dealer, puzzle, &error);
    dealer_free(app->dealer);
    app->dealer = NULL;
    if (status != HW_OK)
        app_notify(app, bold(INK_BAD), "Cannot deal that: %s.", error.message);
    return status == HW_OK;
}

hw_status check_playable(const Puzzle *puzzle, hw_error *error)
{
    if (puzzle_solvable(puzzle))
        return HW_OK;
    Buffer reason = {0};
    sliding_explain_parity(puzzle, &reason);
    error_set(error, HW_UNSOLVABLE, "there is no solution: %s", buffer_text(&reason));
    buffer_free(&reason);
    return HW_UNSOLVABLE;
}

void app_deal_and_play(App *app, const DealSpec *spec)
{
    Puzzle puzzle;
    if (app_deal(app, spec, &puzzle))
        app_play(app, &puzzle, spec);
}

void app_deal_and_watch(App *app, const DealSpec *spec)
{
    const SearchOptions options = search_options(true);
    Puzzle puzzle;
    if (app_deal(app, spec, &puzzle))
        app_watch(app, &puzzle, spec, &options, false);
}

void app_show_game(App *app)
{
    size_t below = 1;
    while (below < app->screen_count && play_pane_game(app->screens[below]) != app->game)
        below++;
    while (app->screen_count > below ||
           (app_top(app)->type->contexts(app_top(app)) & (IN_WATCH | IN_REPLAY)))
        app_pop(app);
    app_push(app, play_pane_new(app, app->game));
    autosave_changes(app);
}

bool app_resume(App *app, uint64_t series)
{
    if (app->game && game_attempt(app->game)->series == series)
        return true;
    app_save_all(app);
    Game *game = saved_games_open(&app->autosave.saved_games, series);
    if (!game)
        return false;
    game->pool = app->pool;
    if (!app->game) {
        app->game = game;
        return true;
    }
    /* Panes point to the game, so it keeps its address. */
    const Game old = *app->game;
    *app->game = *game;
    app->game->revision = old.revision + 1;
    *game = old;
    game_free(game);
    return true;
}

bool app_resume_from(App *app, const Puzzle *puzzle, const Origin *origin)
{
    const uint64_t series = saved_games_find_origin(&app->autosave.saved_games, puzzle, origin);
    return series != 0 && app_resume(app, series);
}

size_t app_level_lists(App *app)
{
    for (size_t i = 0; !app->has_built_in_levels && app->level_list_count < MAX_LEVEL_LISTS &&
                       levels_built_in(i, &app->level_lists[app->level_list_count]);
         i++)
        app->level_list_count++;
    app->has_built_in_levels = true;
    return app->level_list_count;
}

const Level *app_find_level(App *app, const Attempt *attempt, const LevelList **list)
{
    for (size_t i = 0; attempt->origin.kind == ORIGIN_LEVEL && i < app_level_lists(app); i++) {
        *list = &app->level_lists[i];
        const Level *level = levels_find(*list, &attempt->puzzle);
        if (level)
            return level;
    }
    return NULL;
}

/* The game before it stays one undo away. */
static bool begin_game(App *app, const Puzzle *puzzle, const Origin *origin, const DealSpec *next)
{
    app_save_all(app);
    if (!app->game)
        app->game = game_new(puzzle, next);
    else if (!game_begin_from(app->game, puzzle, origin))
        return false;
    if (!app->game)
        return false;
    game_attempt(app->game)->origin = *origin;
    app->game->pool = app->pool;
    if (next)
        app->game->next_deal = *next;
    return true;
}

void app_play(App *app, const Puzzle *puzzle, const DealSpec *next)
{
    if (begin_game(app, puzzle, &(Origin){0}, next))
        app_show_game(app);
    else
        app_notify_no_memory(app);
}

void app_play_from(App *app, const Puzzle *puzzle, const Origin *origin)
{
    if (app_resume_from(app, puzzle, origin) || begin_game(app, puzzle, origin, NULL))
        app_show_game(app);
    else
        app_notify_no_memory(app);
}

static bool game_stands_at(const Game *game, const Puzzle *puzzle)
{
    const Puzzle remainder = game_remainder(game);
    return puzzle_equal(&remainder, puzzle);
}

void app_take_over(App *app, const Puzzle *puzzle, const Path *path, size_t count)
{
    bool fine = (app->game && game_stands_at(app->game, puzzle)) ||
                begin_game(app, puzzle, &(Origin){0}, NULL);
    if (fine)
        game_note_help(app->game, HELP_REPLAY);
    for (size_t i = 0; fine && i < count; i++) {
        fine = game_play(app->game, path->moves[i]);
        game_attempt(app->game)->hints += fine;
    }
    if (fine)
        app_show_game(app);
    else
        app_notify_no_memory(app);
}

void app_watch(App *app, const Puzzle *puzzle, const DealSpec *next, const SearchOptions *options,
               bool paused)
{
    const WatchOptions alone = {.search = *options,
                                .algorithm_list = {{options->algorithm}, 1},
                                .timeout = DEFAULT_TIMEOUT_MILLIS,
                                .paused = paused};
    app_show(app, puzzle, next, &alone);
}

void app_show(App *app, const Puzzle *puzzle, const DealSpec *next, const WatchOptions *options)
{
    /* The editor leads here too. */
    if (app->game &&
        (puzzle_equal(game_puzzle(app->game), puzzle) || game_stands_at(app->game, puzzle)))
        game_note_help(app->game, HELP_WATCH);
    app_push(app, watch_pane_new(app, puzzle, next, options));
}

void app_replay(App *app, const Puzzle *puzzle, const MoveString *moves)
{
    app_push(app, moves ? replay_pane_of_string(app, puzzle, moves)
                        : replay_pane_new(app, puzzle, NULL));
}
