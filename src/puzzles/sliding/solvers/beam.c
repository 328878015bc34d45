#include "puzzles/sliding/solvers/beam.h"

#include "base/random.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/sliding/solvers/conflicts.h"

enum {
    WIDTH = 256,
    MAX_STALL = 40, /* layers without a closer position */
    SEEN_BITS = 15,
    GRADES = 32,
    EXPANSION_COST = 2, /* in plain ones */
};

typedef struct {
    Position position;
    uint64_t hash;
    unsigned estimate;
    uint8_t blank;
    uint8_t previous_blank;
} Node;

/* A node of the last layer, and the cell to which its blank goes. */
typedef struct {
    uint16_t parent;
    uint8_t blank;
} Link;

typedef struct {
    Link link;
    unsigned estimate;
} Child;

struct Beam {
    Conflicts conflicts;
    BigProgress *progress;
    Memory *memory;
    uint8_t first_blank;
    unsigned best; /* estimate */
    size_t best_depth;
    Node layers[2][WIDTH];
    size_t depth;
    size_t size; /* of the last layer, which is sorted by estimate */
    Child children[WIDTH * DIRECTION_COUNT];
    Child sorted[WIDTH * DIRECTION_COUNT];
    uint32_t seen[1 << SEEN_BITS]; /* a newer position may push an older one out */
    Link *links;                   /* WIDTH for each layer but the first */
    size_t link_capacity;
};

static uint64_t tile_hash(uint8_t tile, uint8_t cell)
{
    Random random = {(uint64_t)tile * MAX_CELLS + cell};
    return random_next(&random);
}

static size_t list_children(Beam *beam)
{
    const Node *layer = beam->layers[beam->depth % 2];
    size_t count = 0;
    for (size_t parent = 0; parent < beam->size; parent++)
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            const Node *node = &layer[parent];
            const Move move = {beam->conflicts.neighbours[node->blank][direction], node->blank};
            if (move.from == OFF_BOARD || move.from == node->previous_blank)
                continue;
            const int change = conflicts_change(&beam->conflicts, &node->position, move);
            beam->children[count++] = (Child){{(uint16_t)parent, (uint8_t)move.from},
                                              (unsigned)((int)node->estimate + change)};
        }
    return count;
}

static int grade(const Beam *beam, const Child *child)
{
    const unsigned lowest = beam->layers[beam->depth % 2][0].estimate - 1;
    return min_int((int)(child->estimate - lowest) / 2, GRADES - 1);
}

static void sort_children(Beam *beam, size_t count)
{
    size_t starts[GRADES + 1] = {0};
    for (size_t i = 0; i < count; i++)
        starts[grade(beam, &beam->children[i]) + 1]++;
    for (size_t i = 1; i < GRADES; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        beam->sorted[starts[grade(beam, &beam->children[i])]++] = beam->children[i];
}

static bool is_new(Beam *beam, uint64_t hash)
{
    uint32_t *slot = &beam->seen[hash >> (64 - SEEN_BITS)];
    const uint32_t mark = (uint32_t)hash | 1;
    const bool fresh = *slot != mark;
    *slot = mark;
    return fresh;
}

static void deepen(Beam *beam)
{
    const size_t count = list_children(beam);
    sort_children(beam, count);
    const Node *layer = beam->layers[beam->depth % 2];
    Link *links = beam->links + beam->depth * WIDTH;
    Node *next = beam->layers[++beam->depth % 2];
    beam->size = 0;
    for (const Child *child = beam->sorted; child < beam->sorted + count && beam->size < WIDTH;
         child++) {
        const Node *parent = &layer[child->link.parent];
        const Move move = {child->link.blank, parent->blank};
        const uint8_t tile = parent->position.cells[move.from];
        const uint64_t hash =
            parent->hash ^ tile_hash(tile, (uint8_t)move.from) ^ tile_hash(tile, (uint8_t)move.to);
        if (!is_new(beam, hash))
            continue;
        links[beam->size] = child->link;
        Node *node = &next[beam->size++];
        *node =
            (Node){parent->position, hash, child->estimate, (uint8_t)move.from, (uint8_t)move.to};
        position_move_piece(&node->position, move);
    }
}

/* To the first node of the best layer. */
static bool append_path(const Beam *beam, Path *path)
{
    Path back = {.memory = path->memory};
    bool had_memory = true;
    for (size_t node = 0, depth = beam->best_depth; depth > 0 && had_memory; depth--) {
        const Link *link = &beam->links[(depth - 1) * WIDTH + node];
        node = link->parent;
        const uint8_t before =
            depth > 1 ? beam->links[(depth - 2) * WIDTH + node].blank : beam->first_blank;
        had_memory = path_push(&back, (Move){before, link->blank});
    }
    path_reverse(&back);
    had_memory = had_memory && path_append(path, &back);
    path_free(&back);
    return had_memory;
}

Beam *beam_new(const Puzzle *puzzle, BigProgress *progress, Memory *memory)
{
    Beam *beam = memory_alloc(memory, 1, sizeof *beam);
    if (!beam)
        return NULL;
    conflicts_init(&beam->conflicts, &puzzle->rules, &puzzle->goal);
    beam->progress = progress;
    beam->memory = memory;
    beam->first_blank = sliding_blank(&puzzle->rules, &puzzle->start);
    beam->best = conflicts_estimate(&beam->conflicts, &puzzle->start);
    beam->layers[0][beam->size++] =
        (Node){puzzle->start, 0, beam->best, beam->first_blank, OFF_BOARD};
    return beam;
}

void beam_free(Beam *beam)
{
    if (!beam)
        return;
    memory_free(beam->memory, beam->links);
    memory_free(beam->memory, beam);
}

StepOutcome beam_step(Beam *beam, size_t budget, Path *path)
{
    for (size_t spent = 0; spent <= budget; spent += EXPANSION_COST * beam->size) {
        if (beam->best == 0 || beam->size == 0 || beam->depth == beam->best_depth + MAX_STALL)
            return append_path(beam, path) ? STEP_FOUND : STEP_NO_MEMORY;
        Link *links = memory_reserve(beam->memory, beam->links, &beam->link_capacity,
                                     (beam->depth + 1) * WIDTH, sizeof *links);
        if (!links)
            return STEP_NO_MEMORY;
        beam->links = links;
        const size_t parents = beam->size;
        deepen(beam);
        big_progress_note(beam->progress, parents, parents + beam->size);
        const Node *first = beam->layers[beam->depth % 2];
        if (beam->size > 0 && first->estimate < beam->best) {
            beam->best = first->estimate;
            beam->best_depth = beam->depth;
        }
    }
    return STEP_GOES_ON;
}
