/* Time limits and progress lines. The library never reads a clock, so a command runs a job in small
 * steps and looks at the clock between them: to stop at --timeout, and to tell a terminal now and
 * then how far a long run has come. */
#ifndef HALFWAY_CLI_TIMING_H
#define HALFWAY_CLI_TIMING_H

#include "cli/input.h"

/* Never goes back. */
Millis clock_now(void);

/* Whether a limit that began at `began` has run out. A limit of 0 never does. */
bool clock_is_past(Millis began, Millis limit);

/* How many expansions a job may do before the clock is read again. */
enum { WORK_BETWEEN_CLOCKS = 4096 };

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
