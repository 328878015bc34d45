#include "puzzles/sliding/big/route_oracle.h"

#include "puzzles/sliding/big/conflicts.h"
#include "puzzles/sliding/big/quick.h"
#include "puzzles/sliding/big/routes.h"
#include "puzzles/sliding/sliding.h"
#include "search/search.h"

#include <string.h>

enum {
    MAX_QUESTIONS = 6,
    MAX_WAYPOINTS = 200000,
    /* Without tables a search must stop somewhere: after about two seconds, or at once if it is too
     * far from the best route that is known to have a chance. */
    PATIENT_EXPANSIONS = 50000000,
    HOPELESS_EXPANSIONS = 200000,
    HOPELESS_GAP = 30,
};

/* A position whose canonical answer is wanted, and the job that is working on it. */
typedef struct {
    Position position;
    Quick *quick;
    Search *search;
} Question;

struct RouteOracle {
    Rules rules;
    Position goal;
    Memory *memory;
    Conflicts conflicts;
    Routes routes;
    TablePool *own_pool;
    TablePool *pool;
    Question questions[MAX_QUESTIONS]; /* the latest last */
    size_t question_count;
};

RouteOracle *route_oracle_new(const Rules *rules, const Position *goal, Memory *memory)
{
    RouteOracle *route_oracle = memory_alloc(memory, 1, sizeof *route_oracle);
    if (!route_oracle)
        return NULL;
    route_oracle->rules = *rules;
    route_oracle->goal = *goal;
    route_oracle->memory = memory;
    conflicts_init(&route_oracle->conflicts, rules, goal);
    routes_init(&route_oracle->routes, rules, memory);
    route_oracle->pool = route_oracle->own_pool =
        table_pool_new(&(TablePoolOptions){.memory = memory});
    if (route_oracle->pool)
        return route_oracle;
    route_oracle_free(route_oracle);
    return NULL;
}

static void drop_question(RouteOracle *route_oracle, size_t index)
{
    Question *question = &route_oracle->questions[index];
    quick_free(question->quick);
    search_free(question->search);
    memmove(question, question + 1, (--route_oracle->question_count - index) * sizeof *question);
}

static void drop_questions(RouteOracle *route_oracle)
{
    while (route_oracle->question_count > 0)
        drop_question(route_oracle, 0);
}

void route_oracle_free(RouteOracle *route_oracle)
{
    if (!route_oracle)
        return;
    drop_questions(route_oracle);
    routes_free(&route_oracle->routes);
    table_pool_free(route_oracle->own_pool);
    memory_free(route_oracle->memory, route_oracle);
}

void route_oracle_share_pool(RouteOracle *route_oracle, TablePool *pool)
{
    if (!pool || pool == route_oracle->pool)
        return;
    for (size_t i = 0; i < route_oracle->question_count; i++) {
        search_free(route_oracle->questions[i].search);
        route_oracle->questions[i].search = NULL;
    }
    route_oracle->pool = pool;
}

static Puzzle puzzle_at(const RouteOracle *route_oracle, const Position *position)
{
    return (Puzzle){route_oracle->rules, *position, route_oracle->goal};
}

/* Asking. */

/* Joins the position to any route that one slide of a row or column leads to. */
static void add_detours(RouteOracle *route_oracle, const Position *position)
{
    for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
        Move moves[MAX_SIDE];
        Path slide = {.moves = moves};
        Position here = *position;
        while (sliding_blank_move(&route_oracle->rules, &here, direction, &moves[slide.length])) {
            position_move_piece(&here, moves[slide.length++]);
            if (routes_find(&route_oracle->routes, &here)) {
                routes_add(&route_oracle->routes, position, &slide, ROUTE_DETOUR);
                break;
            }
        }
    }
}

/* NULL when memory runs out. */
static Waypoint *add_route(RouteOracle *route_oracle, const Position *position)
{
    if (route_oracle->routes.waypoints.positions.count > MAX_WAYPOINTS) {
        drop_questions(route_oracle);
        routes_free(&route_oracle->routes);
        routes_init(&route_oracle->routes, &route_oracle->rules, route_oracle->memory);
    }
    add_detours(route_oracle, position);
    const Puzzle puzzle = puzzle_at(route_oracle, position);
    Path path = {.memory = route_oracle->memory};
    if (!routes_find(&route_oracle->routes, position) && quick_solve(&puzzle, &path))
        routes_add(&route_oracle->routes, position, &path, ROUTE_PLANNED);
    path_free(&path);
    return routes_find(&route_oracle->routes, position);
}

/* What has been proved of a neighbour holds here too, less one move. */
static unsigned best_bound(const RouteOracle *route_oracle, const Position *position,
                           unsigned bound)
{
    const unsigned estimate = conflicts_estimate(&route_oracle->conflicts, position);
    if (bound < estimate)
        bound = estimate;
    Move moves[MAX_MOVES];
    for (size_t i = route_oracle->rules.type->moves(&route_oracle->rules, position, moves);
         i-- > 0;) {
        Position next = *position;
        position_move_piece(&next, moves[i]);
        const Waypoint *neighbour = routes_find(&route_oracle->routes, &next);
        if (neighbour && neighbour->bound > bound + 1)
            bound = neighbour->bound - 1;
    }
    return bound;
}

