#include "game/guide.h"

#include "game/routes.h"
#include "puzzle/sliding.h"
#include "search/big/conflicts.h"
#include "search/big/quick.h"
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

struct Guide {
    Rules rules;
    Position goal;
    Memory *memory;
    Conflicts conflicts;
    Routes routes;
    PatternBank *own_bank;
    PatternBank *bank;
    Question questions[MAX_QUESTIONS]; /* the latest last */
    size_t question_count;
};

Guide *guide_new(const Rules *rules, const Position *goal, Memory *memory)
{
    Guide *guide = memory_alloc(memory, 1, sizeof *guide);
    if (!guide)
        return NULL;
    guide->rules = *rules;
    guide->goal = *goal;
    guide->memory = memory;
    conflicts_init(&guide->conflicts, rules, goal);
    routes_init(&guide->routes, rules, memory);
    guide->bank = guide->own_bank = bank_new(&(BankOptions){.memory = memory});
    if (guide->bank)
        return guide;
    guide_free(guide);
    return NULL;
}

static void drop_question(Guide *guide, size_t index)
{
    Question *question = &guide->questions[index];
    quick_free(question->quick);
    search_free(question->search);
    memmove(question, question + 1, (--guide->question_count - index) * sizeof *question);
}

static void drop_questions(Guide *guide)
{
    while (guide->question_count > 0)
        drop_question(guide, 0);
}

void guide_free(Guide *guide)
{
    if (!guide)
        return;
    drop_questions(guide);
    routes_free(&guide->routes);
    bank_free(guide->own_bank);
    memory_free(guide->memory, guide);
}

void guide_share_bank(Guide *guide, PatternBank *bank)
{
    if (!bank || bank == guide->bank)
        return;
    for (size_t i = 0; i < guide->question_count; i++) {
        search_free(guide->questions[i].search);
        guide->questions[i].search = NULL;
    }
    guide->bank = bank;
}

static Puzzle puzzle_at(const Guide *guide, const Position *position)
{
    return (Puzzle){guide->rules, *position, guide->goal};
}

/* Asking. */

/* Joins the position to any route that one slide of a row or column leads to. */
static void add_detours(Guide *guide, const Position *position)
{
    for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
        Move moves[MAX_SIDE];
        Path slide = {.moves = moves};
        Position here = *position;
        while (sliding_blank_move(&guide->rules, &here, direction, &moves[slide.length])) {
            position_apply(&here, moves[slide.length++]);
            if (routes_find(&guide->routes, &here)) {
                routes_add(&guide->routes, position, &slide, ROUTE_DETOUR);
                break;
            }
        }
    }
}

/* NULL when memory runs out. */
static Waypoint *add_route(Guide *guide, const Position *position)
{
    if (guide->routes.waypoints.positions.count > MAX_WAYPOINTS) {
        drop_questions(guide);
        routes_free(&guide->routes);
        routes_init(&guide->routes, &guide->rules, guide->memory);
    }
    add_detours(guide, position);
    const Puzzle puzzle = puzzle_at(guide, position);
    Path path = {.memory = guide->memory};
    if (!routes_find(&guide->routes, position) && quick_solve(&puzzle, &path))
        routes_add(&guide->routes, position, &path, ROUTE_PLANNED);
    path_free(&path);
    return routes_find(&guide->routes, position);
}

/* What has been proved of a neighbour holds here too, less one move. */
static unsigned best_bound(const Guide *guide, const Position *position, unsigned bound)
{
    const unsigned estimate = conflicts_estimate(&guide->conflicts, position);
    if (bound < estimate)
        bound = estimate;
    Move moves[MAX_MOVES];
    for (size_t i = guide->rules.ops->moves(&guide->rules, position, moves); i-- > 0;) {
        Position next = *position;
        position_apply(&next, moves[i]);
        const Waypoint *neighbour = routes_find(&guide->routes, &next);
        if (neighbour && neighbour->bound > bound + 1)
            bound = neighbour->bound - 1;
    }
    return bound;
}

static void put_question(Guide *guide, const Position *position)
{
    size_t index = 0;
    while (index < guide->question_count &&
           !position_equal(&guide->rules, &guide->questions[index].position, position))
        index++;
    if (index == guide->question_count) {
        if (index == MAX_QUESTIONS)
            drop_question(guide, 0);
        guide->questions[guide->question_count++] = (Question){.position = *position};
        return;
    }
    const Question question = guide->questions[index];
    for (; index + 1 < guide->question_count; index++)
        guide->questions[index] = guide->questions[index + 1];
    guide->questions[index] = question;
}

