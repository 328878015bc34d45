/* Breadth-first search from both ends. One-way search is the same with a backward side that holds
 * the goal and never moves.
 *
 * Moves are tried in canonical order and the first parent wins, so every forward layer is sorted by
 * path. The canonical answer therefore passes through the first forward state that lies on a
 * shortest path, and from there takes the smallest move that lowers the backward distance. That
 * needs whole layers, so a touch only marks the end: the layers under way are finished first. */
#include "search/method.h"
#include "search/state_set.h"

enum { MAX_DEPTH = MAX_LAYERS - 1 };

typedef struct {
    StateSet states;
    uint32_t next;                     /* the head of the queue */
    unsigned depth;                    /* of the last whole layer */
    uint32_t layer_end[MAX_DEPTH + 1]; /* the number of states up to each depth */
    uint32_t *nodes;                   /* each state's node in the record */
    size_t node_capacity;
} Wave;

typedef struct {
    Wave waves[SIDE_COUNT];
    Side last_side;
    unsigned shortest; /* over all touches so far */
} BreadthFirst;

static uint32_t layer_start(const Wave *wave, unsigned depth)
{
    return depth > 0 ? wave->layer_end[depth - 1] : 0;
}

static unsigned depth_of(const Wave *wave, uint32_t state)
{
    unsigned depth = wave->depth + 1;
    while (state < layer_start(wave, depth))
        depth--;
    return depth;
}

static uint32_t frontier_size(const Wave *wave)
{
    return wave->states.count - wave->next;
}

static bool is_mid_layer(const Wave *wave)
{
    return wave->next > layer_start(wave, wave->depth);
}

static bool is_one_way(const Search *search)
{
    return search->options.algorithm == ALGORITHM_ONE_WAY;
}

static bool record_newest(Search *search, Wave *wave, Side side, uint32_t parent_node)
{
    const uint32_t state = wave->states.count - 1;
    uint32_t *nodes = memory_reserve(&search->memory, wave->nodes, &wave->node_capacity, state + 1,
                                     sizeof *nodes);
    if (!nodes)
        return false;
    wave->nodes = nodes;
    nodes[state] =
        record_store(&search->record, state_set_key(&wave->states, state), parent_node, side);
    return nodes[state] != NO_NODE;
}

/* Accounts for the state that a wave has just added, unless the record has no room for it. */
static bool note_stored(Search *search, Wave *wave, Side side, uint32_t parent_node)
{
    if (search->options.recorded && !record_newest(search, wave, side, parent_node))
        return false;
    search->result.stored++;
    return true;
}

static void note_touch(Search *search, unsigned length)
{
    BreadthFirst *self = search->state;
    if (self->shortest == ANY_LENGTH)
        search->record.touched_at = (uint32_t)search->record.step_count;
    if (length < self->shortest)
        self->shortest = length;
}

static bool begin(Search *search)
{
    BreadthFirst *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    self->shortest = ANY_LENGTH;
    self->last_side = BACKWARD;
    search->result.forward_layers[0] = 1;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        Wave *wave = &self->waves[side];
        KeyWord root[MAX_KEY_WORDS];
        rules->type->pack(rules, side == FORWARD ? &search->puzzle.start : &search->puzzle.goal,
                          root);
        state_set_init(&wave->states, rules, &search->memory);
        if (!state_set_reserve(&wave->states, 1))
            return false;
        state_set_add(&wave->states, root);
        wave->layer_end[0] = 1;
        if ((side == FORWARD || !is_one_way(search)) && !note_stored(search, wave, side, NO_NODE))
            return false;
    }
    if (position_equal(rules, &search->puzzle.start, &search->puzzle.goal))
        note_touch(search, 0);
    return true;
}

/* When sides take turns state by state their layers overlap, and forward's mark the phases. */
static bool record_step(Search *search, Side side)
{
    const BreadthFirst *self = search->state;
    const Wave *wave = &self->waves[side];
    const bool joins_phase = side == BACKWARD && search->options.turns == TURNS_STATE;
    if (!is_mid_layer(wave) && !joins_phase && !record_begin_phase(&search->record, wave->depth))
        return false;
    return record_expand(&search->record, wave->nodes[wave->next]);
}

/* The wave must have room for the children. */
static bool expand_next(Search *search, Wave *wave, Side side)
{
    BreadthFirst *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    const Wave *other = &self->waves[side_opposite(side)];
    const bool recorded = search->options.recorded;
    if (recorded && !record_step(search, side))
        return false;
    const uint32_t node = recorded ? wave->nodes[wave->next] : NO_NODE;
    KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count =
        rules->type->expand(rules, state_set_key(&wave->states, wave->next++), children);
    search->result.expanded++;
    for (size_t i = 0; i < count; i++) {
        const KeyWord *child = children + i * rules->key_words;
        if (!state_set_add(&wave->states, child))
            continue;
        if (!note_stored(search, wave, side, node))
            return false;
        const uint32_t twin = state_set_find(&other->states, child);
        if (twin != NO_STATE)
            note_touch(search, wave->depth + 1 + depth_of(other, twin));
    }
    if (wave->next < wave->layer_end[wave->depth])
        return true;
    wave->layer_end[++wave->depth] = wave->states.count;
    if (side == FORWARD)
        search->result.forward_layers[wave->depth] = frontier_size(wave);
    return true;
}

