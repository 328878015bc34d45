#include "screens/play/announcements.h"

#include "app/model.h"

static void announce_challenge(const Game *game, Advice best, Caption *caption)
{
    const unsigned walking = deal_walking_distance(game_puzzle(game));
    if (best.certainty == ADVICE_EXACT && walking > best.distance)
        caption_status(caption, bold(INK_TEXT), "Walking takes %u. Can you do it in %u?", walking,
                       best.distance);
}

static void announce_best(const App *app, const Attempt *attempt, Caption *caption)
{
    enum { HUNDREDTH = 10 };
    const PersonalBest old = statistics_best(&app->autosave.records.statistics, attempt);
    const bool faster = attempt->elapsed / HUNDREDTH < old.time / HUNDREDTH;
    const bool shorter = attempt->played < old.moves;
    if (attempt->help || (!faster && !shorter))
        return;
    Buffer text = {0};
    if (faster)
        buffer_printf(&text, "%s (was %s)%s", text_hundredths(attempt->elapsed).text,
                      text_hundredths(old.time).text, shorter ? " and " : "");
    if (shorter)
        buffer_printf(&text, "%zu move%s (was %u)", attempt->played, plural(attempt->played),
                      (unsigned)old.moves);
    caption_status(caption, bold(INK_GOOD), "Solved. New best: %s!", buffer_text(&text));
    buffer_free(&text);
}

void announce(const App *app, const Game *game, const PlayView *view, Caption *caption)
{
    const Attempt *attempt = game_attempt(game);
    const bool challenges = (app->options.unseeded || game->next_deal.jumps_given) &&
                            attempt->source != SOURCE_OWN && attempt->source != SOURCE_DAILY;
    if (game_is_solved(game))
        announce_best(app, attempt, caption);
    else if (challenges && attempt->played == 0 && !attempt->help && !view->paused &&
             !view->board.typed)
        announce_challenge(game, view->best, caption);
}
