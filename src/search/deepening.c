/* IDA*: rounds of depth-first search, each cut off where the moves made plus the rules' lower bound
 * exceed the round's bound. The next bound is the least that was cut off, so the first round to
 * reach the goal does so by a shortest path, and, trying moves in canonical order, by the smallest.
 *
 * The stack is explicit, so that the search can stop after any expansion. */
#include "search/method.h"

/* IDA* cannot notice that the goal is out of reach. When it is watched on such a puzzle, parity
 * ends it after this many rounds, or when the record is full. */
enum { UNSOLVABLE_ROUNDS = 8 };

/* The children of a position on the present path that are within the bound. */
typedef struct {
    Move moves[MAX_MOVES];
    uint32_t nodes[MAX_MOVES]; /* in the record */
    uint8_t count;
    uint8_t taken; /* the path goes on by the last of these */
} Frame;

typedef struct {
    Position position; /* at the end of the present path */
    uint32_t node;
    Frame *frames;
    size_t depth; /* the moves of the present path */
    size_t frame_capacity;
    unsigned least_cut_off;
    unsigned rounds;
    bool solvable;
    uint8_t *allowances; /* by rank, the most moves that were left on any visit; or NULL */
} Deepening;

static Move frame_move(const Frame *frame)
{
    return frame->moves[frame->taken - 1];
}

static bool keeps_nodes(const Search *search)
{
    return search->options.recorded && search->record.capped_at == NO_STEP;
}

static void count_work(Search *search, unsigned expanded, unsigned stored)
{
    search->result.expanded += expanded;
    search->result.stored += stored;
    if (!search->options.recorded)
        return;
    RecordRound *round = &search->record.rounds[search->record.round_count - 1];
    round->expanded += expanded;
    round->stored += stored;
}

static uint32_t store_position(Search *search, const Position *position, uint32_t parent)
{
    const Rules *rules = &search->puzzle.rules;
    KeyWord key[MAX_KEY_WORDS];
    rules->type->pack(rules, position, key);
    if (parent == NO_NODE && search->record.node_count > 0)
        return record_restart(&search->record, key, search->result.bound);
    return record_store(&search->record, key, parent, FORWARD);
}

/* Whether the position has been reached before with as many moves left, in this round or an earlier
 * one. Such a visit found nothing, or else is still to be followed up. */
static bool is_repeat(Search *search)
{
    Deepening *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    if (!self->allowances)
        return false;
    KeyWord key[MAX_KEY_WORDS];
    rules->type->pack(rules, &self->position, key);
    uint8_t *known = &self->allowances[rules->type->rank(rules, key)];
    /* Two more, since a child may be a move beyond the bound, and 0 stands for no visit. */
    const uint8_t allowance = (uint8_t)(search->result.bound + 2 - self->depth);
    if (*known >= allowance)
        return true;
    *known = allowance;
    return false;
}

/* Past the cap, the record gets one more phase with only the answer's path. */
static bool record_answer(Search *search)
{
    Deepening *self = search->state;
    const Path *path = &search->result.path;
    Position position = search->puzzle.start;
    self->node = store_position(search, &position, NO_NODE);
    for (size_t i = 0; i < path->length && self->node != NO_NODE; i++) {
        if (!record_expand(&search->record, self->node))
            return false;
        position_apply(&search->puzzle.rules, &position, path->moves[i]);
        self->node = store_position(search, &position, self->node);
    }
    return self->node != NO_NODE;
}

static bool conclude_at_goal(Search *search)
{
    const Deepening *self = search->state;
    for (size_t i = 0; i < self->depth; i++)
        if (!path_push(&search->result.path, frame_move(&self->frames[i])))
            return false;
    if (search->options.recorded) {
        if (!keeps_nodes(search) && !record_answer(search))
            return false;
        search->record.meeting[FORWARD] = self->node;
        search->record.touched_at = (uint32_t)search->record.step_count;
    }
    search->result.meeting = self->depth;
    search_conclude(search, HW_OK);
    return true;
}

static bool begin_round(Search *search)
{
    Deepening *self = search->state;
    self->least_cut_off = ANY_LENGTH;
    self->rounds++;
    if (search->options.recorded && !record_begin_round(&search->record, search->result.bound))
        return false;
    if (keeps_nodes(search) &&
        (self->node = store_position(search, &self->position, NO_NODE)) == NO_NODE)
        return false;
    count_work(search, 0, 1);
    is_repeat(search);
    return true;
}

static bool begin(Search *search)
{
    Deepening *self = search->state;
    const Puzzle *puzzle = &search->puzzle;
    const Rules *rules = &puzzle->rules;
    self->position = puzzle->start;
    self->solvable = puzzle_solvable(puzzle);
    search->result.bound = rules->type->lower_bound(rules, &puzzle->start, &puzzle->goal);
    /* Solitaire's pieces move independently, so very many orders reach each position. */
    if (rules->type->kind == KIND_SOLITAIRE &&
        !(self->allowances = memory_alloc(&search->memory, rules->rank_count, 1)))
        return false;
    if (!begin_round(search))
        return false;
    if (search->result.bound > search->options.max_moves)
        search_conclude(search, HW_TOO_LONG);
    return !position_equal(rules, &puzzle->start, &puzzle->goal) || conclude_at_goal(search);
}

