/* Seeds are promised for good. So every method draws its random numbers by the rules and by true
 * distances alone; bounds and tables may only make it faster to reject a draw. */
#include "deal/method.h"

static void settle_goal(DealSpec *spec)
{
    const Rules *rules = &spec->rules;
    if (spec->goal_choice == GOAL_GIVEN || spec->goal_choice == GOAL_RANDOM)
        return;
    if (spec->goal_choice == GOAL_SPIRAL && deal_offers_goal(rules, GOAL_SPIRAL)) {
        spec->goal = named_goal_find(rules->type, span_of("spiral"))->make(rules);
    } else if (deal_offers_goal(rules, GOAL_DEFAULT)) {
        spec->goal = rules->type->default_goal(rules);
    } else {
        spec->goal_choice = GOAL_RANDOM;
        return;
    }
    spec->goal_choice = GOAL_GIVEN;
}

/* NULL if the puzzle cannot be dealt with a random goal. */
static const DealMethod *method_for(const DealSpec *spec)
{
    const PuzzleDealing *dealing = dealing_for(&spec->rules);
    const DealMethod *own = dealing->method ? dealing->method(spec) : NULL;
    if (own || spec->goal_choice != GOAL_GIVEN)
        return own;
    return flood_is_possible(&spec->rules) ? &DEAL_BY_LAYERS : &DEAL_BY_SCRAMBLING;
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
    search_free(dealer->jump_test.search);
    memory_free(&dealer->memory, dealer->state);
    memory_free(NULL, dealer);
}

void dealer_share_pool(Dealer *dealer, TablePool *pool)
{
    dealer->pool = pool;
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

bool dealer_gives_up(Dealer *dealer)
{
    error_set(&dealer->error, HW_GAVE_UP,
              "gave up looking for a %s puzzle at that distance; ask for fewer moves",
              rules_title(&dealer->spec.rules).text);
    return true;
}

static void choose_distances(Dealer *dealer)
{
    if (dealer->spec.difficulty == DIFFICULTY_JUDGE_MIX) {
        dealing_for(&dealer->spec.rules)->draw_judge_distances(dealer);
    } else if (!deal_distances(&dealer->spec, &dealer->nearest, &dealer->farthest)) {
        dealer->nearest = 1;
        dealer->farthest = ANY_DEPTH;
    } else if (dealer->nearest == 0 && dealer->farthest > 0) {
        dealer->nearest = 1;
    }
}

static bool can_deal(Dealer *dealer)
{
    const Rules *rules = &dealer->spec.rules;
    if (!dealer->method)
        error_set(&dealer->error, HW_BAD_INPUT, "%s can be dealt only for a given goal",
                  rules_title(rules).text);
    else if (dealer->spec.difficulty == DIFFICULTY_JUDGE_MIX &&
             !dealing_for(rules)->draw_judge_distances)
        error_set(&dealer->error, HW_BAD_INPUT, "%s has no mix of YES and NO",
                  rules_title(rules).text);
    return dealer->error.status == HW_OK;
}

static bool begin_puzzle(Dealer *dealer)
{
    if (!can_deal(dealer))
        return false;
    choose_distances(dealer);
    dealer->jump_test = (JumpTest){0};
    dealer_check_jumps(dealer);
    if (dealer->nearest > dealer->farthest)
        error_set(&dealer->error, HW_BAD_INPUT, "the range of distances is empty");
    else if (!dealer->state &&
             !(dealer->state = memory_alloc(&dealer->memory, 1, dealer->method->state_size)))
        dealer_lacks_memory(dealer);
    return dealer->error.status == HW_OK;
}

bool dealer_step(Dealer *dealer, size_t budget)
{
    if (dealer->phase == DEAL_IDLE)
        dealer->phase = begin_puzzle(dealer) ? DEAL_UNDER_WAY : DEAL_READY;
    if (dealer->phase == DEAL_UNDER_WAY && dealer->method->step(dealer, budget))
        dealer->phase = DEAL_TESTING;
    if (dealer->phase == DEAL_TESTING)
        dealer->phase = dealer_test_jumps(dealer, budget);
    return dealer->phase == DEAL_READY;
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
    dealer->phase = DEAL_IDLE;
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
