/* Eight is answered from tables. Elsewhere, where positions have a rank, one flood from the goal
 * answers every question; until it has come that far, Solitaire is solved for the position that is
 * asked about. Larger boards are left to a guide. */
#include "game/oracle.h"

#include "game/guide.h"
#include "search/distances.h"
#include "search/fast/descent.h"
#include "search/fast/eight.h"
#include "search/search.h"

/* Enough for most of Solitaire, and too little to delay a frame. */
enum { INSTANT_BUDGET = 4000 };

struct Oracle {
    Puzzle asked; /* its start is the position last searched from */
    Distances distances;
    Descent *descent; /* Solitaire's, until the flood is done */
    DescentState descent_state;
    Guide *guide;
};

static void begin_descent(Oracle *oracle, const Position *position)
{
    oracle->asked.start = *position;
    descent_begin_puzzle(oracle->descent, &oracle->asked, ANY_LENGTH);
    oracle->descent_state = descent_step(oracle->descent, INSTANT_BUDGET);
}

static bool prepare(Oracle *oracle)
{
    const Rules *rules = &oracle->asked.rules;
    if (rules->rank_count == 0) {
        oracle->guide = guide_new(rules, &oracle->asked.goal, NULL);
        return oracle->guide;
    }
    if (rules_are_eight(rules))
        return true;
    if (rules->ops->kind == KIND_SOLITAIRE) {
        oracle->descent = descent_new();
        if (!oracle->descent)
            return false;
        begin_descent(oracle, &oracle->asked.goal);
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
    descent_free(oracle->descent);
    guide_free(oracle->guide);
    memory_free(NULL, oracle);
}

bool oracle_serves(const Oracle *oracle, const Puzzle *puzzle)
{
    return rules_equal(&oracle->asked.rules, &puzzle->rules) &&
           position_equal(&puzzle->rules, &oracle->asked.goal, &puzzle->goal);
}

void oracle_share_bank(Oracle *oracle, PatternBank *bank)
{
    if (oracle->guide)
        guide_share_bank(oracle->guide, bank);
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
static Advice ask_descent(Oracle *oracle, const Position *position)
{
    if (!position_equal(&oracle->asked.rules, &oracle->asked.start, position))
        begin_descent(oracle, position);
    if (oracle->descent_state != DESCENT_ARRIVED)
        return (Advice){.certainty = ADVICE_PENDING};
    return (Advice){ADVICE_EXACT, oracle->descent->bound, true, descent_move(oracle->descent, 0)};
}

Advice oracle_ask(Oracle *oracle, const Position *position)
{
    const Rules *rules = &oracle->asked.rules;
    if (oracle->guide)
        return guide_ask(oracle->guide, position);
    if (!rules->ops->solvable(rules, position, &oracle->asked.goal))
        return (Advice){.certainty = ADVICE_UNSOLVABLE};
    if (rules_are_eight(rules))
        return ask_table(oracle, position);
    Advice advice = {.certainty = ADVICE_EXACT};
    if (!distances_find(&oracle->distances, position, &advice.distance))
        return oracle->descent ? ask_descent(oracle, position)
                               : (Advice){.certainty = ADVICE_PENDING};
    advice.has_move = distances_next_move(&oracle->distances, position, &advice.move);
    return advice;
}

bool oracle_work(Oracle *oracle, size_t budget)
{
    if (oracle->guide)
        return guide_work(oracle->guide, budget);
    /* The flood keeps a share, so that it ends however often the question changes. */
    if (oracle->descent && oracle->descent_state == DESCENT_UNDER_WAY) {
        oracle->descent_state = descent_step(oracle->descent, budget - budget / 4);
        budget = budget / 4 + 1;
    }
    if (oracle->distances.queue && !distances_step(&oracle->distances, budget))
        return true;
    descent_free(oracle->descent);
    oracle->descent = NULL;
    return false;
}

bool oracle_path(Oracle *oracle, const Position *position, Path *path)
{
    Position here = *position;
    Advice advice = oracle_ask(oracle, &here);
    if (advice.certainty != ADVICE_EXACT && !advice.has_move)
        return false;
    if (oracle->guide)
        return guide_path(oracle->guide, position, path);
    unsigned flooded;
    if (oracle->descent && !distances_find(&oracle->distances, position, &flooded))
        return descent_path(oracle->descent, path);
    for (; advice.has_move; advice = oracle_ask(oracle, &here)) {
        if (!path_push(path, advice.move))
            return false;
        position_apply(&here, advice.move);
    }
    return true;
}
