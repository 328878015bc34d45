#include "game/review.h"

#include "search/solvers.h"

static bool is_exact(Advice advice)
{
    return advice.certainty == ADVICE_EXACT;
}

/* A move changes the distance by at most one, so what is proved of a position bounds the next. */
static void tighten(Advice *advice, Advice neighbour)
{
    if (advice->certainty == ADVICE_AT_LEAST && neighbour.distance > advice->distance + 1)
        advice->distance = neighbour.distance - 1;
}

static void share_bounds(Review *review)
{
    Ply *plies = review->plies;
    for (size_t i = 1; i <= review->moves; i++)
        tighten(&plies[i].advice, plies[i - 1].advice);
    for (size_t i = review->moves; i > 0; i--) {
        Advice *before = &plies[i - 1].advice;
        tighten(before, plies[i].advice);
        if (is_exact(plies[i].advice) && before->distance > plies[i].advice.distance)
            before->certainty = ADVICE_EXACT;
    }
}

bool review_update(Review *review, Game *game)
{
    const Attempt *attempt = game_attempt(game);
    Ply *plies =
        memory_reserve(NULL, review->plies, &review->capacity, attempt->played + 1, sizeof *plies);
    if (!plies)
        return false;
    *review = (Review){.plies = plies, .moves = attempt->played, .capacity = review->capacity};
    Position position = attempt->puzzle.start;
    for (size_t i = 0; i <= review->moves; i++) {
        plies[i] = (Ply){.advice = game_look(game, &position)};
        if (i < review->moves)
            position_apply(&attempt->puzzle.rules, &position, attempt->moves.moves[i]);
    }
    share_bounds(review);
    for (size_t i = 0; i < review->moves; i++) {
        plies[i].rating = rating_of(plies[i].advice, plies[i + 1].advice);
        review->wasted += review_is_wasted(review, i);
        review->unproved += plies[i].rating == RATING_UNPROVED;
        review->cost += rating_cost(plies[i].rating);
    }
    return true;
}

void review_free(Review *review)
{
    memory_free(NULL, review->plies);
    *review = (Review){0};
}

bool review_is_wasted(const Review *review, size_t move)
{
    return move < review->moves && rating_cost(review->plies[move].rating) > 0;
}

bool review_next_wasted(const Review *review, size_t move, bool backward, size_t *found)
{
    while (backward ? move > 0 : move < review->moves) {
        move = backward ? move - 1 : move + 1;
        if (review_is_wasted(review, move)) {
            *found = move;
            return true;
        }
    }
    return false;
}

static Position after_move(const Rules *rules, Position position, Move move)
{
    position_apply(rules, &position, move);
    return position;
}

size_t game_rate_moves(Game *game, RatedMove rated[MAX_MOVES])
{
    const Rules *rules = &game_puzzle(game)->rules;
    const Advice here = game_look(game, &game->position);
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, &game->position, moves);
    for (size_t i = 0; i < count; i++) {
        const Position next = after_move(&game_puzzle(game)->rules, game->position, moves[i]);
        rated[i] = (RatedMove){moves[i], rating_of(here, game_look(game, &next))};
    }
    return count;
}

static void offer_choices(DistanceCache *cache, const Game *game)
{
    const Rules *rules = &game_puzzle(game)->rules;
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, &game->position, moves);
    for (size_t i = 0; i < count; i++) {
        const Position next = after_move(&game_puzzle(game)->rules, game->position, moves[i]);
        distance_cache_offer(cache, &next, false);
    }
}

/* Exact distances are worked out from one end of the game inward. That stops after a few positions
 * that take too long, since those beyond are mostly farther from the goal still. */
static void offer_history(DistanceCache *cache, const Game *game, bool backward)
{
    enum { OPEN_POSITIONS = 3 };
    const Attempt *attempt = game_attempt(game);
    const Move *moves = attempt->moves.moves;
    Position position = backward ? game->position : attempt->puzzle.start;
    for (size_t i = 0, open = 0; i < attempt->played && open < OPEN_POSITIONS; i++) {
        position_apply(&attempt->puzzle.rules, &position,
                       backward ? move_reversed(moves[attempt->played - 1 - i]) : moves[i]);
        open += !is_exact(distance_cache_look(cache, &position));
        distance_cache_offer(cache, &position, false);
    }
}

bool game_study(Game *game, Study study, size_t budget)
{
    DistanceCache *cache = game_distance_cache(game);
    if (!cache)
        return false;
    if (study >= STUDY_HERE)
        distance_cache_offer(cache, &game->position, true);
    distance_cache_offer(cache, &game_puzzle(game)->start, true);
    if (study >= STUDY_CHOICES)
        offer_choices(cache, game);
    if (study >= STUDY_HISTORY && !solvers_know_all_distances(&game_puzzle(game)->rules)) {
        offer_history(cache, game, true);
        offer_history(cache, game, false);
    }
    return distance_cache_work(cache, budget);
}
