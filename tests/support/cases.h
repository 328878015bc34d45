/* The known answers under tests/data. Anything amiss in them fails the running test. */
#ifndef HALFWAY_SUPPORT_CASES_H
#define HALFWAY_SUPPORT_CASES_H

#include "base/buffer.h"
#include "rules/rules.h"

enum { MAX_ANSWER_TEXT = 512, MAX_KNOWN_LAYERS = 40 };

/* The whole of a file, named from tests/data. The caller frees it. */
Buffer data_file_read(const char *name);

/* A line of eight.tsv or solitaire.tsv. */
typedef struct {
    Puzzle puzzle;
    bool solvable;
    unsigned length;
    char moves[MAX_ANSWER_TEXT]; /* the canonical answer */
    uint64_t solutions;          /* the number of shortest ones */
} KnownAnswer;

/* A line of layers.tsv: how many positions lie at each distance from the root. */
typedef struct {
    Rules rules;
    Position root;
    uint64_t sizes[MAX_KNOWN_LAYERS];
    size_t count;
} KnownLayers;

/* Each takes the next case off the text of its file, and returns false when none is left. */
bool known_answer_next(Span *rest, KnownAnswer *known);
bool known_layers_next(Span *rest, KnownLayers *known);

#endif
