/* Solitaire by IDA*, with the bound of solitaire_lines.h and one remembered byte a position.
 *
 * It gives the same answer as deepening.c, but works on bit sets, keeps no record, and is reused
 * from puzzle to puzzle without clearing. The judge, `auto`, hints and the dealer all run it. */
#ifndef HALFWAY_SEARCH_FAST_DESCENT_H
#define HALFWAY_SEARCH_FAST_DESCENT_H

#include "puzzle/path.h"
#include "puzzle/solitaire_lines.h"
#include "search/distances.h"

enum { DESCENT_MAX_DEPTH = 64 }; /* far more than any two positions are apart */

typedef struct {
    KeyWord children[MAX_MOVES]; /* those that the bound allows, in canonical order */
    unsigned count;
    unsigned tried;
} DescentFrame;

/* All zeros is ready to begin. It is large, so it belongs on the heap. */
typedef struct {
    KeyWord start;
    KeyWord goal;
    const uint8_t *row_distances;
    const uint8_t *column_distances;
    unsigned bound; /* no solution is shorter */
    unsigned max_moves;
    unsigned depth;
    unsigned floor;  /* marks up to this are left from earlier puzzles */
    unsigned learnt; /* the most moves that a flood has put in a mark */
    uint64_t expanded;
    uint64_t stored;
    DescentFrame frames[DESCENT_MAX_DEPTH]; /* frames[n] chooses the position after n moves */
    /* By rank: above the floor by the most moves that have been tried, or are known too few. */
    uint8_t marks[SOLITAIRE_PLACEMENTS];
} Descent;

typedef enum { DESCENT_UNDER_WAY, DESCENT_ARRIVED, DESCENT_TOO_LONG } DescentState;

MUST_USE Descent *descent_new(void); /* NULL when memory runs out */
void descent_free(Descent *descent);

/* May follow any earlier puzzle, finished or not. */
void descent_begin(Descent *descent, KeyWord start, KeyWord goal, unsigned max_moves);
void descent_begin_puzzle(Descent *descent, const Puzzle *puzzle, unsigned max_moves);

/* Does up to `budget` expansions. Must not be called again once it is no longer under way. */
DescentState descent_step(Descent *descent, size_t budget);

/* Takes over what a flood from the goal knows so far, which spares it much of its work. */
void descent_learn(Descent *descent, const Distances *flood);

/* Begins, and goes on only until it knows whether the goal is within `max_moves`. */
bool descent_within(Descent *descent, KeyWord start, KeyWord goal, unsigned max_moves);

/* Once it has arrived: one move of the canonical answer, or all of them appended to a path. */
Move descent_move(const Descent *descent, unsigned index);
MUST_USE bool descent_path(const Descent *descent, Path *path);

#endif
