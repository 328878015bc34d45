/* A* and MM. With g a state's cost so far and h the rules' lower bound, A* expands by the least
 * f = g + h. MM (Holte, Felner, Sharon and Sturtevant, 2016) does so from both ends by the least
 * max(f, 2g), which keeps each side within half of the answer's length. A* is run as MM with a
 * backward side that holds the goal and never moves.
 *
 * A move changes h by at most one, so a state is expanded only once, at its true cost. */
#include "search/heap.h"
#include "search/method.h"
#include "search/state_set.h"

/* Above any f; the lower bound of a 10×10 board is at most half of it. */
enum { COST_LIMIT = 2048 };

typedef struct {
    uint32_t parent;
    uint32_t node; /* in the record */
    uint16_t cost;
    uint16_t estimate;
    bool expanded;
} Visit;

/* How many open states have each value. None is ever opened below the least. */
typedef struct {
    uint32_t counts[COST_LIMIT];
    unsigned least;
} Histogram;

typedef struct {
    StateSet states;
    Visit *visits; /* by state */
    size_t visit_capacity;
    Heap open; /* priority, tie-break and state; a superseded entry stays until it comes up */
    Histogram costs;
    Histogram totals;
} Front;

typedef struct {
    Front fronts[SIDE_COUNT];
    unsigned shortest;            /* over all touches so far */
    uint32_t meeting[SIDE_COUNT]; /* the state where that path's halves join */
} BestFirst;

static bool is_two_way(const Search *search)
{
    return search->options.algorithm == ALGORITHM_MM;
}

static unsigned max_unsigned(unsigned a, unsigned b)
{
    return a > b ? a : b;
}

/* Something must be open. */
static unsigned histogram_least(Histogram *histogram)
{
    while (histogram->counts[histogram->least] == 0)
        histogram->least++;
    return histogram->least;
}

static void front_forget(Front *front, const Visit *visit)
{
    front->costs.counts[visit->cost]--;
    front->totals.counts[visit->cost + visit->estimate]--;
}

/* On a tie A* takes the deepest state, to reach the goal soon, and MM the shallowest, to raise its
 * bound soon. */
static uint64_t queue_entry(const Search *search, const Visit *visit, uint32_t state)
{
    const unsigned cost = visit->cost;
    const uint64_t priority =
        cost + (is_two_way(search) ? max_unsigned(visit->estimate, cost) : visit->estimate);
    const uint64_t tie_break = is_two_way(search) ? cost : COST_LIMIT - cost;
    return priority << 48 | tie_break << 32 | state;
}

static unsigned front_priority(const Front *front)
{
    return (unsigned)(front->open.items[0] >> 48);
}

static void note_touch(Search *search, Side side, uint32_t state)
{
    BestFirst *self = search->state;
    const Front *front = &self->fronts[side];
    const Front *other = &self->fronts[side_opposite(side)];
    const uint32_t twin = state_set_find(&other->states, state_set_key(&front->states, state));
    if (twin == NO_STATE)
        return;
    const unsigned length = (unsigned)front->visits[state].cost + other->visits[twin].cost;
    if (length >= self->shortest)
        return;
    if (self->shortest == ANY_LENGTH)
        search->record.touched_at = (uint32_t)search->record.step_count;
    self->shortest = length;
    self->meeting[side] = state;
    self->meeting[side_opposite(side)] = twin;
}

/* Queues a state at the cost and with the parent that its visit has just been given. */
static bool open_state(Search *search, Side side, uint32_t state)
{
    BestFirst *self = search->state;
    Front *front = &self->fronts[side];
    Visit *visit = &front->visits[state];
    if (search->options.recorded) {
        const uint32_t parent = state > 0 ? front->visits[visit->parent].node : NO_NODE;
        const uint32_t node =
            record_store(&search->record, state_set_key(&front->states, state), parent, side);
        if (node == NO_NODE)
            return false;
        if (visit->node != NO_NODE)
            search->record.nodes[visit->node].superseded_at = (uint32_t)search->record.step_count;
        visit->node = node;
    }
    front->costs.counts[visit->cost]++;
    front->totals.counts[visit->cost + visit->estimate]++;
    note_touch(search, side, state);
    return heap_push(&front->open, &search->memory, queue_entry(search, visit, state));
}

/* For one expansion's children. */
static bool front_has_room(const Front *front)
{
    return front->states.count + MAX_MOVES <= front->visit_capacity &&
           state_set_has_room(&front->states, MAX_MOVES);
}

/* Takes a step towards that room: see state_set_grow. */
static bool front_grow(Front *front, Memory *memory)
{
    Visit *visits = memory_reserve(memory, front->visits, &front->visit_capacity,
                                   front->states.count + MAX_MOVES, sizeof *visits);
    if (!visits)
        return false;
    front->visits = visits;
    return state_set_has_room(&front->states, MAX_MOVES) ||
           state_set_grow(&front->states, MAX_MOVES);
}

static Visit first_visit(const Search *search, Side side, const KeyWord *key)
{
    const Puzzle *puzzle = &search->puzzle;
    Position position;
    puzzle->rules.type->unpack(&puzzle->rules, key, &position);
    const unsigned estimate = puzzle->rules.type->lower_bound(
        &puzzle->rules, &position, side == FORWARD ? &puzzle->goal : &puzzle->start);
    return (Visit){.node = NO_NODE, .estimate = (uint16_t)estimate};
}

static bool begin(Search *search)
{
    BestFirst *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    self->shortest = ANY_LENGTH;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        Front *front = &self->fronts[side];
        KeyWord root[MAX_KEY_WORDS];
        rules->type->pack(rules, side == FORWARD ? &search->puzzle.start : &search->puzzle.goal,
                          root);
        state_set_init(&front->states, rules, &search->memory);
        if (!front_grow(front, &search->memory))
            return false;
        state_set_add(&front->states, root);
        front->visits[0] = first_visit(search, side, root);
    }
    search->result.stored = is_two_way(search) ? 2 : 1;
    return open_state(search, FORWARD, 0) &&
           (!is_two_way(search) || open_state(search, BACKWARD, 0));
}

