/* The program that the build runs to write the solvers' built-in tables as C, on standard output.
 * It is compiled for the machine that builds, so it links nothing from the library. */
#include "puzzles/sliding/eight_table.h"
#include "puzzles/solitaire/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNREACHED = UINT8_MAX };

/* `declaration` is a type and a name, such as "uint8_t NAME". */
static void print_table(const char *declaration, const uint32_t *values, size_t count)
{
    enum { VALUES_PER_LINE = 16 };
    printf("\nconst %s[%zu] = {", declaration, count);
    for (size_t i = 0; i < count; i++)
        printf("%s%lu,", i % VALUES_PER_LINE ? "" : "\n", (unsigned long)values[i]);
    puts("\n};");
}

/* Eight: nine floods, one from each goal, give the tables that eight_table.h describes. */

enum { TILES = EIGHT_CELLS - 1, SIDE = 3 };

static uint32_t head_ranks[EIGHT_HALVES];
static uint32_t tail_ranks[EIGHT_HALVES];
static uint32_t moves[EIGHT_MOVE_WORDS];
static uint8_t board_distances[EIGHT_BOARDS];
static EightBoard boards[EIGHT_BOARDS];

static uint32_t tile_at(uint32_t tiles, unsigned place)
{
    return tiles >> EIGHT_TILE_BITS * place & 7;
}

/* How many tiles, in the places from `first` to before `end`, are smaller than that in `place`. */
static uint32_t smaller_tiles(uint32_t tiles, unsigned place, unsigned first, unsigned end)
{
    uint32_t count = 0;
    for (unsigned other = first; other < end; other++)
        count += tile_at(tiles, other) < tile_at(tiles, place);
    return count;
}

/* A digit of the rank counts the smaller tiles that come later: all but those that came earlier. */
static void rank_halves(void)
{
    static const uint32_t FACTORIALS[TILES] = {5040, 720, 120, 24, 6, 2, 1, 1};
    enum { HALF = TILES / 2 };
    for (uint32_t half = 0; half < EIGHT_HALVES; half++) {
        uint32_t head = 0;
        uint32_t tail = 0;
        for (unsigned place = 0; place < HALF; place++) {
            const uint32_t tile = tile_at(half, place);
            const uint32_t earlier = smaller_tiles(half, place, 0, place);
            head += (tile > earlier ? tile - earlier : 0) * FACTORIALS[place];
            tail += smaller_tiles(half, place, place + 1, HALF) * FACTORIALS[HALF + place];
        }
        head_ranks[half] = head / 2;
        tail_ranks[half] = tail / 2;
    }
}

static uint32_t index_of(EightBoard board)
{
    return board.blank * EIGHT_ORDERS + head_ranks[board.tiles % EIGHT_HALVES] +
           tail_ranks[board.tiles / EIGHT_HALVES];
}

static bool can_slide(EightBoard board, Direction direction)
{
    const uint32_t line =
        direction == UP || direction == DOWN ? board.blank / SIDE : board.blank % SIDE;
    return line != (direction == UP || direction == LEFT ? 0 : SIDE - 1);
}

/* When a board leaves the queue, every board nearer to the goal has its distance. */
static void flood_boards(uint32_t goal_blank)
{
    memset(board_distances, UNREACHED, sizeof board_distances);
    boards[0] = (EightBoard){EIGHT_TILES_IN_ORDER, goal_blank};
    board_distances[index_of(boards[0])] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t index = index_of(boards[head]);
        const uint32_t entry = goal_blank * EIGHT_BOARDS + index;
        bool has_move = false;
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            if (!can_slide(boards[head], direction))
                continue;
            const EightBoard next = eight_slide(boards[head], direction);
            uint8_t *distance = &board_distances[index_of(next)];
            if (*distance == UNREACHED) {
                *distance = (uint8_t)(board_distances[index] + 1);
                boards[tail++] = next;
            } else if (*distance < board_distances[index] && !has_move) {
                has_move = true;
                moves[entry / EIGHT_MOVES_PER_WORD] |= (uint32_t)direction
                                                       << 2 * (entry % EIGHT_MOVES_PER_WORD);
            }
        }
    }
}

