/* Many orders of moves reach the same position, so a position is entered again only with more moves
 * left than ever before. That holds across rounds too: a round that failed has shown that the goal
 * is further from each of its positions than the moves that were left there. */
#include "search/fast/descent.h"

#include <string.h>

Descent *descent_new(void)
{
    return memory_alloc(NULL, 1, sizeof(Descent));
}

void descent_free(Descent *descent)
{
    memory_free(NULL, descent);
}

static void begin_round(Descent *descent)
{
    descent->frames[0] = (DescentFrame){.children = {descent->start}, .count = 1};
    descent->depth = 0;
}

void descent_begin(Descent *descent, KeyWord start, KeyWord goal, unsigned max_moves)
{
    /* Raising the floor forgets the last puzzle, and spares most puzzles the clearing. */
    descent->floor += descent->bound > descent->learnt ? descent->bound : descent->learnt;
    descent->learnt = 0;
    if (descent->floor + DESCENT_MAX_DEPTH > UINT8_MAX) {
        memset(descent->marks, 0, sizeof descent->marks);
        descent->floor = 0;
    }
    const Lines target = lines_of(goal);
    descent->start = start;
    descent->goal = goal;
    descent->row_distances = line_distances_to(target.rows);
    descent->column_distances = line_distances_to(target.columns);
    descent->bound = lines_bound(lines_of(start), target);
    descent->max_moves = max_moves;
    descent->expanded = descent->stored = 0;
    begin_round(descent);
}

void descent_begin_puzzle(Descent *descent, const Puzzle *puzzle, unsigned max_moves)
{
    KeyWord start;
    KeyWord goal;
    puzzle->rules.ops->pack(&puzzle->rules, &puzzle->start, &start);
    puzzle->rules.ops->pack(&puzzle->rules, &puzzle->goal, &goal);
    descent_begin(descent, start, goal, max_moves);
}

/* One axis of a position that is being expanded. */
typedef struct {
    const uint8_t *distances;
    unsigned list;
    unsigned allowed; /* the distance that a child may have on this axis */
} Axis;

/* Writes the child whether or not it is legal and allowed, which spares the hot loop a branch. */
static inline unsigned try_hop(KeyWord pieces, KeyWord piece, unsigned digit, Direction direction,
                               Axis axis, KeyWord *child)
{
    const KeyWord next = solitaire_shifted(piece, direction);
    const KeyWord target = solitaire_target(pieces, piece, direction);
    const unsigned change = digit << (target != next);
    const unsigned list =
        direction == LEFT || direction == UP ? axis.list - change : axis.list + change;
    *child = pieces ^ piece ^ target;
    return (target != 0) & (axis.distances[LINE_SET_OF[list % LINE_LISTS]] <= axis.allowed);
}

/* The position itself is within the bound, and `moves_left` are what its children will have. */
static void expand(const Descent *descent, KeyWord pieces, unsigned moves_left, DescentFrame *frame)
{
    const Lines lines = lines_of(pieces);
    const unsigned by_rows = descent->row_distances[LINE_SET_OF[lines.rows]];
    const unsigned by_columns = descent->column_distances[LINE_SET_OF[lines.columns]];
    const Axis rows = {descent->row_distances, lines.rows, moves_left - by_columns};
    const Axis columns = {descent->column_distances, lines.columns, moves_left - by_rows};
    const unsigned along_rows = by_rows <= moves_left;
    const unsigned along_columns = by_columns <= moves_left;
    KeyWord *children = frame->children;
    unsigned count = 0;
    unsigned digit = 1;
    for (KeyWord rest = pieces; rest; rest &= rest - 1, digit <<= LINE_BITS) {
        const KeyWord piece = rest & (0 - rest);
        count += along_rows & try_hop(pieces, piece, digit, LEFT, columns, &children[count]);
        count += along_columns & try_hop(pieces, piece, digit, UP, rows, &children[count]);
        count += along_columns & try_hop(pieces, piece, digit, DOWN, rows, &children[count]);
        count += along_rows & try_hop(pieces, piece, digit, RIGHT, columns, &children[count]);
    }
    frame->count = count;
    frame->tried = 0;
}

/* Each piece that is off the goal's squares needs a move, which the lines do not always show. */
static bool has_more_than(KeyWord pieces, unsigned count)
{
    if (count >= SOLITAIRE_PIECES)
        return false;
    for (; count > 0; count--)
        pieces &= pieces - 1;
    return pieces != 0;
}

DescentState descent_step(Descent *descent, size_t budget)
{
    while (descent->bound <= descent->max_moves) {
        DescentFrame *frame = &descent->frames[descent->depth];
        if (frame->tried == frame->count) {
            if (descent->depth-- == 0) {
                descent->bound++;
                begin_round(descent);
            }
            continue;
        }
        if (budget == 0)
            return DESCENT_UNDER_WAY;
        const KeyWord pieces = frame->children[frame->tried++];
        if (pieces == descent->goal)
            return DESCENT_ARRIVED;
        const unsigned moves_left = descent->bound - descent->depth;
        if (has_more_than(pieces & ~descent->goal, moves_left))
            continue;
        uint8_t *mark = &descent->marks[solitaire_rank(pieces)];
        if (*mark >= descent->floor + moves_left)
            continue;
        descent->stored += *mark <= descent->floor;
        *mark = (uint8_t)(descent->floor + moves_left);
        expand(descent, pieces, moves_left - 1, frame + 1);
        descent->depth++;
        descent->expanded++;
        budget--;
    }
    return DESCENT_TOO_LONG;
}

void descent_learn(Descent *descent, const Distances *flood)
{
    descent->learnt = flood->radius;
    const uint8_t floor = (uint8_t)descent->floor;
    const uint8_t beyond = (uint8_t)(descent->learnt + 1);
    const uint8_t *entries = flood->by_rank;
    for (size_t rank = 0; rank < SOLITAIRE_PLACEMENTS; rank++) {
        /* A position that the flood has not reached wraps round to the greatest distance. */
        const uint8_t distance = (uint8_t)(entries[rank] - 1);
        const uint8_t at_least = distance < beyond ? distance : beyond;
        const uint8_t mark = (uint8_t)(floor + at_least - (at_least > 0));
        descent->marks[rank] = mark > descent->marks[rank] ? mark : descent->marks[rank];
    }
}

bool descent_within(Descent *descent, KeyWord start, KeyWord goal, unsigned max_moves)
{
    descent_begin(descent, start, goal, max_moves);
    /* Any path will do, so the last round is enough, unless it has the slack to wander far. */
    if (descent->bound < max_moves && max_moves <= SOLITAIRE_JUDGE_LIMIT)
        descent->bound = max_moves;
    return descent_step(descent, SIZE_MAX) == DESCENT_ARRIVED;
}

Move descent_move(const Descent *descent, unsigned index)
{
    const DescentFrame *before = &descent->frames[index];
    const DescentFrame *after = before + 1;
    return solitaire_move_between(before->children[before->tried - 1],
                                  after->children[after->tried - 1]);
}

bool descent_path(const Descent *descent, Path *path)
{
    for (unsigned index = 0; index < descent->depth; index++)
        if (!path_push(path, descent_move(descent, index)))
            return false;
    return true;
}
