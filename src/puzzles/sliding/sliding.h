/* Sliding boards: numbered tiles and one blank, from 2×2 to 10×10. A position lists the cells row
 * by row, and a move takes a tile to the blank. Half of all positions can reach a given goal, which
 * the parity of the inversions tells without a search. */
#ifndef HALFWAY_PUZZLES_SLIDING_SLIDING_H
#define HALFWAY_PUZZLES_SLIDING_SLIDING_H

#include "rules/notation.h"

enum { MAX_RANKED_CELLS = 10 };

extern const PuzzleType SLIDING_PUZZLE;
extern const PuzzleNotation SLIDING_NOTATION;

/* Its read_moves. */
hw_status sliding_read_moves(MoveReader *reader, Span word, hw_error *error);

/* Both sides must be from MIN_SIDE to MAX_SIDE. */
Rules sliding_rules(unsigned width, unsigned height);
bool sliding_is_eight(const Rules *rules);

/* The tiles in order, and then the blank. */
Position sliding_usual_goal(const Rules *rules);

static inline uint8_t sliding_blank(const Rules *rules, const Position *position)
{
    uint8_t cell = 0;
    while (cell + 1 < rules->cell_count && position->cells[cell] != EMPTY)
        cell++;
    return cell;
}

/* Pairs of tiles in the wrong order, when the board is read row by row without the blank. */
unsigned sliding_inversions(const Rules *rules, const Position *position);

/* The move that takes the blank that way; false at an edge. */
bool sliding_blank_move(const Rules *rules, const Position *position, Direction direction,
                        Move *move);

/* The move between two keys that are one move apart, and the tile that makes it. */
Move sliding_move_between(const Rules *rules, const KeyWord *before, const KeyWord *after,
                          uint8_t *tile);

/* The parity argument for an unsolvable puzzle, as one sentence without its capital or stop. */
void sliding_explain_parity(const Puzzle *puzzle, Buffer *out);

extern const Heuristic SLIDING_HEURISTICS[];
extern const struct PuzzleSolvers SLIDING_SOLVERS;
extern const struct PuzzleDealing SLIDING_DEALING;
extern const struct PuzzleTeaching SLIDING_TEACHING;

#endif
