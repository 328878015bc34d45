/* Numbers the states of a pattern: a few tiles on a board whose other tiles all look alike.
 *
 * A state is a row and an order. The row stands for the cells that the tiles take and the region of
 * free cells that holds the blank; the order is the Cantor rank of the tiles, read row by row. So a
 * sideways move changes the row alone. */
#ifndef HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_INDEX_H
#define HALFWAY_PUZZLES_SLIDING_PATTERNS_PATTERN_INDEX_H

#include "base/memory.h"

enum {
    PATTERN_MAX_CELLS = 16,
    PATTERN_MAX_TILES = 7,
    PATTERN_MAX_ORDERS = 5040,
};

typedef uint16_t CellSet; /* a bit a cell */

typedef struct {
    uint8_t width;
    uint8_t height;
    uint8_t tiles;
} PatternShape;

/* Describes a set of taken cells. Each cell has three bits: its tile's place in the order or, if it
 * is free, the number of its region. Above them stands the row of region 0. */
typedef uint64_t Layout;

typedef struct {
    PatternShape shape;
    uint32_t order_count;
    uint32_t row_count;
    uint32_t row_words; /* of 64 bits, at one bit an order */
    Layout *layouts;    /* by CellSet */
    uint16_t *reorders; /* see pattern_reorder */
    uint32_t reorder_starts[PATTERN_MAX_TILES + 1][PATTERN_MAX_TILES + 1];
} PatternIndex;

MUST_USE bool pattern_index_init(PatternIndex *index, PatternShape shape, Memory *memory);
void pattern_index_free(PatternIndex *index, Memory *memory);

/* The free cells that the blank can reach from `blank`. */
CellSet pattern_region(PatternShape shape, CellSet taken, unsigned blank);

/* `labels` holds each number below `count` once. */
uint16_t pattern_order(const uint8_t *labels, unsigned count);

unsigned cell_set_size(CellSet cells);

static inline CellSet cell_set_of(unsigned cell)
{
    return (CellSet)(1U << cell);
}

static inline unsigned layout_place(Layout layout, unsigned cell)
{
    return (unsigned)(layout >> 3 * cell & 7);
}

static inline uint32_t layout_row(Layout layout, unsigned blank)
{
    return (uint32_t)(layout >> 3 * PATTERN_MAX_CELLS) + layout_place(layout, blank);
}

/* What becomes of each order when the tile in place `from` goes to place `to`. */
static inline const uint16_t *pattern_reorder(const PatternIndex *index, unsigned from, unsigned to)
{
    return index->reorders + index->reorder_starts[from][to];
}

#endif
