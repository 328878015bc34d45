/* A priority queue of numbers, smallest first. */
#ifndef HALFWAY_SEARCH_HEAP_H
#define HALFWAY_SEARCH_HEAP_H

#include "base/memory.h"

/* All zeros is an empty heap. */
typedef struct {
    uint64_t *items; /* the first is the smallest */
    size_t count;
    size_t capacity;
} Heap;

MUST_USE bool heap_push(Heap *heap, Memory *memory, uint64_t item);

/* The heap must not be empty. */
uint64_t heap_pop(Heap *heap);
void heap_free(Heap *heap, Memory *memory);

#endif
