/* A value of the caller's own type for each of some positions. */
#ifndef HALFWAY_SEARCH_POSITION_MAP_H
#define HALFWAY_SEARCH_POSITION_MAP_H

#include "search/state_set.h"

typedef struct {
    StateSet positions;
    void *values; /* one for each of `positions` */
    size_t value_size;
    size_t capacity;
} PositionMap;

/* The rules must outlast the map. */
void position_map_init(PositionMap *map, const Rules *rules, size_t value_size, Memory *memory);
void position_map_free(PositionMap *map);

/* NULL if the position has none. A value may move when another is added. */
void *position_map_find(const PositionMap *map, const Position *position);

/* The position's value, which begins as a copy of `fresh`. NULL when memory runs out. */
MUST_USE void *position_map_add(PositionMap *map, const Position *position, const void *fresh);

#endif
