/* Short lists of cases that expose every usual mistake that a judge's format can show. */
#ifndef HALFWAY_JUDGE_TRICKY_H
#define HALFWAY_JUDGE_TRICKY_H

#include "judge/judge.h"

size_t tricky_count(Problem problem);

/* The labels of Solitaire's pieces give the order in which they are written. */
Puzzle tricky_puzzle(Problem problem, size_t index);

/* The whole input file, with its count if it has one. */
void tricky_write(const JudgeFormat *format, Buffer *out);

/* The list for those rules, one puzzle a line. Writes nothing if no judge has such puzzles. */
MUST_USE hw_status tricky_write_lines(const Rules *rules, Buffer *out, hw_error *error);

#endif
