/* A solver for ZOJ 1505 as a student might write it, for testing `halfway test`. It shares no code
 * with halfway. Usage: solitaire [FLAW]. A position is four squares of six bits each. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { PIECES = 4, SIDE = 8, BITS = 6, QUEUE = 1 << 20, SLOTS = 1 << 21 };

typedef struct {
    int queue[QUEUE];
    int depths[QUEUE];
    int slots[SLOTS]; /* a place in the queue, from 1 */
    int used[QUEUE];
    int head, tail;
} Search;

static Search sides[2];
static const char *flaw = "";

static bool has(const char *name)
{
    return strcmp(flaw, name) == 0;
}

static int pack(const int *squares, bool sorts)
{
    int key = 0;
    for (int i = 0; i < PIECES; i++) {
        int place = sorts ? 0 : i;
        for (int j = 0; j < PIECES && sorts; j++)
            place += squares[j] < squares[i];
        key |= squares[i] << BITS * place;
    }
    return key;
}

static int *slot_of(Search *side, int key)
{
    unsigned at = (unsigned)key * 2654435761U >> 11;
    while (side->slots[at] && side->queue[side->slots[at] - 1] != key)
        at = (at + 1) % SLOTS;
    return &side->slots[at];
}

static void add(Search *side, int key, int depth)
{
    int *slot = slot_of(side, key);
    if (*slot)
        return;
    side->used[side->tail] = (int)(slot - side->slots);
    side->queue[side->tail] = key;
    side->depths[side->tail] = depth;
    *slot = ++side->tail;
}

static bool is_taken(const int *squares, int square)
{
    return squares[0] == square || squares[1] == square || squares[2] == square ||
           squares[3] == square;
}

static struct {
    int reach, limit, room;
    bool wraps, sorts, in_turns;
} rules;

static int land(const int *squares, int square, int direction)
{
    static const int STEPS[] = {1, SIDE, -1, -SIDE};
    for (int tries = 0; tries < rules.reach; tries++) {
        const int next = square + STEPS[direction];
        if (next < 0 || next >= SIDE * SIDE ||
            (direction % 2 == 0 && next / SIDE != square / SIDE && !rules.wraps))
            return -1;
        if (!is_taken(squares, next))
            return next;
        square = next;
    }
    return -1;
}

/* Expands one position, and returns the length of a path that it finds, or 0. */
static int expand(Search *side, Search *other)
{
    const int depth = side->depths[side->head] + 1;
    const int key = side->queue[side->head++];
    for (int move = 0; move < PIECES * 4; move++) {
        int squares[PIECES];
        for (int i = 0; i < PIECES; i++)
            squares[i] = key >> BITS * i & (SIDE * SIDE - 1);
        if ((squares[move / 4] = land(squares, squares[move / 4], move % 4)) < 0)
            continue;
        const int child = pack(squares, rules.sorts);
        const int twin = *slot_of(other, child);
        if (twin)
            return depth + other->depths[twin - 1];
        if (side->tail < rules.room)
            add(side, child, depth);
    }
    return 0;
}

static bool is_below(const Search *side, int depth)
{
    return side->head < side->tail && side->depths[side->head] < depth;
}

static bool solve(const int *start, const int *goal)
{
    const int roots[] = {pack(start, rules.sorts && !has("unsorted-start")),
                         pack(goal, rules.sorts && !has("unsorted-goal"))};
    for (int i = 0; i < 2; i++) {
        while (sides[i].tail > 0 && !has("stale-tables"))
            sides[i].slots[sides[i].used[--sides[i].tail]] = 0;
        sides[i].head = sides[i].tail;
        add(&sides[i], roots[i], 0);
    }
    if (roots[0] == roots[1])
        return !has("solved-start");
    /* One-way search would never generate a root that is out of order, and would say NO. */
    if (rules.sorts && (roots[0] != pack(start, true) || roots[1] != pack(goal, true)))
        return false;
    for (int turn = 0; rules.in_turns && is_below(&sides[turn], rules.limit); turn = !turn) {
        const int length = expand(&sides[turn], &sides[!turn]);
        if (length)
            return length <= rules.limit;
        if (!is_below(&sides[0], 5) && !is_below(&sides[1], 5))
            return false;
    }
    for (int i = 0; i < 2; i++)
        while (is_below(&sides[i], (rules.limit + i) / 2))
            if (expand(&sides[i], &sides[!i]))
                return true;
    return false;
}

static bool read_squares(int *squares)
{
    for (int i = 0; i < PIECES; i++) {
        char row;
        char column;
        if (scanf(" %c %c", &row, &column) != 2)
            return false;
        squares[i] = (row - '1') * SIDE + column - '1';
    }
    return true;
}

int main(int argc, char **argv)
{
    flaw = argc > 1 ? argv[1] : flaw;
    rules.reach = 2 + has("double-jump") - has("no-jumps");
    rules.limit = 8 + has("depth-limit");
    rules.room = has("short-queue") ? 1000 : QUEUE;
    rules.wraps = has("wrap-around");
    rules.sorts = !has("distinct-pieces");
    rules.in_turns = has("first-touch");
    int start[PIECES];
    int goal[PIECES];
    while (read_squares(start) && read_squares(goal)) {
        printf("%s%s\n", solve(start, goal) ? "YES" : "NO", has("space") ? " " : "");
        if (has("one-case"))
            break;
    }
    return 0;
}
