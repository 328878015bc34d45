#include "screens/review/analysis.h"

#include "app/model.h"

Contexts analysis_contexts(const Analysis *analysis, const Game *game)
{
    const bool wanted =
        game_puzzle(game)->rules.rank_count > 0 || analysis->count_asked_at == game->revision;
    return wanted ? 0 : IN_UNCOUNTED;
}

bool analysis_work(Analysis *analysis, Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    const bool studying = game_study(game, STUDY_HISTORY, WORK_BUDGET);
    if (analysis_contexts(analysis, game) & IN_UNCOUNTED)
        return studying;
    return solution_count_work(&analysis->solution_count, puzzle, game_look(game, &puzzle->start),
                               game->pool, WORK_BUDGET) ||
           studying;
}

void analysis_free(Analysis *analysis)
{
    review_free(&analysis->review);
    solution_count_free(&analysis->solution_count);
}

bool analysis_view(Analysis *analysis, const App *app, Game *game, ReviewView *view)
{
    const Attempt *attempt = game_attempt(game);
    *view = (ReviewView){
        .attempt = attempt,
        .review = &analysis->review,
        .solved = game_is_solved(game),
        .earned = game_score(game),
        .record = records_find(&app->autosave.records,
                               records_key(&attempt->origin, &attempt->puzzle).text),
        .solutions = solution_count_text(&analysis->solution_count, &attempt->puzzle),
        .move = SIZE_MAX,
    };
    if (!view->solutions.text[0] && !(analysis_contexts(analysis, game) & IN_UNCOUNTED))
        view->solutions = (ShortText){"…"};
    return review_update(&analysis->review, game);
}
