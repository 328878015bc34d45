/* The canonical next move of every Eight puzzle, which the build computes.
 *
 * Tiles are renamed 0 to 7 in the order in which the goal has them, so only the goal's blank tells
 * one goal from another. A board is then its blank's cell and the order of its tiles, which is
 * always an even permutation. */
#ifndef HALFWAY_PUZZLES_SLIDING_EIGHT_TABLE_H
#define HALFWAY_PUZZLES_SLIDING_EIGHT_TABLE_H

#include "puzzles/sliding/eight.h"

enum {
    EIGHT_TILE_BITS = 3,
    EIGHT_HALF_BITS = 4 * EIGHT_TILE_BITS,
    EIGHT_HALVES = 1 << EIGHT_HALF_BITS,
    EIGHT_TILES_IN_ORDER = 076543210,
    EIGHT_ORDERS = 20160, /* 8! / 2 */
    EIGHT_BOARDS = EIGHT_CELLS * EIGHT_ORDERS,
    EIGHT_MOVES_PER_WORD = 16,
    EIGHT_MOVE_WORDS = EIGHT_CELLS * EIGHT_BOARDS / EIGHT_MOVES_PER_WORD,
};

typedef struct {
    uint32_t tiles; /* row by row without the blank, one octal digit each, the first lowest */
    uint32_t blank;
} EightBoard;

/* The Cantor rank of an order, halved, is a share for its first four tiles plus one for its last
 * four. Halving loses nothing, as ranks 2n and 2n + 1 are one odd order and one even. */
extern const uint16_t EIGHT_HEAD_RANKS[EIGHT_HALVES];
extern const uint8_t EIGHT_TAIL_RANKS[EIGHT_HALVES];

/* A Direction in two bits: by the goal's blank, then the board's blank, then the halved rank. */
extern const uint32_t EIGHT_MOVES[EIGHT_MOVE_WORDS];

/* The blank must have room. Sideways, it leaves the order alone; up or down, it takes one tile past
 * two others, which rotates three digits. Nothing branches, as moves cannot be predicted. */
static inline EightBoard eight_slide(EightBoard board, Direction direction)
{
    static const int CELLS_ONWARD[DIRECTION_COUNT] = {
        [DOWN] = 3, [LEFT] = -1, [RIGHT] = 1, [UP] = -3};
    static const uint8_t ROTATION[DIRECTION_COUNT] = {
        [DOWN] = EIGHT_TILE_BITS, [UP] = 2 * EIGHT_TILE_BITS};
    const uint32_t blank = board.blank + (uint32_t)CELLS_ONWARD[direction];
    const uint32_t shift = EIGHT_TILE_BITS * (blank < board.blank ? blank : board.blank);
    const uint32_t three = board.tiles >> shift & 0777;
    const uint32_t spread = three << ROTATION[direction];
    const uint32_t rotated = (spread | spread >> 3 * EIGHT_TILE_BITS) & 0777;
    return (EightBoard){board.tiles ^ (three ^ rotated) << shift, blank};
}

#endif
