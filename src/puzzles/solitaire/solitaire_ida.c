/* Many orders of moves reach the same position, so a position is entered again only with more moves
 * left than ever before. That holds across rounds too: a round that failed has shown that the goal
 * is further from each of its positions than the moves that were left there. */
#include "puzzles/solitaire/solitaire_ida.h"

#include <string.h>

SolitaireIda *solitaire_ida_new(void)
{
    return memory_alloc(NULL, 1, sizeof(SolitaireIda));
}

void solitaire_ida_free(SolitaireIda *ida)
{
    memory_free(NULL, ida);
}

static void begin_round(SolitaireIda *ida)
{
    ida->frames[0] = (IdaFrame){.children = {ida->start}, .count = 1};
    ida->depth = 0;
}

void solitaire_ida_begin(SolitaireIda *ida, KeyWord start, KeyWord goal, unsigned max_moves)
{
    /* Raising the floor forgets the last puzzle, and spares most puzzles the clearing. */
    ida->floor += ida->bound > ida->learnt ? ida->bound : ida->learnt;
    ida->learnt = 0;
    if (ida->floor + IDA_MAX_DEPTH > UINT8_MAX) {
        memset(ida->marks, 0, sizeof ida->marks);
        ida->floor = 0;
    }
    const Lines target = lines_of(goal);
    ida->start = start;
    ida->goal = goal;
    ida->row_distances = line_distances_to(target.rows);
    ida->column_distances = line_distances_to(target.columns);
    ida->bound = lines_bound(lines_of(start), target);
    ida->max_moves = max_moves;
    ida->expanded = ida->stored = 0;
    begin_round(ida);
}

void solitaire_ida_begin_puzzle(SolitaireIda *ida, const Puzzle *puzzle, unsigned max_moves)
{
    KeyWord start;
    KeyWord goal;
    puzzle->rules.type->pack(&puzzle->rules, &puzzle->start, &start);
    puzzle->rules.type->pack(&puzzle->rules, &puzzle->goal, &goal);
    solitaire_ida_begin(ida, start, goal, max_moves);
}

/* One axis of a position that is being expanded. */
typedef struct {
    const uint8_t *distances;
    unsigned list;
    bool has_neighbours; /* two pieces touch along it, so a move may be a jump or be blocked */
    unsigned allowed;    /* the distance that a child may have on this axis */
} Axis;

/* Writes the child whether or not it is legal and allowed, which spares the hot loop a branch. */
static inline unsigned try_hop(KeyWord pieces, KeyWord piece, unsigned digit, Direction direction,
                               Axis axis, KeyWord *child)
{
    const KeyWord next = solitaire_shifted(piece, direction);
    const KeyWord target = axis.has_neighbours ? solitaire_target(pieces, piece, direction) : next;
    const unsigned change = digit << (target != next);
    const unsigned list =
        direction == LEFT || direction == UP ? axis.list - change : axis.list + change;
    *child = pieces ^ piece ^ target;
    return (target != 0) & (axis.distances[LINE_SET_OF[list % LINE_LISTS]] <= axis.allowed);
}

