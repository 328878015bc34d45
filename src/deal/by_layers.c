/* Floods from the goal and draws among the layers that fit.
 *
 * For a random sliding goal only the blank's cell matters, since the tiles can be renamed, and a
 * mirror takes every cell to the top left quarter. One draw among the fitting positions of all
 * cells together is then uniform over pairs. */
#include "deal/method.h"

#include "deal/layers.h"
#include "puzzles/sliding/sliding.h"

typedef struct {
    Layers floods[MAX_RANKED_CELLS]; /* by the blank's cell; a given goal's is the first */
} ByLayers;

static unsigned goal_cells(const Dealer *dealer)
{
    return dealer->spec.goal_choice == GOAL_GIVEN ? 1 : dealer->spec.rules.cell_count;
}

/* Where `cell` goes in the mirror that takes `blank` to the top left quarter, or back. */
static unsigned mirrored(const Rules *rules, unsigned blank, unsigned cell)
{
    const unsigned width = rules->width;
    const unsigned height = rules->height;
    const unsigned row = 2 * (blank / width) < height ? cell / width : height - 1 - cell / width;
    const unsigned column = 2 * (blank % width) < width ? cell % width : width - 1 - cell % width;
    return row * width + column;
}

static Layers *flood_of(Dealer *dealer, unsigned blank)
{
    ByLayers *self = dealer->state;
    return &self->floods[mirrored(&dealer->spec.rules, blank, blank)];
}

/* For a random goal, each tile is named after its cell. */
static Position root_of(const Dealer *dealer, unsigned blank)
{
    if (dealer->spec.goal_choice == GOAL_GIVEN)
        return dealer->spec.goal;
    Position root = {{EMPTY}};
    for (unsigned cell = 0; cell < dealer->spec.rules.cell_count; cell++)
        root.cells[cell] = (uint8_t)(cell == blank ? EMPTY : cell + (cell < blank));
    return root;
}

static void set_puzzle(Dealer *dealer, unsigned blank, KeyWord key)
{
    Puzzle *puzzle = &dealer->puzzle;
    const Rules *rules = &puzzle->rules;
    Position drawn;
    rules->type->unpack(rules, &key, &drawn);
    if (dealer->spec.goal_choice == GOAL_GIVEN) {
        puzzle->start = drawn;
        puzzle->goal = dealer->spec.goal;
        return;
    }
    puzzle->goal = dealer_random_tiles(dealer, blank);
    const Position root = root_of(dealer, mirrored(rules, blank, blank));
    uint8_t names[MAX_RANKED_CELLS] = {0};
    for (unsigned cell = 0; cell < rules->cell_count; cell++)
        names[root.cells[cell]] = puzzle->goal.cells[mirrored(rules, blank, cell)];
    for (unsigned cell = 0; cell < rules->cell_count; cell++)
        puzzle->start.cells[mirrored(rules, blank, cell)] = names[drawn.cells[cell]];
}

static size_t fitting(const Dealer *dealer, const Layers *flood)
{
    return layers_nearer_than(flood, (uint64_t)dealer->farthest + 1) -
           layers_nearer_than(flood, dealer->nearest);
}

static bool draw(Dealer *dealer, unsigned greatest)
{
    if (dealer->spec.difficulty == DIFFICULTY_HARDEST)
        dealer->nearest = greatest;
    uint64_t total = 0;
    for (unsigned blank = 0; blank < goal_cells(dealer); blank++)
        total += fitting(dealer, flood_of(dealer, blank));
    if (total == 0)
        return dealer_lacks_distance(dealer, greatest);
    size_t index = (size_t)random_below(&dealer->random, total);
    unsigned blank = 0;
    for (; index >= fitting(dealer, flood_of(dealer, blank)); blank++)
        index -= fitting(dealer, flood_of(dealer, blank));
    const Layers *flood = flood_of(dealer, blank);
    set_puzzle(dealer, blank, flood->keys[layers_nearer_than(flood, dealer->nearest) + index]);
    return true;
}

static bool step(Dealer *dealer, size_t budget)
{
    unsigned greatest = 0;
    for (unsigned blank = 0; blank < goal_cells(dealer); blank++) {
        Layers *flood = flood_of(dealer, blank);
        if (!flood->keys) {
            const Position root = root_of(dealer, blank);
            if (!layers_init(flood, &dealer->spec.rules, &root, &dealer->memory))
                return dealer_lacks_memory(dealer);
        }
        const size_t expanded_before = flood->head;
        if (!layers_step(flood, dealer->farthest, budget))
            return false;
        budget -= flood->head - expanded_before;
        if (flood->depth > greatest)
            greatest = flood->depth;
    }
    return draw(dealer, greatest);
}

static void release(Dealer *dealer)
{
    ByLayers *self = dealer->state;
    for (size_t i = 0; i < COUNT_OF(self->floods); i++)
        layers_free(&self->floods[i], &dealer->memory);
}

const DealMethod DEAL_BY_LAYERS = {sizeof(ByLayers), step, release};
