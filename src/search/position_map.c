#include "search/position_map.h"

#include <string.h>

void position_map_init(PositionMap *map, const Rules *rules, size_t value_size, Memory *memory)
{
    *map = (PositionMap){.value_size = value_size};
    state_set_init(&map->positions, rules, memory);
}

void position_map_free(PositionMap *map)
{
    memory_free(map->positions.memory, map->values);
    state_set_free(&map->positions);
}

static void *value_of(const PositionMap *map, uint32_t state)
{
    return (char *)map->values + state * map->value_size;
}

void *position_map_find(const PositionMap *map, const Position *position)
{
    const Rules *rules = map->positions.rules;
    KeyWord key[MAX_KEY_WORDS];
    rules->type->pack(rules, position, key);
    const uint32_t state = state_set_find(&map->positions, key);
    return state == NO_STATE ? NULL : value_of(map, state);
}

void *position_map_add(PositionMap *map, const Position *position, const void *fresh)
{
    StateSet *positions = &map->positions;
    void *values = memory_reserve(positions->memory, map->values, &map->capacity,
                                  positions->count + 1, map->value_size);
    if (!values)
        return NULL;
    map->values = values;
    if (!state_set_reserve(positions, 1))
        return NULL;
    KeyWord key[MAX_KEY_WORDS];
    positions->rules->type->pack(positions->rules, position, key);
    const uint32_t count = positions->count;
    void *value = value_of(map, state_set_find_or_add(positions, key));
    if (positions->count > count)
        memcpy(value, fresh, map->value_size);
    return value;
}
