/* A solver for the 3×3 board as a student might write it, for testing `halfway test`. It shares no
 * code with halfway. Usage: eight FORMAT [FLAW [ORDER]], where ORDER is that of the letters. */
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CELLS = 9, BOARDS = 362880, LONGEST = 64 };

typedef struct {
    char cells[CELLS + 1];
    char move; /* from its parent */
    int parent, depth;
} Node;

typedef struct {
    Node nodes[BOARDS];
    int seen[BOARDS]; /* a node's number from 1, by rank */
    int head, tail;
} Side;

static Side forward, backward;
static const char *flaw = "", *order = "dlru";

static bool has(const char *name)
{
    return strcmp(flaw, name) == 0;
}

static int rank(const char *cells)
{
    int sum = 0;
    for (int i = 0; i < CELLS; i++) {
        sum *= CELLS - i;
        for (int j = i + 1; j < CELLS; j++)
            sum += cells[j] < cells[i];
    }
    return sum;
}

static int parity(const char *cells, bool with_blank)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        for (int j = i + 1; j < CELLS; j++)
            count += cells[j] < cells[i] && (cells[i] != 'X' || with_blank);
    return count % 2;
}

static char opposite(char move)
{
    return "urld"[strcspn("dlru", (char[]){move, 0})];
}

static bool step(char *cells, char move, bool wraps)
{
    const int at = (int)strcspn(cells, "X");
    const int to = at + (move == 'd') * 3 - (move == 'u') * 3 + (move == 'r') - (move == 'l');
    if (to < 0 || to >= CELLS || (abs(to - at) == 1 && to / 3 != at / 3 && !wraps))
        return false;
    cells[at] = cells[to];
    cells[to] = 'X';
    return true;
}

static void begin(Side *side, const char *cells)
{
    for (int i = 0; i < side->tail && !has("stale-tables"); i++)
        side->seen[rank(side->nodes[i].cells)] = 0;
    side->nodes[0] = (Node){.parent = -1};
    memcpy(side->nodes[0].cells, cells, CELLS);
    side->seen[rank(cells)] = 1;
    side->head = 0;
    side->tail = 1;
}

static void join(int front, int back, char *path)
{
    int length = forward.nodes[front].depth;
    for (const Node *at = &forward.nodes[front]; at->parent >= 0; at = &forward.nodes[at->parent])
        path[at->depth - 1] = at->move;
    for (; backward.nodes[back].parent >= 0; back = backward.nodes[back].parent) {
        const char move = backward.nodes[back].move;
        path[length++] = (char)(has("backward-half") ? move : opposite(move));
    }
    path[length] = 0;
}

static size_t place(char move)
{
    return strcspn(order, (char[]){move, 0});
}

/* Expands a layer, and returns where its new nodes begin. */
static int expand(Side *side)
{
    const bool mends = side == &backward && !has("first-parent");
    const bool wraps = has("wrap-around");
    const int end = side->tail;
    for (; side->head < end; side->head++) {
        for (const char *move = side == &forward && has("first-parent") ? "dlru" : order; *move;
             move++) {
            Node next = side->nodes[side->head];
            next.move = *move;
            next.parent = side->head;
            next.depth++;
            if (!step(next.cells, *move, wraps))
                continue;
            int *seen = &side->seen[rank(next.cells)];
            if (!*seen) {
                side->nodes[side->tail] = next;
                *seen = ++side->tail;
            } else if (mends && *seen > end &&
                       place(opposite(*move)) < place(opposite(side->nodes[*seen - 1].move))) {
                side->nodes[*seen - 1] = next;
            }
        }
    }
    return end;
}

static bool solve(const char *start, const char *goal, char *path)
{
    path[0] = 0;
    if (parity(start, has("blank-in-parity")) != parity(goal, has("blank-in-parity")))
        return has("unsolvable-board");
    if (strcmp(start, goal) == 0 && !has("solved-start"))
        return true;
    begin(&forward, start);
    begin(&backward, goal);
    for (Side *side = &forward; side->head < side->tail;
         side = side == &forward ? &backward : &forward) {
        int first = expand(side);
        const Side *scanned = side;
        if (side == &backward && !has("backward-meeting")) {
            scanned = &forward;
            first = forward.head;
        }
        const Side *other = scanned == &forward ? &backward : &forward;
        for (int i = first; i < scanned->tail; i++) {
            const int twin = other->seen[rank(scanned->nodes[i].cells)] - 1;
            if (twin < 0)
                continue;
            join(scanned == &forward ? i : twin, scanned == &forward ? twin : i, path);
            return true;
        }
    }
    return false;
}

static bool read_board(char *cells)
{
    int count = 0;
    for (int byte; count < CELLS && (byte = getchar()) != EOF;)
        if (byte > ' ' && byte != ':')
            cells[count++] = (char)(byte == 'x' ? 'X' : byte);
    return count == CELLS;
}

static void misbehave(const char *start, char *path)
{
    const size_t length = strlen(path);
    const bool blank_first = start[0] == 'X';
    if (has("crash") && blank_first)
        raise(SIGKILL);
    while (has("hang") && blank_first)
        pause();
    if (has("blank-first") && blank_first)
        path[0] = 0;
    if (has("longer"))
        snprintf(path + length, LONGEST - length, "ud");
    for (size_t i = 0; i < length && has("tile-directions"); i++)
        path[i] = opposite(path[i]);
    for (size_t i = 0; i < length / 2 && has("reversed-path"); i++) {
        const char move = path[i];
        path[i] = path[length - 1 - i];
        path[length - 1 - i] = move;
    }
}

/* `number` is 0 where the format has no heading. */
static void print_answer(int number, bool as_length, const char *path)
{
    if (number > 0)
        printf("Case %d: %zu\n", has("same-number") ? 1 : number, path ? strlen(path) : 0);
    if (path && as_length)
        printf("%zu\n", strlen(path));
    else
        printf("%s%s\n", path ? path : "unsolvable", has("space") ? " " : "");
}

int main(int argc, char **argv)
{
    const bool counted = argc > 1 && strcmp(argv[1], "hdu3567") == 0;
    const bool lines = argc > 1 && strcmp(argv[1], "lines") == 0;
    flaw = argc > 2 ? argv[2] : flaw;
    order = argc > 3 ? argv[3] : order;
    char start[CELLS + 1] = "";
    char goal[CELLS + 1] = "12345678X";
    char path[LONGEST] = "";
    while (counted && getchar() > ' ')
        continue;
    for (int number = 1; read_board(start); number++) {
        if ((counted || lines) && !read_board(goal))
            return 1;
        const bool found = solve(start, goal, path);
        misbehave(start, path);
        print_answer(counted ? number : 0, lines, found ? path : NULL);
        if (has("one-case"))
            break;
    }
    while (has("end-of-input"))
        puts(path);
    return 0;
}