Advice guide_ask(Guide *guide, const Position *position)
{
    Waypoint *waypoint = routes_find(&guide->routes, position);
    if (!waypoint && !guide->rules.ops->solvable(&guide->rules, position, &guide->goal))
        return (Advice){.certainty = ADVICE_UNSOLVABLE};
    if (!waypoint)
        waypoint = add_route(guide, position);
    if (!waypoint)
        return (Advice){.certainty = ADVICE_AT_LEAST, .distance = best_bound(guide, position, 0)};
    if (waypoint->kind == ROUTE_CANONICAL)
        return (Advice){ADVICE_EXACT, waypoint->to_go, waypoint->to_go > 0, waypoint->move};
    waypoint->bound = best_bound(guide, position, waypoint->bound);
    if (!waypoint->searched)
        put_question(guide, position);
    return (Advice){ADVICE_AT_LEAST, waypoint->bound, true, waypoint->move};
}

bool guide_path(const Guide *guide, const Position *position, Path *path)
{
    Position here = *position;
    for (const Waypoint *waypoint; (waypoint = routes_find(&guide->routes, &here));) {
        if (waypoint->to_go == 0)
            return true;
        if (!path_push(path, waypoint->move))
            break;
        position_apply(&here, waypoint->move);
    }
    return false;
}

/* Working. */

/* A fresh quick solution may be shorter than going back. */
static void plan_anew(Guide *guide, Question *question, Waypoint *waypoint, size_t budget)
{
    const Puzzle puzzle = puzzle_at(guide, &question->position);
    if (!question->quick)
        question->quick = quick_new(&puzzle, guide->memory);
    const StepOutcome outcome =
        question->quick ? quick_step(question->quick, budget) : STEP_NO_MEMORY;
    if (outcome == STEP_GOES_ON)
        return;
    waypoint->kind = ROUTE_PLANNED;
    if (outcome == STEP_FOUND && quick_path(question->quick)->length < waypoint->to_go)
        routes_add(&guide->routes, &puzzle.start, quick_path(question->quick), ROUTE_PLANNED);
}

static bool has_hope(const Guide *guide, const Search *search, const Waypoint *waypoint)
{
    const uint64_t expanded = search_result(search)->expanded;
    PatternEstimate estimate;
    return expanded < HOPELESS_EXPANSIONS ||
           (expanded < PATIENT_EXPANSIONS && waypoint->to_go <= waypoint->bound + HOPELESS_GAP) ||
           bank_find(guide->bank, search_puzzle(search), &estimate) != TABLES_NONE;
}

static void search_further(Guide *guide, Question *question, Waypoint *waypoint, size_t budget)
{
    if (!question->search) {
        const Puzzle puzzle = puzzle_at(guide, &question->position);
        SearchOptions options = search_options(false);
        options.algorithm = ALGORITHM_AUTO;
        options.bank = guide->bank;
        question->search = search_new(&puzzle, &options);
    }
    if (!question->search) {
        waypoint->searched = true;
        return;
    }
    const SearchResult *result = search_result(question->search);
    waypoint->searched =
        search_step(question->search, budget) || !has_hope(guide, question->search, waypoint);
    if (waypoint->bound < result->bound)
        waypoint->bound = result->bound;
    if (result->finished && result->status == HW_OK)
        routes_add(&guide->routes, &question->position, &result->path, ROUTE_CANONICAL);
}

/* The latest question that is still open; NULL if there is none. */
static Waypoint *open_waypoint(Guide *guide)
{
    while (guide->question_count > 0) {
        const size_t latest = guide->question_count - 1;
        Waypoint *waypoint = routes_find(&guide->routes, &guide->questions[latest].position);
        if (waypoint->kind != ROUTE_CANONICAL && !waypoint->searched)
            return waypoint;
        drop_question(guide, latest);
    }
    return NULL;
}

bool guide_work(Guide *guide, size_t budget)
{
    Waypoint *waypoint = open_waypoint(guide);
    if (!waypoint)
        return false;
    Question *question = &guide->questions[guide->question_count - 1];
    if (waypoint->kind == ROUTE_DETOUR)
        plan_anew(guide, question, waypoint, budget);
    else
        search_further(guide, question, waypoint, budget);
    return open_waypoint(guide);
}
