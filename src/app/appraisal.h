/* What a screen works out about a game for the coach and the review. */
#ifndef HALFWAY_APP_APPRAISAL_H
#define HALFWAY_APP_APPRAISAL_H

#include "app/pane.h"
#include "game/tally.h"
#include "view/review_view.h"

/* All zeros is one that knows nothing yet. */
typedef struct {
    Review review;
    Tally tally;
    uint64_t count_asked_at; /* the game's revision when a large board's count was asked for */
} Appraisal;

/* The work for a whole review; true if there is more. */
bool appraisal_work(Appraisal *appraisal, Game *game);
void appraisal_free(Appraisal *appraisal);

/* IN_UNCOUNTED while the count waits to be asked for. */
Contexts appraisal_contexts(const Appraisal *appraisal, const Game *game);

/* False when memory runs out. The view looks at no move. */
MUST_USE bool appraisal_view(Appraisal *appraisal, const App *app, Game *game, ReviewView *view);

#endif
