/* The online judges' formats: their names, their cases, and how input and answers are written. */
#ifndef HALFWAY_JUDGE_JUDGE_H
#define HALFWAY_JUDGE_JUDGE_H

#include "base/buffer.h"
#include "deal/deal.h"
#include "puzzles/sliding/eight.h"
#include "puzzles/solitaire/solitaire.h"
#include "puzzles/solitaire/solitaire_ida.h"
#include "search/search.h"

typedef enum {
    PROBLEM_EIGHT_II,  /* the canonical answer, for any goal */
    PROBLEM_EIGHT,     /* any path to the usual goal */
    PROBLEM_SOLITAIRE, /* whether the goal is within 8 moves */
} Problem;

typedef struct {
    const char *name;
    Problem problem;
    bool counted; /* the input begins with the number of cases */
} JudgeFormat;

extern const JudgeFormat JUDGE_FORMATS[];
extern const size_t JUDGE_FORMAT_COUNT;

/* NULL if there is none of that name. */
const JudgeFormat *judge_format_named(Span name);
Rules judge_rules(const JudgeFormat *format);

/* Whether the judge accepts only the canonical solution. */
bool judge_wants_canonical(const JudgeFormat *format);

/* Fills in what the deal leaves open with the judge's idea of a typical case. Fails if the judge's
 * input cannot hold such puzzles. */
MUST_USE hw_status judge_fit_deal(const JudgeFormat *format, DealSpec *deal, hw_error *error);

/* Writes one case as the judge's input, with Solitaire's pieces in the order of their labels. */
void judge_put_case(const JudgeFormat *format, const Puzzle *puzzle, Buffer *out);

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

/* What answers the batches, and the working memory that it keeps between them. */
typedef struct {
    Algorithm algorithm;
    SolitaireIda *ida;
} JudgeSolver;

/* These fail only when memory runs out. */
MUST_USE bool judge_solver_begin(JudgeSolver *solver, Algorithm algorithm);
MUST_USE hw_status judge_batch_answer(JudgeBatch *batch, JudgeSolver *solver, hw_error *error);
void judge_solver_free(JudgeSolver *solver);

/* "Case ", 20 digits, ": ", "unsolvable" or a length and the moves, and two line ends. */
enum { JUDGE_ANSWER_BYTES = 64 };

/* The judge's output for the batch, which `room` holds until it is written over. */
Span judge_batch_print(const JudgeBatch *batch, char room[JUDGE_BATCH * JUDGE_ANSWER_BYTES]);

#endif