/* The sides split a limit on moves evenly, as the judge solutions' 4 + 4 layers do. */
static Side next_side_by_state(const Search *search)
{
    const BreadthFirst *self = search->state;
    const Side side = side_opposite(self->last_side);
    const Wave *wave = &self->waves[side];
    const unsigned max_moves = search->options.max_moves;
    const unsigned share = side == FORWARD ? max_moves - max_moves / 2 : max_moves / 2;
    const bool rests =
        !is_mid_layer(wave) && (self->shortest != ANY_LENGTH || wave->depth >= share);
    return rests ? self->last_side : side;
}

static Side next_side(const Search *search)
{
    const BreadthFirst *self = search->state;
    if (is_one_way(search))
        return FORWARD;
    if (search->options.turns == TURNS_STATE)
        return next_side_by_state(search);
    if (is_mid_layer(&self->waves[self->last_side]))
        return self->last_side;
    if (search->options.turns == TURNS_LAYER)
        return side_opposite(self->last_side);
    return frontier_size(&self->waves[BACKWARD]) < frontier_size(&self->waves[FORWARD]) ? BACKWARD
                                                                                        : FORWARD;
}

/* Forward follows parents: a state's parent is its neighbour that was stored first. Backward takes
 * the first move that leads one layer down. */
static uint32_t step_toward_root(const Wave *wave, Side side, uint32_t state)
{
    const Rules *rules = &wave->states.rules;
    const uint32_t lower_layers_end = layer_start(wave, depth_of(wave, state));
    KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count = rules->type->expand(rules, state_set_key(&wave->states, state), children);
    uint32_t earliest = NO_STATE;
    for (size_t i = 0; i < count; i++) {
        const uint32_t neighbour = state_set_find(&wave->states, children + i * rules->key_words);
        if (side == BACKWARD && neighbour < lower_layers_end)
            return neighbour;
        if (neighbour < earliest)
            earliest = neighbour;
    }
    return earliest;
}

static bool walk_to_root(const Wave *wave, Side side, uint32_t state, Path *path)
{
    const StateSet *states = &wave->states;
    while (state > 0) {
        const uint32_t next = step_toward_root(wave, side, state);
        if (!path_push(path, move_between(&states->rules, state_set_key(states, state),
                                          state_set_key(states, next))))
            return false;
        state = next;
    }
    return true;
}

static bool join_halves(Search *search)
{
    const BreadthFirst *self = search->state;
    const Wave *forward = &self->waves[FORWARD];
    const Wave *backward = &self->waves[BACKWARD];
    const unsigned depth = forward->depth < self->shortest ? forward->depth : self->shortest;
    uint32_t meeting = layer_start(forward, depth);
    uint32_t twin;
    while ((twin = state_set_find(&backward->states, state_set_key(&forward->states, meeting))) >=
           backward->layer_end[self->shortest - depth])
        meeting++;
    if (search->options.recorded) {
        search->record.meeting[FORWARD] = forward->nodes[meeting];
        search->record.meeting[BACKWARD] = is_one_way(search) ? NO_NODE : backward->nodes[twin];
    }
    Path *path = &search->result.path;
    if (!walk_to_root(forward, FORWARD, meeting, path))
        return false;
    path_reverse(path);
    search->result.meeting = depth;
    search->result.bound = self->shortest;
    search_conclude(search, HW_OK);
    return walk_to_root(backward, BACKWARD, twin, path);
}

/* Every path no longer than the two depths together has shown itself as a touch. */
static bool conclude_if_known(Search *search)
{
    const BreadthFirst *self = search->state;
    const Wave *forward = &self->waves[FORWARD];
    const Wave *backward = &self->waves[BACKWARD];
    const unsigned covered = forward->depth + backward->depth;
    const bool between_layers = !is_mid_layer(forward) && !is_mid_layer(backward);
    if (self->shortest != ANY_LENGTH && self->shortest <= search->options.max_moves)
        return !between_layers || join_halves(search);
    search->result.bound = covered + 1;
    if (frontier_size(forward) == 0 || frontier_size(backward) == 0)
        search_conclude(search, HW_UNSOLVABLE);
    else if (between_layers && covered >= search->options.max_moves)
        search_conclude(search, HW_TOO_LONG);
    else if (forward->depth == MAX_DEPTH || backward->depth == MAX_DEPTH)
        search_conclude(search, HW_GAVE_UP);
    return true;
}

static bool step(Search *search, size_t budget)
{
    BreadthFirst *self = search->state;
    for (;; budget--) {
        if (!is_mid_layer(&self->waves[self->last_side]) && !conclude_if_known(search))
            return false;
        if (search->result.finished || budget == 0)
            return true;
        const Side side = next_side(search);
        Wave *wave = &self->waves[side];
        if (!state_set_has_room(&wave->states, MAX_MOVES)) {
            if (!state_set_grow(&wave->states, MAX_MOVES))
                return false;
            if (!state_set_has_room(&wave->states, MAX_MOVES))
                return true;
        }
        self->last_side = side;
        if (!expand_next(search, wave, side))
            return false;
    }
}

static void release(Search *search)
{
    BreadthFirst *self = search->state;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        state_set_free(&self->waves[side].states);
        memory_free(&search->memory, self->waves[side].nodes);
    }
}

const SearchMethod BREADTH_FIRST = {sizeof(BreadthFirst), begin, step, release};
