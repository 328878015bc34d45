/* The textbook methods, as a second opinion on answers and a yardstick for speed. It shares no code
 * with halfway, reads clean input only, and must not be tuned: every ratio is measured against it.
 *
 *   baseline hdu3567 < input    nine breadth-first tables, indexed by Cantor rank
 *   baseline zoj1505 < input    two-way search, four layers from each end */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PERMUTATIONS = 362880, PLACEMENTS = 635376, MAX_MOVES = 16, UNREACHED = UINT8_MAX };

typedef struct {
    uint64_t to;
    char name[8];
} Move;

static uint64_t queue[PLACEMENTS];

static bool read_number(int *number)
{
    char word[16];
    if (scanf("%15s", word) != 1)
        return false;
    *number = (int)strtol(word, NULL, 10);
    return true;
}

/* 3x3: four bits a cell, 0 for the blank. */

static int tile(uint64_t board, int cell)
{
    return (int)(board >> 4 * cell & 15);
}

static int blank(uint64_t board)
{
    int cell = 0;
    while (cell < 8 && tile(board, cell))
        cell++;
    return cell;
}

static int cantor(uint64_t board)
{
    int rank = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++)
            smaller += tile(board, j) < tile(board, i);
        rank = rank * (9 - i) + smaller;
    }
    return rank;
}

static int slides(uint64_t board, Move *out)
{
    static const int DOWN[] = {1, 0, 0, -1};
    static const int RIGHT[] = {0, -1, 1, 0};
    const int from = blank(board);
    int count = 0;
    for (int d = 0; d < 4; d++) {
        const int row = from / 3 + DOWN[d];
        const int column = from % 3 + RIGHT[d];
        if (row < 0 || row > 2 || column < 0 || column > 2)
            continue;
        const int to = row * 3 + column;
        const uint64_t moved = (uint64_t)tile(board, to);
        out[count++] = (Move){board ^ moved << 4 * from ^ moved << 4 * to, {"dlru"[d]}};
    }
    return count;
}

/* Renames the tiles so that the goal reads 1 to 8; only the place of its blank then matters. */
static void read_boards(const char *a, const char *b, uint64_t *start, uint64_t *goal)
{
    uint64_t names[128] = {0};
    uint64_t next = 1;
    *start = *goal = 0;
    for (int i = 0; i < 9; i++)
        if (b[i] != 'X') {
            names[b[i] & 127] = next;
            *goal |= next++ << 4 * i;
        }
    for (int i = 0; i < 9; i++)
        *start |= names[a[i] & 127] << 4 * i;
}

static void flood(uint64_t root, uint8_t *distances)
{
    memset(distances, UNREACHED, PERMUTATIONS);
    queue[0] = root;
    distances[cantor(root)] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        Move moves[MAX_MOVES];
        const int next = distances[cantor(queue[head])] + 1;
        for (int i = 0, count = slides(queue[head], moves); i < count; i++) {
            uint8_t *known = &distances[cantor(moves[i].to)];
            if (*known == UNREACHED) {
                *known = (uint8_t)next;
                queue[tail++] = moves[i].to;
            }
        }
    }
}

static const uint8_t *eight_table(uint64_t goal)
{
    static uint8_t tables[9][PERMUTATIONS];
    static bool ready[9];
    const int cell = blank(goal);
    if (!ready[cell])
        flood(goal, tables[cell]);
    ready[cell] = true;
    return tables[cell];
}

static void print_walk(uint64_t board, const uint8_t *distances)
{
    for (int left = distances[cantor(board)]; left > 0; left--) {
        Move moves[MAX_MOVES];
        for (int i = 0, count = slides(board, moves); i < count; i++)
            if (distances[cantor(moves[i].to)] == left - 1) {
                fputs(moves[i].name, stdout);
                board = moves[i].to;
                break;
            }
    }
}

static int hdu3567(void)
{
    int cases;
    char a[16];
    char b[16];
    if (!read_number(&cases))
        return 2;
    for (int i = 1; i <= cases && scanf("%15s %15s", a, b) == 2; i++) {
        uint64_t start;
        uint64_t goal;
        read_boards(a, b, &start, &goal);
        const uint8_t *distances = eight_table(goal);
        printf("Case %d: %d\n", i, distances[cantor(start)]);
        print_walk(start, distances);
        putchar('\n');
    }
    return 0;
}

/* Solitaire: one bit a square, numbered column * 8 + row. */

static int combination(uint64_t pieces)
{
    int s[4];
    for (int i = 0; i < 4; i++, pieces &= pieces - 1)
        s[i] = __builtin_ctzll(pieces);
    return s[0] + s[1] * (s[1] - 1) / 2 + s[2] * (s[2] - 1) * (s[2] - 2) / 6 +
           s[3] * (s[3] - 1) * (s[3] - 2) * (s[3] - 3) / 24;
}

static bool on_board(int column, int row)
{
    return column >= 0 && column < 8 && row >= 0 && row < 8;
}

static int hops(uint64_t pieces, Move *out)
{
    static const int RIGHT[] = {-1, 0, 0, 1};
    static const int DOWN[] = {0, -1, 1, 0};
    int count = 0;
    for (uint64_t rest = pieces; rest; rest &= rest - 1) {
        const int from = __builtin_ctzll(rest);
        for (int d = 0; d < 4; d++) {
            int column = from / 8 + RIGHT[d];
            int row = from % 8 + DOWN[d];
            if (on_board(column, row) && pieces >> (column * 8 + row) & 1) {
                column += RIGHT[d];
                row += DOWN[d];
            }
            if (!on_board(column, row) || pieces >> (column * 8 + row) & 1)
                continue;
            out[count++] = (Move){pieces ^ 1ULL << from ^ 1ULL << (column * 8 + row),
                                  {(char)('a' + from / 8), (char)('1' + from % 8), '-',
                                   (char)('a' + column), (char)('1' + row)}};
        }
    }
    return count;
}

/* Marks four layers with `stamp + side`; true if the second side meets the first one's marks. */
static bool spread(uint64_t root, uint32_t stamp, uint32_t side)
{
    static uint32_t marks[PLACEMENTS];
    if (side && marks[combination(root)] == stamp)
        return true;
    marks[combination(root)] = stamp + side;
    queue[0] = root;
    size_t head = 0;
    size_t tail = 1;
    for (int layer = 0; layer < 4; layer++)
        for (const size_t end = tail; head < end; head++) {
            Move moves[MAX_MOVES];
            for (int i = 0, count = hops(queue[head], moves); i < count; i++) {
                uint32_t *seen = &marks[combination(moves[i].to)];
                if (side && *seen == stamp)
                    return true;
                if (*seen == stamp + side)
                    continue;
                *seen = stamp + side;
                queue[tail++] = moves[i].to;
            }
        }
    return false;
}

static int zoj1505(void)
{
    for (uint32_t stamp = 2;; stamp += 2) {
        uint64_t ends[2] = {0, 0};
        for (int i = 0; i < 8; i++) {
            int row;
            int column;
            if (!read_number(&row) || !read_number(&column))
                return 0;
            ends[i / 4] |= 1ULL << ((column - 1) * 8 + row - 1);
        }
        spread(ends[0], stamp, 0);
        puts(spread(ends[1], stamp, 1) ? "YES" : "NO");
    }
}

int main(int argc, char **argv)
{
    const char *format = argc == 2 ? argv[1] : "";
    if (strcmp(format, "hdu3567") == 0)
        return hdu3567();
    if (strcmp(format, "zoj1505") == 0)
        return zoj1505();
    fputs("usage: baseline hdu3567|zoj1505 < input\n", stderr);
    return 2;
}
