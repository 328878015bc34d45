/* Nine floods, one from each goal, give the tables that puzzles/sliding/eight_table.h describes. */
#include "puzzles/sliding/eight_table.h"
#include "tools/tables/tables.h"

#include <string.h>

enum { TILES = EIGHT_CELLS - 1, SIDE = 3, UNREACHED = UINT8_MAX };

static uint32_t head_ranks[EIGHT_HALVES];
static uint32_t tail_ranks[EIGHT_HALVES];
static uint32_t moves[EIGHT_MOVE_WORDS];
static uint8_t distances[EIGHT_BOARDS];
static EightBoard queue[EIGHT_BOARDS];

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
static void flood(uint32_t goal_blank)
{
    memset(distances, UNREACHED, sizeof distances);
    queue[0] = (EightBoard){EIGHT_TILES_IN_ORDER, goal_blank};
    distances[index_of(queue[0])] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const uint32_t index = index_of(queue[head]);
        const uint32_t entry = goal_blank * EIGHT_BOARDS + index;
        bool has_move = false;
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            if (!can_slide(queue[head], direction))
                continue;
            const EightBoard next = eight_slide(queue[head], direction);
            uint8_t *distance = &distances[index_of(next)];
            if (*distance == UNREACHED) {
                *distance = (uint8_t)(distances[index] + 1);
                queue[tail++] = next;
            } else if (*distance < distances[index] && !has_move) {
                has_move = true;
                moves[entry / EIGHT_MOVES_PER_WORD] |= (uint32_t)direction
                                                       << 2 * (entry % EIGHT_MOVES_PER_WORD);
            }
        }
    }
}

void eight_tables_print(void)
{
    rank_halves();
    for (uint32_t goal_blank = 0; goal_blank < EIGHT_CELLS; goal_blank++)
        flood(goal_blank);
    table_print("uint16_t EIGHT_HEAD_RANKS", head_ranks, COUNT_OF(head_ranks));
    table_print("uint8_t EIGHT_TAIL_RANKS", tail_ranks, COUNT_OF(tail_ranks));
    table_print("uint32_t EIGHT_MOVES", moves, COUNT_OF(moves));
}
