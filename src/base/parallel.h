/* Fork and join: runs one function on several threads and waits for them all. No thread outlives
 * the call, so the rest of the program can be written as if it had only one. */
#ifndef HALFWAY_BASE_PARALLEL_H
#define HALFWAY_BASE_PARALLEL_H

#include "base/common.h"

enum { MAX_THREADS = 64 };

/* Calls `work` with each number below `count`, which is at most MAX_THREADS, and each on a thread
 * of its own. What the system has no thread for runs on the caller's. */
void parallel_run(size_t count, void (*work)(void *context, size_t number), void *context);

#endif
