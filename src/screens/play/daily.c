#include "screens/play/daily.h"

#include "app/model.h"

#include <stdio.h>

bool is_daily(const Game *game)
{
    return game_attempt(game)->origin.kind == ORIGIN_DAILY;
}

/* What the action is, if it is help; otherwise NULL. */
static const char *help_of(Action action)
{
    switch (action) {
    case ACTION_HINT: return "A hint";
    case ACTION_METHOD: return "The method";
    case ACTION_COACH: return "The coach";
    case ACTION_SOLVE: return "The solution";
    case ACTION_WATCH: return "Watching";
    case ACTION_EDIT: return "The editor";
    case ACTION_REVIEW: return "Giving up";
    default: return NULL;
    }
}

bool daily_warns(App *app, const Game *game, KeyAction command, Action *warned)
{
    const char *help = help_of(command.action);
    if (help && *warned == command.action)
        return false;
    *warned = ACTION_NONE;
    if (!help || !is_daily(game) || game_is_solved(game) || game_attempt(game)->help)
        return false;
    *warned = command.action;
    app_notify(app, bold(INK_WARNING),
               "%s costs this daily all but one star. Press %c again to go on.", help,
               (char)command.key);
    return true;
}

void daily_caption(const Game *game, bool paused, Caption *caption)
{
    if (paused && attempt_awaits_start(game_attempt(game))) {
        caption->aside[0] = '\0';
        caption_status(caption, plain(INK_TEXT),
                       "Press p or click to see the board and start the clock.");
    }
    if (!is_daily(game) || !game_attempt(game)->help)
        return;
    ShortText clock;
    snprintf(clock.text, sizeof clock.text, "%.31s", caption->aside);
    snprintf(caption->aside, sizeof caption->aside, "helped%s%s", clock.text[0] ? "  " : "",
             clock.text);
}

void daily_share(App *app, Game *game)
{
    const Attempt *attempt = game_attempt(game);
    const unsigned stars = game_score(game).stars;
    const unsigned streak = records_streak(&app->autosave.records, app->autosave.today);
    Effect effect = {.type = EFFECT_COPY};
    Buffer *text = &effect.text;
    buffer_printf(text, "halfway %s %s ", day_text(attempt->origin.day).text,
                  rules_title(&attempt->puzzle.rules).text);
    for (unsigned star = 0; star < STARS_PERFECT; star++)
        buffer_put(text, star < stars ? "★" : "☆");
    buffer_printf(text, " %zu move%s in %s", attempt->played, plural(attempt->played),
                  text_hundredths(attempt->elapsed).text);
    buffer_put(text, attempt->help ? ", helped" : "");
    if (attempt->source != SOURCE_DAILY)
        buffer_put(text, ", not the first try");
    if (attempt->origin.late)
        buffer_put(text, ", played later");
    else if (streak > 1)
        buffer_printf(text, ", streak %u", streak);
    app_notify(app, plain(INK_TEXT), "Asked the terminal to copy %s", buffer_text(text));
    app_request(app, effect);
}
