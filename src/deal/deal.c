/* Seeds are promised for good. So every method draws its random numbers by the rules and by true
 * distances alone; bounds and tables may only make it faster to reject a draw. */
#include "deal/method.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

#include <limits.h>

static bool named_goal(const Rules *rules, GoalChoice choice, Position *goal)
{
    const PuzzleDealing *dealing = rules->type->dealing;
    return dealing->named_goal && dealing->named_goal(rules, choice, goal);
}

bool deal_offers_goal(const Rules *rules, GoalChoice choice)
{
    Position goal;
    if (choice == GOAL_RANDOM)
        return rules->type->dealing->random_goals;
    return choice == GOAL_GIVEN || named_goal(rules, choice, &goal);
}

bool deal_is_scrambled(const DealSpec *spec)
{
    return spec->rules.rank_count == 0 && spec->difficulty != DIFFICULTY_DEFAULT &&
           spec->difficulty != DIFFICULTY_RANGE;
}

bool deal_has_default_distances(const Rules *rules)
{
    unsigned nearest;
    unsigned farthest;
    return deal_distances(&(DealSpec){.rules = *rules}, &nearest, &farthest);
}

static void settle_goal(DealSpec *spec)
{
    if (spec->goal_choice != GOAL_GIVEN && spec->goal_choice != GOAL_RANDOM)
        spec->goal_choice =
            named_goal(&spec->rules, spec->goal_choice, &spec->goal) ? GOAL_GIVEN : GOAL_RANDOM;
}

static const DealMethod *method_for(const DealSpec *spec)
{
    const bool ranged = spec->difficulty == DIFFICULTY_RANGE;
    if (spec->rules.type->kind == KIND_SOLITAIRE) {
        if (spec->goal_choice == GOAL_GIVEN)
            return &DEAL_BY_LAYERS;
        return spec->difficulty == DIFFICULTY_HARDEST || (ranged && spec->nearest >= FAR_DISTANCE)
                   ? &DEAL_FAR_PAIRS
                   : &DEAL_PAIRS;
    }
    if (spec->rules.rank_count == 0)
        return ranged ? &DEAL_BY_WALKS : &DEAL_SHUFFLED;
    return spec->difficulty == DIFFICULTY_DEFAULT ? &DEAL_SHUFFLED : &DEAL_BY_LAYERS;
}

Dealer *dealer_new(const DealSpec *spec, uint64_t seed)
{
    Dealer *dealer = memory_alloc(NULL, 1, sizeof *dealer);
    if (!dealer)
        return NULL;
    *dealer = (Dealer){.spec = *spec, .random = {seed}, .puzzle.rules = spec->rules};
    settle_goal(&dealer->spec);
    dealer->method = method_for(&dealer->spec);
    return dealer;
}

void dealer_free(Dealer *dealer)
{
    if (!dealer)
        return;
    if (dealer->state && dealer->method->release)
        dealer->method->release(dealer);
    memory_free(&dealer->memory, dealer->state);
    memory_free(NULL, dealer);
}

void dealer_share_pool(Dealer *dealer, TablePool *pool)
{
    dealer->pool = pool;
}

Memory *dealer_memory(Dealer *dealer)
{
    return &dealer->memory;
}

bool dealer_lacks_memory(Dealer *dealer)
{
    error_no_memory(&dealer->error);
    return true;
}

bool dealer_lacks_distance(Dealer *dealer, unsigned greatest)
{
    error_set(&dealer->error, HW_BAD_INPUT,
              "no %s puzzle%s takes %u moves%s; the distances run from 0 to %u",
              rules_title(&dealer->spec.rules).text,
              dealer->spec.goal_choice == GOAL_GIVEN ? " with this goal" : "", dealer->nearest,
              dealer->farthest > dealer->nearest ? " or more" : "", greatest);
    return true;
}

static void draw_judge_distances(Dealer *dealer)
{
    enum { CHOICES = 10, AT_LIMIT = 6 };
    /* For NO and for YES: six times in ten at the limit, and otherwise one of the rest. */
    static const uint8_t RANGES[2][1 + CHOICES - AT_LIMIT][2] = {
        {{9, 9}, {10, 10}, {10, 10}, {11, SOLITAIRE_DIAMETER}, {11, SOLITAIRE_DIAMETER}},
        {{8, 8}, {7, 7}, {7, 7}, {4, 6}, {1, 3}},
    };
    const bool is_first = dealer->taken % 2 == 0;
    if (is_first)
        dealer->yes_first = random_below(&dealer->random, 2);
    const int choice = (int)random_below(&dealer->random, CHOICES);
    const uint8_t *range = RANGES[dealer->yes_first == is_first][max_int(0, choice + 1 - AT_LIMIT)];
    dealer->nearest = range[0];
    dealer->farthest = range[1];
}

static void choose_distances(Dealer *dealer)
{
    if (dealer->spec.difficulty == DIFFICULTY_JUDGE_MIX) {
        draw_judge_distances(dealer);
    } else if (!deal_distances(&dealer->spec, &dealer->nearest, &dealer->farthest)) {
        dealer->nearest = 1;
        dealer->farthest = UINT_MAX;
    } else if (dealer->nearest == 0 && dealer->farthest > 0) {
        dealer->nearest = 1;
    }
}

static bool begin_puzzle(Dealer *dealer)
{
    choose_distances(dealer);
    if (dealer->spec.difficulty == DIFFICULTY_JUDGE_MIX &&
        dealer->spec.rules.type->kind != KIND_SOLITAIRE)
        error_set(&dealer->error, HW_BAD_INPUT, "the mix of YES and NO is only for Solitaire");
    else if (dealer->nearest > dealer->farthest)
        error_set(&dealer->error, HW_BAD_INPUT, "the range of distances is empty");
    else if (!dealer->state &&
             !(dealer->state = memory_alloc(&dealer->memory, 1, dealer->method->state_size)))
        dealer_lacks_memory(dealer);
    return dealer->error.status == HW_OK;
}

bool dealer_step(Dealer *dealer, size_t budget)
{
    if (dealer->stage == DEAL_IDLE)
        dealer->stage = begin_puzzle(dealer) ? DEAL_UNDER_WAY : DEAL_READY;
    if (dealer->stage == DEAL_UNDER_WAY && dealer->method->step(dealer, budget))
        dealer->stage = DEAL_READY;
    return dealer->stage == DEAL_READY;
}

hw_status dealer_take(Dealer *dealer, Puzzle *puzzle, hw_error *error)
{
    enum { BUDGET = 1 << 16 };
    while (!dealer_step(dealer, BUDGET))
        continue;
    if (dealer->error.status != HW_OK) {
        if (error)
            *error = dealer->error;
        return dealer->error.status;
    }
    *puzzle = dealer->puzzle;
    dealer->taken++;
    dealer->stage = DEAL_IDLE;
    return HW_OK;
}

hw_status deal_one(const DealSpec *spec, uint64_t seed, Puzzle *puzzle, hw_error *error)
{
    Dealer *dealer = dealer_new(spec, seed);
    if (!dealer)
        return error_no_memory(error);
    const hw_status status = dealer_take(dealer, puzzle, error);
    dealer_free(dealer);
    return status;
}

hw_status deal_daily(const Rules *rules, unsigned year, unsigned month, unsigned day,
                     Puzzle *puzzle, hw_error *error)
{
    const DealSpec spec = {.rules = *rules, .difficulty = DIFFICULTY_MEDIUM};
    return deal_one(&spec, ((uint64_t)year * 100 + month) * 100 + day, puzzle, error);
}
