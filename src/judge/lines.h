/* The format `lines`, for coursework on any puzzle: a puzzle a line, and for each a line with the
 * length of a shortest solution and perhaps its moves. */
#ifndef HALFWAY_JUDGE_LINES_H
#define HALFWAY_JUDGE_LINES_H

#include "judge/judge.h"

#define LINES_FORMAT_NAME "lines"

typedef struct {
    Puzzle puzzle;
    unsigned distance; /* ANY_LENGTH if it is unsolvable */
} KnownCase;

/* `path` is NULL for an unsolvable puzzle. */
void lines_put_answer(const Rules *rules, const Path *path, Buffer *out);

/* Marks an output case by case. False when memory runs out. */
MUST_USE bool lines_mark_each(const KnownCase *cases, size_t count, Span output, CaseMark *marks);

/* As output_mark does for a judge's format. */
MUST_USE hw_status lines_mark(const KnownCase *cases, size_t count, Span output, size_t *passed,
                              Buffer *report, hw_error *error);

#endif
