/* A flood from each set of lines gives the tables that puzzles/solitaire/lines.h describes. */
#include "puzzles/solitaire/lines.h"
#include "tools/tables/tables.h"

enum { UNREACHED = UINT8_MAX };

static uint32_t set_of[LINE_LISTS];
static uint32_t list_of[LINE_SETS]; /* any one list of each set */
static uint32_t distances[LINE_SETS * LINE_SETS];

static int line_at(uint32_t list, unsigned piece)
{
    return (int)(list >> LINE_BITS * piece) % SOLITAIRE_SIDE;
}

/* The number of pieces on each line, an octal digit a line: the same for all lists of a set. */
static uint32_t census(uint32_t list)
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
        while (set < count && census(list_of[set]) != census(list))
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
    return span % 2 != 0 || (census(list) >> 3 * (from + span / 2) & 7) > 0;
}

static void flood(uint32_t root, uint32_t *distance)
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

void line_tables_print(void)
{
    number_sets();
    for (uint32_t root = 0; root < LINE_SETS; root++)
        flood(root, &distances[(size_t)root * LINE_SETS]);
    table_print("uint16_t LINE_SET_OF", set_of, COUNT_OF(set_of));
    table_print("uint8_t LINE_DISTANCES", distances, COUNT_OF(distances));
}