static bool reach(Search *search, Side side, uint32_t parent, const KeyWord *key)
{
    BestFirst *self = search->state;
    Front *front = &self->fronts[side];
    const uint16_t cost = (uint16_t)(front->visits[parent].cost + 1);
    uint32_t state = state_set_find(&front->states, key);
    const bool is_new = state == NO_STATE;
    if (is_new) {
        state = front->states.count;
        state_set_add(&front->states, key);
        front->visits[state] = first_visit(search, side, key);
    } else if (cost < front->visits[state].cost) {
        front_forget(front, &front->visits[state]);
    } else {
        return true;
    }
    front->visits[state].parent = parent;
    front->visits[state].cost = cost;
    if (!open_state(search, side, state))
        return false;
    search->result.stored += is_new;
    return true;
}

static bool record_step(Record *record, unsigned priority, uint32_t node)
{
    const bool continues =
        record->phase_count > 0 && record->phases[record->phase_count - 1].level == priority;
    return (continues || record_begin_phase(record, priority)) && record_expand(record, node);
}

static bool expand_best(Search *search, Side side)
{
    BestFirst *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    Front *front = &self->fronts[side];
    const unsigned priority = front_priority(front);
    const uint32_t state = (uint32_t)heap_pop(&front->open);

    Visit *visit = &front->visits[state];
    if (search->options.recorded && !record_step(&search->record, priority, visit->node))
        return false;
    visit->expanded = true;
    front_forget(front, visit);
    search->result.expanded++;
    KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count = rules->type->expand(rules, state_set_key(&front->states, state), children);
    for (size_t i = 0; i < count; i++)
        if (!reach(search, side, state, children + i * rules->key_words))
            return false;
    while (front->open.count > 0 && front->visits[(uint32_t)front->open.items[0]].expanded)
        heap_pop(&front->open);
    return true;
}

static Side next_side(const Search *search)
{
    const BestFirst *self = search->state;
    return is_two_way(search) &&
                   front_priority(&self->fronts[BACKWARD]) < front_priority(&self->fronts[FORWARD])
               ? BACKWARD
               : FORWARD;
}

/* No path that has yet to show itself is shorter than this; ANY_LENGTH if there can be none. Such
 * a path passes through an open state of each side, and those are at least a move apart. */
static unsigned unseen_bound(Search *search)
{
    BestFirst *self = search->state;
    Front *forward = &self->fronts[FORWARD];
    Front *backward = &self->fronts[BACKWARD];
    if (forward->open.count == 0 || (is_two_way(search) && backward->open.count == 0))
        return ANY_LENGTH;
    const unsigned priority = front_priority(&self->fronts[next_side(search)]);
    if (!is_two_way(search))
        return priority;
    const unsigned by_totals =
        max_unsigned(histogram_least(&forward->totals), histogram_least(&backward->totals));
    const unsigned by_costs =
        histogram_least(&forward->costs) + histogram_least(&backward->costs) + 1;
    return max_unsigned(priority, max_unsigned(by_totals, by_costs));
}

static bool walk_to_root(const Front *front, uint32_t state, Path *path)
{
    const StateSet *states = &front->states;
    for (; state > 0; state = front->visits[state].parent)
        if (!path_push(path, move_between(&states->rules, state_set_key(states, state),
                                          state_set_key(states, front->visits[state].parent))))
            return false;
    return true;
}

static bool join_halves(Search *search)
{
    const BestFirst *self = search->state;
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        search->record.meeting[side] = self->fronts[side].visits[self->meeting[side]].node;
    Path *path = &search->result.path;
    if (!walk_to_root(&self->fronts[FORWARD], self->meeting[FORWARD], path))
        return false;
    path_reverse(path);
    search->result.meeting = path->length;
    search_conclude(search, HW_OK);
    return walk_to_root(&self->fronts[BACKWARD], self->meeting[BACKWARD], path);
}

static bool conclude_if_known(Search *search)
{
    const BestFirst *self = search->state;
    const unsigned unseen = unseen_bound(search);
    const unsigned bound = unseen < self->shortest ? unseen : self->shortest;
    if (bound == ANY_LENGTH) {
        search_conclude(search, HW_UNSOLVABLE);
        return true;
    }
    search->result.bound = bound;
    if (bound > search->options.max_moves)
        search_conclude(search, HW_TOO_LONG);
    else if (bound == self->shortest)
        return join_halves(search);
    else if (bound + 2 >= COST_LIMIT) /* a child's f is at most two more than its parent's */
        search_conclude(search, HW_GAVE_UP);
    return true;
}

static bool step(Search *search, size_t budget)
{
    BestFirst *self = search->state;
    for (budget = informed_budget(budget);; budget--) {
        if (!conclude_if_known(search))
            return false;
        if (search->result.finished || budget == 0)
            return true;
        const Side side = next_side(search);
        Front *front = &self->fronts[side];
        if (!front_has_room(front)) {
            if (!front_grow(front, &search->memory))
                return false;
            if (!front_has_room(front))
                return true;
        }
        if (!expand_best(search, side))
            return false;
    }
}

static void release(Search *search)
{
    BestFirst *self = search->state;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        state_set_free(&self->fronts[side].states);
        memory_free(&search->memory, self->fronts[side].visits);
        heap_free(&self->fronts[side].open, &search->memory);
    }
}

const SearchMethod BEST_FIRST = {sizeof(BestFirst), begin, step, release};
