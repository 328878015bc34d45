#include "base/memory.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Each block remembers its size, so that freeing it can lower the count. */
typedef union {
    size_t bytes;
    max_align_t alignment;
} Header;

static bool may_grow(Memory *memory, size_t old_bytes, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 2 / size)
        return false;
    if (!memory)
        return true;
    if (++memory->allocations == memory->failing_allocation)
        return false;
    if (memory->limit > 0 && memory->used - old_bytes + count * size > memory->limit) {
        memory->hit_limit = true;
        return false;
    }
    return true;
}

/* Searches read their large tables at random, and with small pages would spend much of their time
 * on finding the pages. Linux gives huge ones to those who ask; the answer does not matter. */
static void prefer_huge_pages(void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    enum { LARGE_BLOCK = 8 << 20 };
    if (bytes < LARGE_BLOCK)
        return;
    const size_t into_page = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - into_page, into_page + bytes, MADV_HUGEPAGE);
#else
    (void)block;
    (void)bytes;
#endif
}

static void *account(Memory *memory, Header *header, size_t old_bytes, size_t bytes)
{
    if (!header)
        return NULL;
    prefer_huge_pages(header, sizeof *header + bytes);
    header->bytes = bytes;
    if (memory) {
        memory->used = memory->used - old_bytes + bytes;
        if (memory->used > memory->peak)
            memory->peak = memory->used;
    }
    return header + 1;
}

void *memory_alloc(Memory *memory, size_t count, size_t size)
{
    if (!may_grow(memory, 0, count, size))
        return NULL;
    return account(memory, calloc(1, sizeof(Header) + count * size), 0, count * size);
}

void *memory_resize(Memory *memory, void *block, size_t count, size_t size)
{
    Header *header = block ? (Header *)block - 1 : NULL;
    const size_t old_bytes = header ? header->bytes : 0;
    if (!may_grow(memory, old_bytes, count, size))
        return NULL;
    return account(memory, realloc(header, sizeof(Header) + count * size), old_bytes, count * size);
}

void *memory_reserve(Memory *memory, void *block, size_t *capacity, size_t needed, size_t size)
{
    /* Doubling a large block would waste much of a memory limit. */
    enum { FIRST_CAPACITY = 16, LARGE_CAPACITY = 1 << 16 };
    if (block && needed <= *capacity)
        return block;
    size_t grown = *capacity + (*capacity < LARGE_CAPACITY ? *capacity : *capacity / 4);
    if (grown < needed)
        grown = needed;
    if (grown < FIRST_CAPACITY)
        grown = FIRST_CAPACITY;
    void *moved = memory_resize(memory, block, grown, size);
    if (moved)
        *capacity = grown;
    return moved;
}

void memory_free(Memory *memory, void *block)
{
    if (!block)
        return;
    Header *header = (Header *)block - 1;
    if (memory)
        memory->used -= header->bytes;
    free(header);
}
