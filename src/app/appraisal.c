#include "app/appraisal.h"

#include "app/model.h"

Contexts appraisal_contexts(const Appraisal *appraisal, const Game *game)
{
    const bool wanted =
        game_puzzle(game)->rules.rank_count > 0 || appraisal->count_asked_at == game->revision;
    return wanted ? 0 : IN_UNCOUNTED;
}

bool appraisal_work(Appraisal *appraisal, Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    const bool studying = game_study(game, STUDY_HISTORY, WORK_BUDGET);
    if (appraisal_contexts(appraisal, game) & IN_UNCOUNTED)
        return studying;
    return tally_work(&appraisal->tally, puzzle, game_look(game, &puzzle->start), game->bank,
                      WORK_BUDGET) ||
           studying;
}

void appraisal_free(Appraisal *appraisal)
{
    review_free(&appraisal->review);
    tally_free(&appraisal->tally);
}

bool appraisal_view(Appraisal *appraisal, const App *app, Game *game, ReviewView *view)
{
    const Attempt *attempt = game_attempt(game);
    *view = (ReviewView){
        .attempt = attempt,
        .review = &appraisal->review,
        .solved = game_is_solved(game),
        .earned = game_score(game),
        .record = records_find(&app->keeping.records,
                               records_key(&attempt->origin, &attempt->puzzle).text),
        .solutions = tally_text(&appraisal->tally, &attempt->puzzle),
        .move = SIZE_MAX,
    };
    if (!view->solutions.text[0] && !(appraisal_contexts(appraisal, game) & IN_UNCOUNTED))
        view->solutions = (ShortText){"…"};
    return review_update(&appraisal->review, game);
}
