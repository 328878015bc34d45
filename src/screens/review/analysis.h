/* What a screen works out about a game for the coach and the review. */
#ifndef HALFWAY_SCREENS_REVIEW_ANALYSIS_H
#define HALFWAY_SCREENS_REVIEW_ANALYSIS_H

#include "app/pane.h"
#include "game/solution_count.h"
#include "screens/review/review_view.h"

/* All zeros is one that knows nothing yet. */
typedef struct {
    Review review;
    SolutionCount solution_count;
    uint64_t count_asked_at; /* the game's revision when a large board's count was asked for */
} Analysis;

/* The work for a whole review; true if there is more. */
bool analysis_work(Analysis *analysis, Game *game);
void analysis_free(Analysis *analysis);

/* IN_UNCOUNTED while the count waits to be asked for. */
Contexts analysis_contexts(const Analysis *analysis, const Game *game);

/* False when memory runs out. The view looks at no move. */
MUST_USE bool analysis_view(Analysis *analysis, const App *app, Game *game, ReviewView *view);

#endif