static void put_question(RouteOracle *route_oracle, const Position *position)
{
    size_t index = 0;
    while (
        index < route_oracle->question_count &&
        !position_equal(&route_oracle->rules, &route_oracle->questions[index].position, position))
        index++;
    if (index == route_oracle->question_count) {
        if (index == MAX_QUESTIONS)
            drop_question(route_oracle, 0);
        route_oracle->questions[route_oracle->question_count++] = (Question){.position = *position};
        return;
    }
    const Question question = route_oracle->questions[index];
    for (; index + 1 < route_oracle->question_count; index++)
        route_oracle->questions[index] = route_oracle->questions[index + 1];
    route_oracle->questions[index] = question;
}

Advice route_oracle_ask(RouteOracle *route_oracle, const Position *position)
{
    Waypoint *waypoint = routes_find(&route_oracle->routes, position);
    if (!waypoint &&
        !route_oracle->rules.type->solvable(&route_oracle->rules, position, &route_oracle->goal))
        return (Advice){.certainty = ADVICE_UNSOLVABLE};
    if (!waypoint)
        waypoint = add_route(route_oracle, position);
    if (!waypoint)
        return (Advice){.certainty = ADVICE_AT_LEAST,
                        .distance = best_bound(route_oracle, position, 0)};
    if (waypoint->kind == ROUTE_CANONICAL)
        return (Advice){ADVICE_EXACT, waypoint->to_go, waypoint->to_go > 0, waypoint->move};
    waypoint->bound = best_bound(route_oracle, position, waypoint->bound);
    if (!waypoint->searched)
        put_question(route_oracle, position);
    return (Advice){ADVICE_AT_LEAST, waypoint->bound, true, waypoint->move};
}

bool route_oracle_path(const RouteOracle *route_oracle, const Position *position, Path *path)
{
    Position here = *position;
    for (const Waypoint *waypoint; (waypoint = routes_find(&route_oracle->routes, &here));) {
        if (waypoint->to_go == 0)
            return true;
        if (!path_push(path, waypoint->move))
            break;
        position_move_piece(&here, waypoint->move);
    }
    return false;
}

/* Working. */

/* A fresh quick solution may be shorter than going back. */
static void plan_anew(RouteOracle *route_oracle, Question *question, Waypoint *waypoint,
                      size_t budget)
{
    const Puzzle puzzle = puzzle_at(route_oracle, &question->position);
    if (!question->quick)
        question->quick = quick_new(&puzzle, route_oracle->memory);
    const StepOutcome outcome =
        question->quick ? quick_step(question->quick, budget) : STEP_NO_MEMORY;
    if (outcome == STEP_GOES_ON)
        return;
    waypoint->kind = ROUTE_PLANNED;
    if (outcome == STEP_FOUND && quick_path(question->quick)->length < waypoint->to_go)
        routes_add(&route_oracle->routes, &puzzle.start, quick_path(question->quick),
                   ROUTE_PLANNED);
}

static bool has_hope(const RouteOracle *route_oracle, const Search *search,
                     const Waypoint *waypoint)
{
    const uint64_t expanded = search_result(search)->expanded;
    PatternEstimate estimate;
    return expanded < HOPELESS_EXPANSIONS ||
           (expanded < PATIENT_EXPANSIONS && waypoint->to_go <= waypoint->bound + HOPELESS_GAP) ||
           table_pool_find(route_oracle->pool, search_puzzle(search), &estimate) != TABLES_NONE;
}

static void search_further(RouteOracle *route_oracle, Question *question, Waypoint *waypoint,
                           size_t budget)
{
    if (!question->search) {
        const Puzzle puzzle = puzzle_at(route_oracle, &question->position);
        SearchOptions options = search_options(false);
        options.algorithm = ALGORITHM_AUTO;
        options.pool = route_oracle->pool;
        question->search = search_new(&puzzle, &options);
    }
    if (!question->search) {
        waypoint->searched = true;
        return;
    }
    const SearchResult *result = search_result(question->search);
    waypoint->searched = search_step(question->search, budget) ||
                         !has_hope(route_oracle, question->search, waypoint);
    if (waypoint->bound < result->bound)
        waypoint->bound = result->bound;
    if (result->finished && result->status == HW_OK)
        routes_add(&route_oracle->routes, &question->position, &result->path, ROUTE_CANONICAL);
}

/* The latest question that is still open; NULL if there is none. */
static Waypoint *open_waypoint(RouteOracle *route_oracle)
{
    while (route_oracle->question_count > 0) {
        const size_t latest = route_oracle->question_count - 1;
        Waypoint *waypoint =
            routes_find(&route_oracle->routes, &route_oracle->questions[latest].position);
        if (waypoint->kind != ROUTE_CANONICAL && !waypoint->searched)
            return waypoint;
        drop_question(route_oracle, latest);
    }
    return NULL;
}

bool route_oracle_work(RouteOracle *route_oracle, size_t budget)
{
    Waypoint *waypoint = open_waypoint(route_oracle);
    if (!waypoint)
        return false;
    Question *question = &route_oracle->questions[route_oracle->question_count - 1];
    if (waypoint->kind == ROUTE_DETOUR)
        plan_anew(route_oracle, question, waypoint, budget);
    else
        search_further(route_oracle, question, waypoint, budget);
    return open_waypoint(route_oracle);
}
