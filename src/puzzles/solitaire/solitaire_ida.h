/* Solitaire by IDA*, with the bound of lines.h and one remembered byte a position.
 *
 * It gives the same answer as deepening.c, but works on bit sets, keeps no record, and is reused
 * from puzzle to puzzle without clearing. The judge, `auto`, hints and the dealer all run it. */
#ifndef HALFWAY_PUZZLES_SOLITAIRE_SOLITAIRE_IDA_H
#define HALFWAY_PUZZLES_SOLITAIRE_SOLITAIRE_IDA_H

#include "puzzles/solitaire/lines.h"
#include "rules/path.h"
#include "search/flood.h"

enum { IDA_MAX_DEPTH = 64 }; /* far more than any two positions are apart */

typedef struct {
    KeyWord children[MAX_MOVES]; /* those that the bound allows, in canonical order */
    unsigned count;
    unsigned tried;
} IdaFrame;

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
    IdaFrame frames[IDA_MAX_DEPTH]; /* frames[n] chooses the position after n moves */
    /* By rank: above the floor by the most moves that have been tried, or are known too few. */
    uint8_t marks[SOLITAIRE_PLACEMENTS];
} SolitaireIda;

typedef enum { IDA_UNDER_WAY, IDA_ARRIVED, IDA_TOO_LONG } IdaState;

MUST_USE SolitaireIda *solitaire_ida_new(void); /* NULL when memory runs out */
void solitaire_ida_free(SolitaireIda *ida);

/* May follow any earlier puzzle, finished or not. */
void solitaire_ida_begin(SolitaireIda *ida, KeyWord start, KeyWord goal, unsigned max_moves);
void solitaire_ida_begin_puzzle(SolitaireIda *ida, const Puzzle *puzzle, unsigned max_moves);

/* Does up to `budget` expansions. Must not be called again once it is no longer under way. */
IdaState solitaire_ida_step(SolitaireIda *ida, size_t budget);

/* Takes over what a flood from the goal knows so far, which spares it much of its work. */
void solitaire_ida_learn(SolitaireIda *ida, const Flood *flood);

/* Whether the goal is within `max_moves`. It may search from either end, so it gives no path. */
bool solitaire_ida_within(SolitaireIda *ida, KeyWord start, KeyWord goal, unsigned max_moves);

/* Once it has arrived: one move of the canonical answer, or all of them appended to a path. */
Move solitaire_ida_move(const SolitaireIda *ida, unsigned index);
MUST_USE bool solitaire_ida_path(const SolitaireIda *ida, Path *path);

/* One expansion of it, for PuzzleSolvers.expand_toward. */
size_t solitaire_expand_toward(const KeyWord *key, const KeyWord *goal, unsigned moves_left,
                               KeyWord *children);

#endif