/* Judges the child that `move` has just led to, and adds it to the frame unless it is cut off. */
static bool meet_child(Search *search, Frame *frame, Move move, bool *at_goal)
{
    Deepening *self = search->state;
    const Puzzle *puzzle = &search->puzzle;
    const unsigned estimate =
        puzzle->rules.type->lower_bound(&puzzle->rules, &self->position, &puzzle->goal);
    const unsigned total = (unsigned)self->depth + estimate;
    const bool cut_off = total > search->result.bound;
    uint32_t node = NO_NODE;
    if (keeps_nodes(search)) {
        if ((node = store_position(search, &self->position, self->node)) == NO_NODE)
            return false;
        search->record.nodes[node].cut_off = cut_off;
    }
    count_work(search, 0, 1);
    if (cut_off) {
        if (total < self->least_cut_off)
            self->least_cut_off = total;
        return true;
    }
    if (estimate == 0 && position_equal(&puzzle->rules, &self->position, &puzzle->goal)) {
        *at_goal = true;
        frame->taken = frame->count;
    }
    frame->moves[frame->count] = move;
    frame->nodes[frame->count++] = node;
    return true;
}

static bool record_step(Search *search)
{
    const Deepening *self = search->state;
    Record *record = &search->record;
    return (record->phase_count > 0 || record_begin_phase(record, search->result.bound)) &&
           record_expand(record, self->node);
}

/* Pushes the frame of the present position. If a child is the goal, it is the next to be taken. */
static bool expand(Search *search, bool *at_goal)
{
    Deepening *self = search->state;
    const Rules *rules = &search->puzzle.rules;
    if (keeps_nodes(search) && !record_step(search))
        return false;
    count_work(search, 1, 0);
    Frame *frames = memory_reserve(&search->memory, self->frames, &self->frame_capacity,
                                   self->depth + 1, sizeof *frames);
    if (!frames)
        return false;
    self->frames = frames;
    Frame *frame = &frames[self->depth++];
    frame->count = frame->taken = 0;
    const Move back = self->depth > 1 ? move_reversed(frame_move(frame - 1)) : (Move){0, 0};
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, &self->position, moves);
    for (size_t i = 0; i < count; i++) {
        if (move_equal(moves[i], back))
            continue;
        position_apply(rules, &self->position, moves[i]);
        if (!is_repeat(search) && !meet_child(search, frame, moves[i], at_goal))
            return false;
        position_apply(rules, &self->position, move_reversed(moves[i]));
    }
    if (keeps_nodes(search) && !*at_goal && search->record.node_count >= MAX_ROUND_NODES)
        search->record.capped_at = (uint32_t)search->record.step_count;
    return true;
}

/* Goes to the next position to expand; false, and back at the start, when the round has none. */
static bool advance(const Rules *rules, Deepening *self)
{
    for (;;) {
        Frame *frame = &self->frames[self->depth - 1];
        if (frame->taken < frame->count) {
            self->node = frame->nodes[frame->taken++];
            position_apply(rules, &self->position, frame_move(frame));
            return true;
        }
        if (--self->depth == 0)
            return false;
        position_apply(rules, &self->position, move_reversed(frame_move(frame - 1)));
    }
}

static void raise_bound(Search *search)
{
    const Deepening *self = search->state;
    search->result.bound = self->least_cut_off;
    if (search->result.bound > search->options.max_moves)
        search_conclude(search, HW_TOO_LONG);
    else if (!self->solvable && self->rounds == UNSOLVABLE_ROUNDS)
        search_conclude(search, HW_UNSOLVABLE);
}

static bool step(Search *search, size_t budget)
{
    Deepening *self = search->state;
    for (budget = informed_budget(budget); budget > 0 && !search->result.finished; budget--) {
        const bool round_is_over = self->depth == 0 && search->result.expanded > 0;
        bool at_goal = false;
        if ((round_is_over && !begin_round(search)) || !expand(search, &at_goal))
            return false;
        if (!advance(&search->puzzle.rules, self))
            raise_bound(search);
        else if (at_goal)
            return conclude_at_goal(search);
        else if (!self->solvable && !keeps_nodes(search))
            search_conclude(search, HW_UNSOLVABLE);
    }
    return true;
}

static void release(Search *search)
{
    Deepening *self = search->state;
    memory_free(&search->memory, self->frames);
    memory_free(&search->memory, self->allowances);
}

const SearchMethod DEEPENING = {sizeof(Deepening), begin, step, release};
