#include "puzzles/sliding/big/routes.h"

#include <limits.h>

void routes_init(Routes *routes, const Rules *rules, Memory *memory)
{
    position_map_init(&routes->waypoints, rules, sizeof(Waypoint), memory);
}

void routes_free(Routes *routes)
{
    position_map_free(&routes->waypoints);
}

Waypoint *routes_find(const Routes *routes, const Position *position)
{
    return position_map_find(&routes->waypoints, position);
}

/* A new waypoint leads nowhere yet. NULL when memory runs out. */
static Waypoint *find_or_add(Routes *routes, const Position *position)
{
    return position_map_add(&routes->waypoints, position, &(Waypoint){.to_go = UINT_MAX});
}

void routes_add(Routes *routes, const Position *start, const Path *path, RouteKind kind)
{
    Position here = path_position(&routes->waypoints.positions.rules, path, start, path->length);
    Waypoint *waypoint = find_or_add(routes, &here);
    if (waypoint && waypoint->to_go == UINT_MAX)
        *waypoint = (Waypoint){.kind = ROUTE_CANONICAL};
    for (size_t i = path->length; waypoint && i-- > 0;) {
        const unsigned to_go = waypoint->to_go + 1;
        position_move_piece(&here, move_reversed(path->moves[i]));
        waypoint = find_or_add(routes, &here);
        if (!waypoint)
            break;
        if (to_go < waypoint->to_go || kind == ROUTE_CANONICAL) {
            waypoint->to_go = to_go;
            waypoint->move = path->moves[i];
        }
        if (kind == ROUTE_CANONICAL)
            waypoint->bound = to_go;
        if (kind > waypoint->kind)
            waypoint->kind = kind;
    }
}
