/* Eight is answered from tables. Elsewhere, where positions have a rank, one flood from the goal
 * answers every question; until it has come that far, Solitaire is solved for the position that is
 * asked about. Larger boards are left to a guide. */
#include "search/oracle.h"

#include "puzzles/sliding/big/route_oracle.h"
#include "puzzles/sliding/eight.h"
#include "puzzles/solitaire/solitaire_ida.h"
#include "search/distances.h"
#include "search/search.h"

/* Enough for most of Solitaire, and too little to delay a frame. */
enum { INSTANT_BUDGET = 4000 };

struct Oracle {
    Puzzle asked; /* its start is the position last searched from */
    Distances distances;
    SolitaireIda *ida; /* Solitaire's, until the flood is done */
    IdaState ida_state;
    RouteOracle *route_oracle;
};

static void begin_ida(Oracle *oracle, const Position *position)
{
    oracle->asked.start = *position;
    solitaire_ida_begin_puzzle(oracle->ida, &oracle->asked, ANY_LENGTH);
    oracle->ida_state = solitaire_ida_step(oracle->ida, INSTANT_BUDGET);
}

static bool prepare(Oracle *oracle)
{
    const Rules *rules = &oracle->asked.rules;
    if (rules->rank_count == 0) {
        oracle->route_oracle = route_oracle_new(rules, &oracle->asked.goal, NULL);
        return oracle->route_oracle;
    }
    if (rules_are_eight(rules))
        return true;
    if (rules->type->kind == KIND_SOLITAIRE) {
        oracle->ida = solitaire_ida_new();
        if (!oracle->ida)
            return false;
        begin_ida(oracle, &oracle->asked.goal);
    }
    return distances_init(&oracle->distances, rules, &oracle->asked.goal, NULL);
}

Oracle *oracle_new(const Rules *rules, const Position *goal)
{
    Oracle *oracle = memory_alloc(NULL, 1, sizeof *oracle);
    if (!oracle)
        return NULL;
    oracle->asked = (Puzzle){*rules, *goal, *goal};
    if (!prepare(oracle)) {
        oracle_free(oracle);
        return NULL;
    }
    return oracle;
}

void oracle_free(Oracle *oracle)
{
    if (!oracle)
        return;
    distances_free(&oracle->distances);
    solitaire_ida_free(oracle->ida);
    route_oracle_free(oracle->route_oracle);
    memory_free(NULL, oracle);
}

bool oracle_serves(const Oracle *oracle, const Puzzle *puzzle)
{
    return rules_equal(&oracle->asked.rules, &puzzle->rules) &&
           position_equal(&puzzle->rules, &oracle->asked.goal, &puzzle->goal);
}

void oracle_share_pool(Oracle *oracle, TablePool *pool)
{
    if (oracle->route_oracle)
        route_oracle_share_pool(oracle->route_oracle, pool);
}

static Advice ask_table(const Oracle *oracle, const Position *position)
{
    const EightAnswer answer = eight_solve(position, &oracle->asked.goal);
    Advice advice = {.certainty = ADVICE_EXACT, .distance = answer.length};
    advice.has_move = answer.length > 0;
    if (advice.has_move)
        advice.move = eight_move(position, answer.moves[0]);
    return advice;
}

/* The goal is in the flood from the first, so there is always a move to make. */
static Advice ask_ida(Oracle *oracle, const Position *position)
{
    if (!position_equal(&oracle->asked.rules, &oracle->asked.start, position))
        begin_ida(oracle, position);
    if (oracle->ida_state != IDA_ARRIVED)
        return (Advice){.certainty = ADVICE_PENDING};
    return (Advice){ADVICE_EXACT, oracle->ida->bound, true, solitaire_ida_move(oracle->ida, 0)};
}

Advice oracle_ask(Oracle *oracle, const Position *position)
{
    const Rules *rules = &oracle->asked.rules;
    if (oracle->route_oracle)
        return route_oracle_ask(oracle->route_oracle, position);
    if (!rules->type->solvable(rules, position, &oracle->asked.goal))
        return (Advice){.certainty = ADVICE_UNSOLVABLE};
    if (rules_are_eight(rules))
        return ask_table(oracle, position);
    Advice advice = {.certainty = ADVICE_EXACT};
    if (!distances_find(&oracle->distances, position, &advice.distance))
        return oracle->ida ? ask_ida(oracle, position) : (Advice){.certainty = ADVICE_PENDING};
    advice.has_move = distances_next_move(&oracle->distances, position, &advice.move);
    return advice;
}

bool oracle_work(Oracle *oracle, size_t budget)
{
    if (oracle->route_oracle)
        return route_oracle_work(oracle->route_oracle, budget);
    /* The flood keeps a share, so that it ends however often the question changes. */
    if (oracle->ida && oracle->ida_state == IDA_UNDER_WAY) {
        oracle->ida_state = solitaire_ida_step(oracle->ida, budget - budget / 4);
        budget = budget / 4 + 1;
    }
    if (oracle->distances.queue && !distances_step(&oracle->distances, budget))
        return true;
    solitaire_ida_free(oracle->ida);
    oracle->ida = NULL;
    return false;
}

bool oracle_path(Oracle *oracle, const Position *position, Path *path)
{
    Position here = *position;
    Advice advice = oracle_ask(oracle, &here);
    if (advice.certainty != ADVICE_EXACT && !advice.has_move)
        return false;
    if (oracle->route_oracle)
        return route_oracle_path(oracle->route_oracle, position, path);
    unsigned flooded;
    if (oracle->ida && !distances_find(&oracle->distances, position, &flooded))
        return solitaire_ida_path(oracle->ida, path);
    for (; advice.has_move; advice = oracle_ask(oracle, &here)) {
        if (!path_push(path, advice.move))
            return false;
        position_apply(&oracle->asked.rules, &here, advice.move);
    }
    return true;
}
