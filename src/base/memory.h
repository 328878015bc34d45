/* Allocation with accounting. A job allocates through a Memory of its own, which counts the bytes
 * in use and refuses to pass a limit: that is how --max-memory holds. It can also refuse the Nth
 * allocation, so that tests reach every path that handles a failure. */
#ifndef HALFWAY_BASE_MEMORY_H
#define HALFWAY_BASE_MEMORY_H

#include "base/common.h"

/* All zeros is an allocator without a limit. */
typedef struct {
    size_t limit; /* bytes; 0 for none */
    size_t used;
    size_t peak;
    size_t allocations;
    size_t failing_allocation; /* the number, from 1, of the one to refuse; 0 for none */
    bool hit_limit;            /* tells a refusal by the limit from one by the system */
} Memory;

/* Each returns NULL on failure. `memory` may be NULL, for a block that nobody counts. */
MUST_USE void *memory_alloc(Memory *memory, size_t count, size_t size); /* zeroed */
MUST_USE void *memory_resize(Memory *memory, void *block, size_t count, size_t size);

/* Returns `block`, moved and with `*capacity` raised if it had no room for `needed` items.
 * On failure the old block stays valid. */
MUST_USE void *memory_reserve(Memory *memory, void *block, size_t *capacity, size_t needed,
                              size_t size);

void memory_free(Memory *memory, void *block);

#endif
