/* Marking someone's output by the judge's own rule, and saying what went wrong. */
#ifndef HALFWAY_JUDGE_MARKING_H
#define HALFWAY_JUDGE_MARKING_H

#include "judge/answer_key.h"

/* `report`, which may be NULL, gets a line for each failing case, the total, and the shortest
 * failing case as judge input. Fails only when memory runs out. */
MUST_USE hw_status output_mark(const AnswerKey *key, Span output, size_t *passed, Buffer *report,
                               hw_error *error);

#endif
