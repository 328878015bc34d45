/* Solitaire's solvers. IDA* answers most pairs at once. For the rest it takes turns with a flood
 * from the goal, whose distances cut its paths short. So no pair costs much more than one flood. */
#include "search/solvers.h"

#include "puzzles/solitaire/solitaire_ida.h"

enum { IDA_TURN = 30000, FLOOD_TURN = 90000 }; /* expansions */

typedef struct {
    SolitaireIda ida;
    Distances flood;
    bool flooding;
    size_t turn_left;
} Solitaire;

static bool begin_solitaire(Search *search)
{
    Solitaire *self = search->state;
    solitaire_ida_begin_puzzle(&self->ida, &search->puzzle, search->options.max_moves);
    self->turn_left = IDA_TURN;
    search->result.bound = self->ida.bound;
    return true;
}

static bool step_ida(Search *search, size_t budget)
{
    Solitaire *self = search->state;
    SearchResult *result = &search->result;
    const IdaState state = solitaire_ida_step(&self->ida, budget);
    result->bound = self->ida.bound;
    if (state == IDA_TOO_LONG)
        search_conclude(search, HW_TOO_LONG);
    if (state != IDA_ARRIVED)
        return true;
    result->meeting = result->bound;
    search_conclude(search, HW_OK);
    return solitaire_ida_path(&self->ida, &result->path);
}

static bool change_turns(Search *search)
{
    Solitaire *self = search->state;
    const Puzzle *puzzle = &search->puzzle;
    if (self->flooding)
        solitaire_ida_learn(&self->ida, &self->flood);
    if (!self->flood.by_rank && distances_fit(&puzzle->rules, &search->memory) &&
        !distances_init(&self->flood, &puzzle->rules, &puzzle->goal, &search->memory))
        return false;
    self->flooding = !self->flooding && self->flood.queue;
    self->turn_left = self->flooding ? FLOOD_TURN : IDA_TURN;
    return true;
}

static bool step_solitaire(Search *search, size_t budget)
{
    Solitaire *self = search->state;
    while (budget > 0 && !search->result.finished) {
        if (self->turn_left == 0 && !change_turns(search))
            return false;
        const size_t slice = min_size(budget, self->turn_left);
        budget -= slice;
        self->turn_left -= slice;
        if (self->flooding)
            distances_step(&self->flood, slice);
        else if (!step_ida(search, slice))
            return false;
    }
    search->result.expanded = self->ida.expanded + self->flood.head;
    search->result.stored = self->ida.stored + self->flood.tail;
    return true;
}

static void release_solitaire(Search *search)
{
    Solitaire *self = search->state;
    distances_free(&self->flood);
}

static const SearchMethod IDA_WITH_FLOOD = {sizeof(Solitaire), begin_solitaire, step_solitaire,
                                            release_solitaire};

const PuzzleSolvers SOLITAIRE_SOLVERS = {.fastest = &IDA_WITH_FLOOD};
