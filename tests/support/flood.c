#include "support/flood.h"

#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *distance_of(const PlainFlood *flood, KeyWord key)
{
    return &flood->distances[flood->rules.type->rank(&flood->rules, &key)];
}

static void reach(PlainFlood *flood, KeyWord key, unsigned distance)
{
    uint8_t *known = distance_of(flood, key);
    if (*known != UNREACHED)
        return;
    *known = (uint8_t)distance;
    flood->reached[flood->count++] = key;
}

PlainFlood flood_from(const Rules *rules, const Position *root)
{
    assert_true(rules->rank_count > 0 && rules->key_words == 1);
    PlainFlood flood = {.rules = *rules,
                        .reached = malloc(rules->rank_count * sizeof(KeyWord)),
                        .distances = malloc(rules->rank_count)};
    assert_true(flood.reached && flood.distances);
    memset(flood.distances, UNREACHED, rules->rank_count);
    KeyWord key;
    rules->type->pack(rules, root, &key);
    reach(&flood, key, 0);
    for (size_t next = 0; next < flood.count; next++) {
        KeyWord children[MAX_MOVES];
        const size_t count = rules->type->expand(rules, &flood.reached[next], children);
        const unsigned distance = *distance_of(&flood, flood.reached[next]);
        for (size_t i = 0; i < count; i++)
            reach(&flood, children[i], distance + 1);
    }
    return flood;
}

void plain_flood_free(PlainFlood *flood)
{
    free(flood->reached);
    free(flood->distances);
}

unsigned plain_flood_distance(const PlainFlood *flood, const Position *position)
{
    KeyWord key;
    flood->rules.type->pack(&flood->rules, position, &key);
    return *distance_of(flood, key);
}

Position flood_position(const PlainFlood *flood, size_t index)
{
    Position position;
    flood->rules.type->unpack(&flood->rules, &flood->reached[index], &position);
    return position;
}
