#include "game/distance_cache.h"

#include "search/position_map.h"

/* Turning to another position throws a search away, so each turn is four times the one before. */
enum { FIRST_TURN = 32, TURN_GROWTH_BITS = 2, CASUAL_TURNS = 4, LONGEST_TURN = 12 };

typedef struct {
    Advice advice;
    unsigned turns; /* that it has had */
    bool settled;
} Reading;

struct DistanceCache {
    Puzzle focus; /* its start is the position that the oracle is working on */
    Oracle *oracle;
    uint64_t focus_work; /* calls of oracle_work in this turn */
    PositionMap readings;
    Position chosen;
    unsigned chosen_turns;
    bool has_choice;
};

DistanceCache *distance_cache_new(const Rules *rules, const Position *goal, TablePool *pool)
{
    DistanceCache *cache = memory_alloc(NULL, 1, sizeof *cache);
    if (!cache)
        return NULL;
    cache->focus = (Puzzle){*rules, *goal, *goal};
    position_map_init(&cache->readings, rules, sizeof(Reading), NULL);
    cache->oracle = oracle_new(rules, goal);
    if (!cache->oracle) {
        distance_cache_free(cache);
        return NULL;
    }
    oracle_share_pool(cache->oracle, pool);
    return cache;
}

void distance_cache_free(DistanceCache *cache)
{
    if (!cache)
        return;
    oracle_free(cache->oracle);
    position_map_free(&cache->readings);
    memory_free(NULL, cache);
}

bool distance_cache_serves(const DistanceCache *cache, const Puzzle *puzzle)
{
    return oracle_serves(cache->oracle, puzzle);
}

Oracle *distance_cache_oracle(const DistanceCache *cache)
{
    return cache->oracle;
}

static bool is_flooded(const DistanceCache *cache)
{
    return cache->focus.rules.rank_count > 0;
}

Advice distance_cache_look(const DistanceCache *cache, const Position *position)
{
    if (is_flooded(cache))
        return oracle_ask(cache->oracle, position);
    const Reading *reading = position_map_find(&cache->readings, position);
    if (reading && reading->advice.certainty != ADVICE_PENDING)
        return reading->advice;
    const Rules *rules = &cache->focus.rules;
    const unsigned bound = rules->type->lower_bound(rules, position, &cache->focus.goal);
    return (Advice){.certainty = bound > 0 ? ADVICE_AT_LEAST : ADVICE_EXACT, .distance = bound};
}

Advice distance_cache_ask(DistanceCache *cache, const Position *position)
{
    if (is_flooded(cache))
        return oracle_ask(cache->oracle, position);
    Reading *reading = position_map_add(&cache->readings, position, &(Reading){0});
    if (reading && reading->advice.certainty == ADVICE_EXACT)
        return reading->advice;
    if (!position_equal(&cache->focus.rules, &cache->focus.start, position))
        cache->focus_work = 0;
    cache->focus.start = *position;
    Advice advice = oracle_ask(cache->oracle, position);
    if (!reading)
        return advice;
    if (advice.certainty == ADVICE_AT_LEAST && reading->advice.distance > advice.distance)
        advice.distance = reading->advice.distance;
    reading->advice = advice;
    reading->settled |= advice.certainty == ADVICE_EXACT || advice.certainty == ADVICE_UNSOLVABLE;
    return advice;
}

void distance_cache_offer(DistanceCache *cache, const Position *position, bool essential)
{
    if (is_flooded(cache))
        return;
    const Reading *reading = position_map_find(&cache->readings, position);
    const unsigned turns = reading ? reading->turns : 0;
    if ((reading && reading->settled) || (!essential && turns >= CASUAL_TURNS) ||
        (cache->has_choice && turns >= cache->chosen_turns))
        return;
    cache->chosen = *position;
    cache->chosen_turns = turns;
    cache->has_choice = true;
}

bool distance_cache_work(DistanceCache *cache, size_t budget)
{
    if (is_flooded(cache))
        return oracle_work(cache->oracle, budget);
    if (!cache->has_choice)
        return false;
    cache->has_choice = false;
    distance_cache_ask(cache, &cache->chosen);
    Reading *reading = position_map_find(&cache->readings, &cache->chosen);
    if (!reading || reading->settled)
        return reading != NULL;
    reading->settled = !oracle_work(cache->oracle, budget);
    const int growth = TURN_GROWTH_BITS * min_int((int)reading->turns, LONGEST_TURN);
    if (++cache->focus_work >= (uint64_t)FIRST_TURN << growth)
        reading->turns++;
    distance_cache_ask(cache, &cache->chosen);
    return true;
}

Rating rating_of(Advice before, Advice after)
{
    const bool proved_before = before.certainty == ADVICE_EXACT;
    const bool proved_after = after.certainty == ADVICE_EXACT;
    if (proved_before && after.distance > before.distance)
        return RATING_FARTHER;
    if (proved_after && before.distance > after.distance)
        return RATING_CLOSER;
    return proved_before && proved_after ? RATING_LEVEL : RATING_UNPROVED;
}

unsigned rating_cost(Rating rating)
{
    return rating == RATING_FARTHER ? 2 : rating == RATING_LEVEL;
}
