/* The commands' clock. */
#ifndef HALFWAY_CLI_CLOCK_H
#define HALFWAY_CLI_CLOCK_H

#include "base/common.h"

/* Never goes back. */
Millis clock_now(void);

/* Whether a limit that began at `began` has run out. A limit of 0 never does. */
bool clock_is_past(Millis began, Millis limit);

/* How many expansions a job may do before the clock is read again. */
enum { WORK_BETWEEN_CLOCKS = 4096 };

/* A different seed each time, and short enough to write down. */
uint64_t clock_seed(void);

#endif