/* The position itself is within the bound, and `moves_left` are what its children will have. */
static inline unsigned expand(const uint8_t *row_distances, const uint8_t *column_distances,
                              KeyWord pieces, unsigned moves_left, KeyWord *children)
{
    const Lines lines = lines_of(pieces);
    const unsigned by_rows = row_distances[LINE_SET_OF[lines.rows]];
    const unsigned by_columns = column_distances[LINE_SET_OF[lines.columns]];
    const Axis rows = {row_distances, lines.rows, pieces & solitaire_shifted(pieces, UP),
                       moves_left - by_columns};
    const Axis columns = {column_distances, lines.columns, pieces & solitaire_shifted(pieces, LEFT),
                          moves_left - by_rows};
    const unsigned along_rows = by_rows <= moves_left;
    const unsigned along_columns = by_columns <= moves_left;
    unsigned count = 0;
    unsigned digit = 1;
    for (KeyWord rest = pieces; rest; rest &= rest - 1, digit <<= LINE_BITS) {
        const KeyWord piece = rest & (0 - rest);
        count += along_rows & try_hop(pieces, piece, digit, LEFT, columns, &children[count]);
        count += along_columns & try_hop(pieces, piece, digit, UP, rows, &children[count]);
        count += along_columns & try_hop(pieces, piece, digit, DOWN, rows, &children[count]);
        count += along_rows & try_hop(pieces, piece, digit, RIGHT, columns, &children[count]);
    }
    return count;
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

size_t solitaire_expand_toward(const KeyWord *key, const KeyWord *goal, unsigned moves_left,
                               KeyWord *children)
{
    const Lines target = lines_of(*goal);
    const unsigned count = expand(line_distances_to(target.rows), line_distances_to(target.columns),
                                  *key, moves_left, children);
    size_t kept = 0;
    for (unsigned i = 0; i < count; i++) {
        children[kept] = children[i];
        kept += !has_more_than(children[i] & ~*goal, moves_left);
    }
    return kept;
}

IdaState solitaire_ida_step(SolitaireIda *ida, size_t budget)
{
    while (ida->bound <= ida->max_moves) {
        IdaFrame *frame = &ida->frames[ida->depth];
        if (frame->tried == frame->count) {
            if (ida->depth-- == 0) {
                ida->bound++;
                begin_round(ida);
            }
            continue;
        }
        if (budget == 0)
            return IDA_UNDER_WAY;
        const KeyWord pieces = frame->children[frame->tried++];
        if (pieces == ida->goal)
            return IDA_ARRIVED;
        const unsigned moves_left = ida->bound - ida->depth;
        if (has_more_than(pieces & ~ida->goal, moves_left))
            continue;
        uint8_t *mark = &ida->marks[solitaire_rank(pieces)];
        if (*mark >= ida->floor + moves_left)
            continue;
        ida->stored += *mark <= ida->floor;
        *mark = (uint8_t)(ida->floor + moves_left);
        frame[1].count = expand(ida->row_distances, ida->column_distances, pieces, moves_left - 1,
                                frame[1].children);
        frame[1].tried = 0;
        ida->depth++;
        ida->expanded++;
        budget--;
    }
    return IDA_TOO_LONG;
}

void solitaire_ida_learn(SolitaireIda *ida, const Flood *flood)
{
    ida->learnt = flood->depth;
    const uint8_t floor = (uint8_t)ida->floor;
    const uint8_t beyond = (uint8_t)(ida->learnt + 1);
    const uint32_t *entries = flood->distances;
    for (size_t rank = 0; rank < SOLITAIRE_PLACEMENTS; rank++) {
        /* A position that the flood has not reached wraps round to the greatest distance. */
        const uint8_t distance = (uint8_t)(entries[rank] - 1);
        const uint8_t at_least = distance < beyond ? distance : beyond;
        const uint8_t mark = (uint8_t)(floor + at_least - (at_least > 0));
        ida->marks[rank] = mark > ida->marks[rank] ? mark : ida->marks[rank];
    }
}

/* The sum of the Manhattan distances between the pieces. */
static int spread_of(KeyWord pieces)
{
    int spread = 0;
    for (; pieces; pieces &= pieces - 1)
        for (KeyWord rest = pieces & (pieces - 1); rest; rest &= rest - 1)
            spread += solitaire_steps_between((int)lowest_bit(pieces), (int)lowest_bit(rest));
    return spread;
}

bool solitaire_ida_within(SolitaireIda *ida, KeyWord start, KeyWord goal, unsigned max_moves)
{
    /* Pieces that are far apart cannot make the jumps that the bound counts on, so a search from
     * that end fails sooner. */
    const bool backward = spread_of(goal) > spread_of(start);
    solitaire_ida_begin(ida, backward ? goal : start, backward ? start : goal, max_moves);
    /* Any path will do, so the last round is enough, unless it has the slack to wander far. */
    if (ida->bound < max_moves && max_moves <= SOLITAIRE_JUDGE_LIMIT)
        ida->bound = max_moves;
    return solitaire_ida_step(ida, SIZE_MAX) == IDA_ARRIVED;
}

Move solitaire_ida_move(const SolitaireIda *ida, unsigned index)
{
    const IdaFrame *before = &ida->frames[index];
    const IdaFrame *after = before + 1;
    return solitaire_move_between(before->children[before->tried - 1],
                                  after->children[after->tried - 1]);
}

bool solitaire_ida_path(const SolitaireIda *ida, Path *path)
{
    for (unsigned index = 0; index < ida->depth; index++)
        if (!path_push(path, solitaire_ida_move(ida, index)))
            return false;
    return true;
}