static void print_eight_tables(void)
{
    rank_halves();
    for (uint32_t goal_blank = 0; goal_blank < EIGHT_CELLS; goal_blank++)
        flood_boards(goal_blank);
    print_table("uint16_t EIGHT_HEAD_RANKS", head_ranks, COUNT_OF(head_ranks));
    print_table("uint8_t EIGHT_TAIL_RANKS", tail_ranks, COUNT_OF(tail_ranks));
    print_table("uint32_t EIGHT_MOVES", moves, COUNT_OF(moves));
}

/* Solitaire: a flood from each set of lines gives the tables that lines.h describes. */

static uint32_t set_of[LINE_LISTS];
static uint32_t list_of[LINE_SETS]; /* any one list of each set */
static uint32_t set_distances[LINE_SETS * LINE_SETS];

static int line_at(uint32_t list, unsigned piece)
{
    return (int)(list >> LINE_BITS * piece) % SOLITAIRE_SIDE;
}

/* The number of pieces on each line, an octal digit a line: the same for all lists of a set. */
static uint32_t pieces_per_line(uint32_t list)
{
    uint32_t counts = 0;
    for (unsigned piece = 0; piece < SOLITAIRE_PIECES; piece++)
        counts += 1U << 3 * line_at(list, piece);
    return counts;
}

static void number_sets(void)
{
    uint32_t count = 0;
    for (uint32_t list = 0; list < LINE_LISTS; list++) {
        uint32_t set = 0;
        while (set < count && pieces_per_line(list_of[set]) != pieces_per_line(list))
            set++;
        if (set == count)
            list_of[count++] = list;
        set_of[list] = set;
    }
}

/* Seen along one axis nothing is ever in the way, and any piece on the next line can be jumped. */
static bool can_move(uint32_t list, unsigned piece, int span)
{
    const int from = line_at(list, piece);
    if (from + span < 0 || from + span >= SOLITAIRE_SIDE)
        return false;
    return span % 2 != 0 || (pieces_per_line(list) >> 3 * (from + span / 2) & 7) > 0;
}

static void flood_sets(uint32_t root, uint32_t *distance)
{
    static const int SPANS[] = {-2, -1, 1, 2};
    uint32_t queue[LINE_SETS] = {root};
    for (size_t set = 0; set < LINE_SETS; set++)
        distance[set] = set == root ? 0 : UNREACHED;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t list = list_of[queue[head]];
        for (unsigned piece = 0; piece < SOLITAIRE_PIECES; piece++)
            for (size_t i = 0; i < COUNT_OF(SPANS); i++) {
                if (!can_move(list, piece, SPANS[i]))
                    continue;
                const uint32_t next = set_of[list + ((uint32_t)SPANS[i] << LINE_BITS * piece)];
                if (distance[next] != UNREACHED)
                    continue;
                distance[next] = distance[queue[head]] + 1;
                queue[tail++] = next;
            }
    }
}

static void print_line_tables(void)
{
    number_sets();
    for (uint32_t root = 0; root < LINE_SETS; root++)
        flood_sets(root, &set_distances[(size_t)root * LINE_SETS]);
    print_table("uint16_t LINE_SET_OF", set_of, COUNT_OF(set_of));
    print_table("uint8_t LINE_DISTANCES", set_distances, COUNT_OF(set_distances));
}

static void print_choices(void)
{
    uint32_t choices[(SOLITAIRE_PIECES - 1) * SOLITAIRE_SQUARES];
    for (uint32_t square = 0; square < SOLITAIRE_SQUARES; square++) {
        uint32_t ways = square;
        for (uint32_t chosen = 2; chosen <= SOLITAIRE_PIECES; chosen++) {
            ways = ways * (square + 1 - chosen) / chosen;
            choices[(chosen - 2) * SOLITAIRE_SQUARES + square] = ways;
        }
    }
    print_table("uint32_t SOLITAIRE_CHOICES", choices, COUNT_OF(choices));
}

int main(void)
{
    puts("/* Written by src/tools/write_tables.c. */\n"
         "#include \"puzzles/solitaire/lines.h\"\n"
         "#include \"puzzles/sliding/eight_table.h\"");
    print_eight_tables();
    print_line_tables();
    print_choices();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
