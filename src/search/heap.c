#include "search/heap.h"

bool heap_push(Heap *heap, Memory *memory, uint64_t item)
{
    uint64_t *items =
        memory_reserve(memory, heap->items, &heap->capacity, heap->count + 1, sizeof *items);
    if (!items)
        return false;
    heap->items = items;
    size_t hole = heap->count++;
    for (; hole > 0 && items[(hole - 1) / 2] > item; hole = (hole - 1) / 2)
        items[hole] = items[(hole - 1) / 2];
    items[hole] = item;
    return true;
}

uint64_t heap_pop(Heap *heap)
{
    uint64_t *items = heap->items;
    const uint64_t smallest = items[0];
    const uint64_t last = items[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && items[child + 1] < items[child];
        if (items[child] >= last)
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return smallest;
}

void heap_free(Heap *heap, Memory *memory)
{
    memory_free(memory, heap->items);
}
