#include "game/detours.h"

/* Up to this many good moves between two wasted ones do not end a detour. */
enum { LONGEST_RECOVERY = 2 };

static Detour detour_around(const Review *review, size_t wasted)
{
    Detour detour = {wasted, wasted, 0};
    for (size_t move = wasted; move > 0 && detour.first - move <= LONGEST_RECOVERY; move--)
        if (review_is_wasted(review, move - 1))
            detour.first = move - 1;
    for (size_t move = wasted; move - detour.last <= LONGEST_RECOVERY; move++)
        if (review_is_wasted(review, move + 1))
            detour.last = move + 1;
    for (size_t move = detour.first; move <= detour.last; move++)
        detour.cost += rating_cost(review->plies[move].rating);
    return detour;
}

bool detour_from(const Review *review, size_t move, Detour *detour)
{
    if (!review_is_wasted(review, move) && !review_next_wasted(review, move, false, &move))
        return false;
    *detour = detour_around(review, move);
    return true;
}

bool detour_before(const Review *review, size_t move, Detour *detour)
{
    if (!review_next_wasted(review, move, true, &move))
        return false;
    *detour = detour_around(review, move);
    return true;
}

Shortcut detour_shortcut(const Review *review, Game *game, const Detour *detour)
{
    Shortcut shortcut = {.end = review_position(review, detour->first)};
    while (shortcut.length <= detour->last - detour->first &&
           shortcut.length < MAX_SHORTCUT_MOVES) {
        const Advice advice = game_look(game, &shortcut.end);
        if (advice.certainty == ADVICE_EXACT && advice.distance == 0)
            break;
        if (advice.certainty != ADVICE_EXACT || !advice.has_move)
            return shortcut;
        shortcut.moves[shortcut.length++] = advice.move;
        position_apply(&review->puzzle.rules, &shortcut.end, advice.move);
    }
    shortcut.complete = true;
    return shortcut;
}
