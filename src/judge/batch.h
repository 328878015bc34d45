/* The judges' cases as this folder keeps them: a few bytes each, in batches, because an input may
 * have a million and the fast solvers answer many at once. */
#ifndef HALFWAY_JUDGE_BATCH_H
#define HALFWAY_JUDGE_BATCH_H

#include "judge/judge.h"
#include "puzzles/sliding/eight.h"
#include "puzzles/solitaire/solitaire.h"

enum { JUDGE_BATCH = 4 * EIGHT_BATCH };

/* The pieces' cells in the order in which they were written, since some mistakes depend on it. */
typedef struct {
    uint8_t start[SOLITAIRE_PIECES];
    uint8_t goal[SOLITAIRE_PIECES];
} SolitaireCase;

Puzzle eight_case_puzzle(const EightCase *boards);
Puzzle solitaire_case_puzzle(const SolitaireCase *placements);

/* Cases are read, answered and written a batch at a time, in the arrays of their problem. */
typedef struct {
    const JudgeFormat *format;
    uint64_t before; /* the number of cases in earlier batches */
    size_t count;
    EightCase boards[JUDGE_BATCH];
    EightAnswer paths[JUDGE_BATCH];
    SolitaireCase placements[JUDGE_BATCH];
    bool within[JUDGE_BATCH];
} JudgeBatch;

/* False when there are no more cases. A batch ends early rather than wait for input. */
bool judge_input_next(JudgeInput *input, JudgeBatch *batch);

/* "Case ", 20 digits, ": ", "unsolvable" or a length and the moves, and two line ends. */
enum { JUDGE_ANSWER_BYTES = 64 };

/* A case of an AnswerKey: the first two for a board, or the others for Solitaire. */
typedef struct KeyCase {
    EightCase boards;
    EightAnswer path;
    SolitaireCase placements;
    bool within;
} KeyCase;

Puzzle answer_key_puzzle(const AnswerKey *key, size_t index);

#endif
