#include "game/distance_cache.h"

#include "search/position_map.h"
#include "search/solvers.h"

/* Turning to another position throws a search away, so each turn is four times the one before. */
enum { FIRST_TURN = 32, TURN_GROWTH_BITS = 2, OPTIONAL_TURNS = 4, LONGEST_TURN = 12 };

typedef struct {
    Advice advice;
    unsigned turns; /* that it has had */
    bool settled;
} CacheEntry;

struct DistanceCache {
    Puzzle focus; /* its start is the position that the oracle is working on */
    Oracle *oracle;
    uint64_t focus_work; /* calls of oracle_work in this turn */
    PositionMap entries;
    Position chosen;
    unsigned chosen_turns;
    bool has_choice;
    bool oracle_is_idle;
    uint64_t revision;
};

DistanceCache *distance_cache_new(const Rules *rules, const Position *goal, TablePool *pool)
{
    DistanceCache *cache = memory_alloc(NULL, 1, sizeof *cache);
    if (!cache)
        return NULL;
    cache->focus = (Puzzle){*rules, *goal, *goal};
    position_map_init(&cache->entries, &cache->focus.rules, sizeof(CacheEntry), NULL);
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
    position_map_free(&cache->entries);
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

uint64_t distance_cache_revision(const DistanceCache *cache)
{
    return cache->revision;
}

static bool oracle_knows_all(const DistanceCache *cache)
{
    return solvers_know_all_distances(&cache->focus.rules);
}

bool distance_cache_looks_slowly(const DistanceCache *cache)
{
    return oracle_knows_all(cache) && solvers_for(&cache->focus.rules)->oracle &&
           !cache->oracle_is_idle;
}

Advice distance_cache_look(const DistanceCache *cache, const Position *position)
{
    if (oracle_knows_all(cache))
        return oracle_ask(cache->oracle, position);
    const CacheEntry *entry = position_map_find(&cache->entries, position);
    if (entry && entry->advice.certainty != ADVICE_PENDING)
        return entry->advice;
    const Rules *rules = &cache->focus.rules;
    if (position_equal(rules, position, &cache->focus.goal))
        return (Advice){.certainty = ADVICE_EXACT};
    const unsigned bound = rules_lower_bound(rules, position, &cache->focus.goal);
    return (Advice){.certainty = ADVICE_AT_LEAST, .distance = bound > 0 ? bound : 1};
}

Advice distance_cache_ask(DistanceCache *cache, const Position *position)
{
    if (oracle_knows_all(cache))
        return oracle_ask(cache->oracle, position);
    CacheEntry *entry = position_map_add(&cache->entries, position, &(CacheEntry){0});
    if (entry && entry->advice.certainty == ADVICE_EXACT)
        return entry->advice;
    if (!position_equal(&cache->focus.rules, &cache->focus.start, position))
        cache->focus_work = 0;
    cache->focus.start = *position;
    Advice advice = oracle_ask(cache->oracle, position);
    if (!entry)
        return advice;
    if (advice.certainty == ADVICE_AT_LEAST && entry->advice.distance > advice.distance)
        advice.distance = entry->advice.distance;
    cache->revision += advice.certainty != entry->advice.certainty ||
                       advice.distance != entry->advice.distance ||
                       advice.has_move != entry->advice.has_move;
    entry->advice = advice;
    entry->settled |= advice.certainty == ADVICE_EXACT || advice.certainty == ADVICE_UNSOLVABLE;
    return advice;
}

void distance_cache_offer(DistanceCache *cache, const Position *position, bool essential)
{
    if (oracle_knows_all(cache))
        return;
    const CacheEntry *entry = position_map_find(&cache->entries, position);
    const unsigned turns = entry ? entry->turns : 0;
    if ((entry && entry->settled) || (!essential && turns >= OPTIONAL_TURNS) ||
        (cache->has_choice && turns >= cache->chosen_turns))
        return;
    cache->chosen = *position;
    cache->chosen_turns = turns;
    cache->has_choice = true;
}

bool distance_cache_work(DistanceCache *cache, size_t budget)
{
    if (oracle_knows_all(cache)) {
        cache->revision += !cache->oracle_is_idle;
        cache->oracle_is_idle = !oracle_work(cache->oracle, budget);
        return !cache->oracle_is_idle;
    }
    if (!cache->has_choice)
        return false;
    cache->has_choice = false;
    distance_cache_ask(cache, &cache->chosen);
    CacheEntry *entry = position_map_find(&cache->entries, &cache->chosen);
    if (!entry || entry->settled)
        return entry != NULL;
    entry->settled = !oracle_work(cache->oracle, budget);
    const int growth = TURN_GROWTH_BITS * min_int((int)entry->turns, LONGEST_TURN);
    if (++cache->focus_work >= (uint64_t)FIRST_TURN << growth)
        entry->turns++;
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
