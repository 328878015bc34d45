/* Mazes: one walker on a grid with walls. A position is the walker's square, numbered row by row,
 * and the walls are a bit each in Rules.data. The state graph is the board itself, so this is the
 * one puzzle whose whole graph can be drawn.
 *
 * There are two types, which differ only in their moves. With diagonals the graph has cycles of odd
 * length, on which a two-way search that stops at the first touch can be wrong. */
#ifndef HALFWAY_PUZZLES_MAZE_MAZE_H
#define HALFWAY_PUZZLES_MAZE_MAZE_H

#include "rules/notation.h"

enum { MAZE_MAX_WIDTH = 120, MAZE_MAX_HEIGHT = 60 };

/* The usual size fills a window of 80×24. */
enum { MAZE_USUAL_WIDTH = 38, MAZE_USUAL_HEIGHT = 14 };

extern const PuzzleType MAZE_PUZZLE, DIAGONAL_MAZE_PUZZLE;
extern const PuzzleNotation MAZE_NOTATION, DIAGONAL_MAZE_NOTATION;
extern const struct PuzzleDealing MAZE_DEALING;

/* For the notations: read_puzzle, is_drawing and read_state. */
hw_status maze_read_drawing(Span text, DrawingKey key, Puzzle *puzzle, hw_error *error);
bool maze_is_drawing(Span text);
hw_status maze_read_square(Span text, const Rules *rules, Position *position, hw_error *error);

/* Without any walls. */
Rules maze_rules(bool diagonals, unsigned width, unsigned height);
void maze_set_wall(Rules *rules, int square, bool wall);

/* The square so many rows down and columns right, or -1 past the edge. */
int maze_offset(const Rules *rules, int square, int rows, int columns);

/* Sets each square's distance from `root`, or MAZE_UNREACHED. */
enum { MAZE_UNREACHED = UINT16_MAX };
void maze_distances(const Rules *rules, int root, uint16_t distances[MAX_BOARD_CELLS]);

static inline bool maze_has_diagonals(const Rules *rules)
{
    return rules->type == &DIAGONAL_MAZE_PUZZLE;
}

static inline bool maze_is_wall(const Rules *rules, int square)
{
    return rules->data[square / 8] >> square % 8 & 1;
}

static inline int maze_square(const Position *position)
{
    return position->cells[0] | position->cells[1] << 8;
}

static inline Position maze_position(int square)
{
    return (Position){{(uint8_t)square, (uint8_t)(square >> 8)}};
}

#endif
