/* A line on the terminal that says how far a long batch has come. */
#ifndef HALFWAY_CLI_PROGRESS_H
#define HALFWAY_CLI_PROGRESS_H

#include "cli/input.h"

typedef struct {
    const char *noun;
    bool visible;
    Millis next_update;
} Progress;

/* `input` may be NULL. */
Progress progress_begin(const char *noun, const InputFile *input);

/* Whether it is time to show a new line. Now and then it also passes on the results so far. */
bool progress_is_due(Progress *progress);

/* Also passes on the results so far, which a pipe's buffer would hold back. `whole` is 0 if it is
 * not known how much there is. */
void progress_update(Progress *progress, uint64_t done, uint64_t part, uint64_t whole);

#endif
