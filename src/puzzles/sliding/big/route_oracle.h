/* The oracle for sliding boards of more than ten cells. It has a move at once, from a quick
 * solution, and then searches for the canonical answer for as long as there is hope. */
#ifndef HALFWAY_PUZZLES_SLIDING_BIG_ROUTE_ORACLE_H
#define HALFWAY_PUZZLES_SLIDING_BIG_ROUTE_ORACLE_H

#include "search/oracle.h"

typedef struct RouteOracle RouteOracle;

/* Each does what its namesake in oracle.h does. Each search has an allocator of its own. */
MUST_USE RouteOracle *route_oracle_new(const Rules *rules, const Position *goal, Memory *memory);
void route_oracle_free(RouteOracle *route_oracle);
void route_oracle_share_pool(RouteOracle *route_oracle, TablePool *pool);
Advice route_oracle_ask(RouteOracle *route_oracle, const Position *position);
bool route_oracle_work(RouteOracle *route_oracle, size_t budget);
MUST_USE bool route_oracle_path(const RouteOracle *route_oracle, const Position *position,
                                Path *path);

#endif
