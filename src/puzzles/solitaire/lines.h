/* Solitaire seen along one axis: which lines, rows or columns, the four pieces stand on.
 *
 * A move changes only the rows or only the columns. So the fewest moves between two sets of rows,
 * plus the fewest between the sets of columns, is a lower bound, and a close one. A line may hold
 * several pieces, which makes 330 sets. The build computes both tables. */
#ifndef HALFWAY_PUZZLES_SOLITAIRE_LINES_H
#define HALFWAY_PUZZLES_SOLITAIRE_LINES_H

#include "puzzles/solitaire/solitaire.h"

enum {
    LINE_BITS = 3,
    LINE_LISTS = 1 << SOLITAIRE_PIECES * LINE_BITS,
    LINE_SETS = 330, /* C(8 + 3, 4) */
};

/* A list has one octal digit a piece, in any order; this gives the number of its set. */
extern const uint16_t LINE_SET_OF[LINE_LISTS];
extern const uint8_t LINE_DISTANCES[LINE_SETS * LINE_SETS];

/* The two lists of a position. The piece on the key's lowest bit has the lowest digit. */
typedef struct {
    unsigned rows;
    unsigned columns;
} Lines;

static inline Lines lines_of(KeyWord pieces)
{
    Lines lines = {0, 0};
    for (unsigned shift = 0; pieces; pieces &= pieces - 1, shift += LINE_BITS) {
        const unsigned square = lowest_bit(pieces);
        lines.rows |= square % SOLITAIRE_SIDE << shift;
        lines.columns |= square / SOLITAIRE_SIDE << shift;
    }
    return lines;
}

/* The distance from every set to that of `list`. */
static inline const uint8_t *line_distances_to(unsigned list)
{
    return &LINE_DISTANCES[(size_t)LINE_SET_OF[list] * LINE_SETS];
}

static inline unsigned lines_bound(Lines from, Lines to)
{
    return (unsigned)line_distances_to(to.rows)[LINE_SET_OF[from.rows]] +
           line_distances_to(to.columns)[LINE_SET_OF[from.columns]];
}

#endif
