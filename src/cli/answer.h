/* Solving one puzzle for solve, and printing the answer as text or JSON. */
#ifndef HALFWAY_CLI_ANSWER_H
#define HALFWAY_CLI_ANSWER_H

#include "cli/report.h"
#include "cli/search_plan.h"

typedef struct {
    SearchPlan plan;
    bool json;
    bool steps;
    bool all;
    uint64_t limit; /* on the solutions that `all` lists */
} AnswerStyle;

/* Where a puzzle came from, for messages. */
typedef struct {
    const char *file; /* NULL for the command line */
    unsigned long line;
} SourceLine;

/* Returns how the search ended. */
hw_status answer_print(const Puzzle *puzzle, const AnswerStyle *style, SourceLine source);

/* The same for a search that has finished after `spent`, or NULL if it never began. */
hw_status answer_print_found(const Puzzle *puzzle, const Search *search, const AnswerStyle *style,
                             SourceLine source, Millis spent);

/* What stands in the output for text that is no puzzle. */
void answer_print_error(const AnswerStyle *style, const hw_error *error);

#endif
