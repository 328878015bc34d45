#include "app/autosave.h"

#include "app/model.h"
#include "screens/menu/settings_form.h"

/* The clock is saved with every move, and this often between moves. */
enum { CLOCK_SAVE_MILLIS = 15000 };

static void request(App *app, EffectType type, uint64_t number, const Buffer *text)
{
    if (!app->autosave.is_stored)
        return;
    Effect effect = {.type = type, .number = number};
    if (text)
        buffer_append(&effect.text, buffer_span(text));
    app_request(app, effect);
}

static void drop(App *app, uint64_t series)
{
    if (!saved_games_find(&app->autosave.saved_games, series))
        return;
    saved_games_remove(&app->autosave.saved_games, series);
    request(app, EFFECT_DROP_GAME, series, NULL);
}

static void drop_surplus(App *app)
{
    for (uint64_t series; (series = saved_games_surplus(&app->autosave.saved_games)) != 0;)
        drop(app, series);
}

/* The third star may come late, when the best possible is proved. */
static void keep_score(App *app)
{
    const Attempt *attempt = game_attempt(app->game);
    if (attempt->origin.kind == ORIGIN_NONE || !game_is_solved(app->game))
        return;
    const RecordKey key = records_key(&attempt->origin, &attempt->puzzle);
    bool improved = false;
    records_merge(&app->autosave.records, span_of(key.text), game_score(app->game), &improved);
    if (improved)
        request(app, EFFECT_SAVE_RECORDS, 0, NULL);
}

/* A solved game leaves the shelf, so from then on only its one star remembers the help. */
static void recall_daily_help(App *app)
{
    const Attempt *attempt = game_attempt(app->game);
    if (attempt->origin.kind != ORIGIN_DAILY || attempt->help)
        return;
    const RecordKey key = records_key(&attempt->origin, &attempt->puzzle);
    if (records_find(&app->autosave.records, key.text).stars == STARS_SOLVED)
        game_note_help(app->game, HELP_RETRY);
}

static uint64_t series_before(const Autosave *autosave, const Game *game)
{
    for (size_t i = game->current; i > 0; i--) {
        const uint64_t series = game->attempts[i - 1].series;
        const SavedGame *saved = saved_games_find(&autosave->saved_games, series);
        if (saved && saved->touched && series != game_attempt(game)->series)
            return series;
    }
    return 0;
}

/* The time, unless the system's clock has been put back. */
static uint64_t stamp_after(const Autosave *autosave, uint64_t earlier)
{
    return autosave->stamp > earlier ? autosave->stamp : earlier + 1;
}

static uint64_t new_series(Autosave *autosave)
{
    for (size_t i = 0; i < autosave->saved_games.count; i++)
        if (autosave->saved_games.games[i].series > autosave->last_series)
            autosave->last_series = autosave->saved_games.games[i].series;
    return autosave->last_series = stamp_after(autosave, autosave->last_series);
}

/* `saved` has its first three fields. False if memory ran out. */
static bool shelve(App *app, SavedGame saved, const Game *game)
{
    saved_game_write(&saved, game);
    if (!saved.text.failed)
        request(app, EFFECT_SAVE_GAME, saved.series, &saved.text);
    return saved_games_put(&app->autosave.saved_games, saved);
}

/* The editor and the prompt can open the puzzle of an unfinished level as a game of its own. */
static void share_help(App *app, const Attempt *helped)
{
    const SavedGames *saved_games = &app->autosave.saved_games;
    for (size_t i = 0; i < saved_games->count; i++) {
        const SavedGame *saved = &saved_games->games[i];
        if (saved->present.origin.kind == ORIGIN_NONE || saved->present.help ||
            !puzzle_equal(&saved->present.puzzle, &helped->puzzle))
            continue;
        Game *game = saved_games_open(saved_games, saved->series);
        if (!game)
            return;
        game_note_help(game, (Help)helped->help);
        shelve(app, (SavedGame){saved->series, saved->follows, .saved = saved->saved}, game);
        game_free(game);
    }
}

/* Undo can lead back into a solved attempt, from a restart that has not been finished. */
static bool series_goes_on(const Game *game)
{
    return game->current + 1 < game->attempt_count &&
           game->attempts[game->current + 1].series == game_attempt(game)->series;
}

static void keep_game(App *app)
{
    Autosave *autosave = &app->autosave;
    Attempt *attempt = game_attempt(app->game);
    autosave->kept = (KeptState){app->game->revision, attempt->hints, attempt->help,
                                 app->game->coach, attempt->elapsed};
    if (attempt->series == 0)
        attempt->series = new_series(autosave);
    if (attempt->help && attempt->origin.kind == ORIGIN_NONE)
        share_help(app, attempt);
    if (game_is_solved(app->game)) {
        if (!series_goes_on(app->game))
            drop(app, attempt->series);
        return;
    }
    const SavedGame saved = {
        .series = attempt->series,
        .follows = series_before(autosave, app->game),
        .saved = stamp_after(
            autosave, autosave->saved_games.count > 0 ? autosave->saved_games.games[0].saved : 0),
    };
    if (shelve(app, saved, app->game))
        drop_surplus(app);
}

static void keep(App *app, Millis clock_tolerance)
{
    if (!app->game)
        return;
    const KeptState *kept = &app->autosave.kept;
    const Attempt *attempt = game_attempt(app->game);
    recall_daily_help(app);
    /* The record first: a kill between the two then loses neither it nor the game. */
    keep_score(app);
    if (kept->revision != app->game->revision || kept->hints != attempt->hints ||
        kept->help != attempt->help || kept->coach != app->game->coach ||
        attempt->elapsed - kept->elapsed > clock_tolerance)
        keep_game(app);
}

void autosave_changes(App *app)
{
    keep(app, CLOCK_SAVE_MILLIS);
}

void app_save_all(App *app)
{
    keep(app, 0);
}

void autosave_free(Autosave *autosave)
{
    records_free(&autosave->records);
    saved_games_free(&autosave->saved_games);
}

void app_restore(App *app, const Settings *settings, Records records, SavedGames saved_games)
{
    Autosave *autosave = &app->autosave;
    autosave_free(autosave);
    *autosave =
        (Autosave){records, saved_games, true, .stamp = autosave->stamp, .today = autosave->today};
    app_take_settings(app, settings);
    drop_surplus(app);
    if (!app->game)
        return;
    /* The command line began this game before the others were known. */
    const Attempt begun = *game_attempt(app->game);
    game_attempt(app->game)->series = 0;
    if (begun.origin.kind != ORIGIN_NONE)
        app_resume_from(app, &begun.puzzle, &begun.origin);
    autosave_changes(app);
}

Records *app_records(App *app)
{
    return &app->autosave.records;
}

SavedGames *app_saved_games_on_show(App *app)
{
    const Pane *top = app_top(app);
    const bool on_show = top->type->contexts(top) & (IN_MENU | IN_GAME_LIST);
    return on_show && app->effect_count == 0 ? &app->autosave.saved_games : NULL;
}

const Game *app_game(const App *app)
{
    return app->game;
}

void app_set_date(App *app, uint64_t stamp, Day today)
{
    app->autosave.stamp = stamp;
    app->autosave.today = today;
}
