/* The ways to one goal that have been found, merged: each position keeps its best first move.
 *
 * A move always leads to a position with fewer moves to go, and those numbers only ever fall. So
 * whoever follows the moves arrives, however the routes change on the way. */
#ifndef HALFWAY_PUZZLES_SLIDING_BIG_ROUTES_H
#define HALFWAY_PUZZLES_SLIDING_BIG_ROUTES_H

#include "rules/path.h"
#include "search/position_map.h"

typedef enum {
    ROUTE_DETOUR, /* it only leads back to a position that was known */
    ROUTE_PLANNED,
    ROUTE_CANONICAL,
} RouteKind;

typedef struct {
    unsigned to_go;
    unsigned bound; /* no way is shorter */
    Move move;
    RouteKind kind;
    bool searched; /* for as long as that was worth while */
} Waypoint;

typedef struct {
    PositionMap waypoints;
} Routes;

void routes_init(Routes *routes, const Rules *rules, Memory *memory);
void routes_free(Routes *routes);

/* NULL if no route passes there. It is valid until the next route is added. */
Waypoint *routes_find(const Routes *routes, const Position *position);

/* The path must end at the goal or on a route. When memory runs out only its end is added. */
void routes_add(Routes *routes, const Position *start, const Path *path, RouteKind kind);

#endif
