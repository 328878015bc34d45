#include "puzzles/sliding/patterns/pattern_index.h"

#include <string.h>

unsigned cell_set_size(CellSet cells)
{
    unsigned bits = cells - (cells >> 1 & 0x5555U);
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0F0F;
    return (bits + (bits >> 8)) & 0xFF;
}

CellSet pattern_region(PatternShape shape, CellSet taken, unsigned blank)
{
    const unsigned board = (1U << shape.width * shape.height) - 1;
    const unsigned first_column = board / ((1U << shape.width) - 1);
    unsigned region = 0;
    for (unsigned grown = 1U << blank; grown != region;) {
        region = grown;
        grown |= (region << 1 & ~first_column) | (region & ~first_column) >> 1 |
                 region << shape.width | region >> shape.width;
        grown &= board & ~(unsigned)taken;
    }
    return (CellSet)region;
}

uint16_t pattern_order(const uint8_t *labels, unsigned count)
{
    unsigned order = 0;
    for (unsigned place = 0; place < count; place++) {
        order *= count - place;
        for (unsigned later = place + 1; later < count; later++)
            order += labels[later] < labels[place];
    }
    return (uint16_t)order;
}

/* Gives the set's regions the next rows. */
static Layout lay_out(PatternIndex *index, CellSet taken)
{
    Layout layout = (Layout)index->row_count << 3 * PATTERN_MAX_CELLS;
    Layout place = 0;
    for (unsigned rest = taken; rest; rest &= rest - 1)
        layout |= place++ << 3 * lowest_bit(rest);
    unsigned unvisited = ((1U << index->shape.width * index->shape.height) - 1) ^ taken;
    for (Layout number = 0; unvisited; number++, index->row_count++) {
        unsigned region = pattern_region(index->shape, taken, lowest_bit(unvisited));
        for (unvisited ^= region; region; region &= region - 1)
            layout |= number << 3 * lowest_bit(region);
    }
    return layout;
}

static uint16_t *reorder_list(PatternIndex *index, unsigned from, unsigned to)
{
    return index->reorders + (pattern_reorder(index, from, to) - index->reorders);
}

/* A digit of the rank counts the smaller tiles that follow, so swapping two neighbours changes
 * their two digits and no other. */
static void list_swaps(PatternIndex *index, unsigned place)
{
    const unsigned radix = index->shape.tiles - place - 1;
    unsigned unit = 1;
    for (unsigned factor = 2; factor < radix; factor++)
        unit *= factor;
    uint16_t *swapped = reorder_list(index, place, place + 1);
    for (unsigned order = 0; order < index->order_count; order++) {
        const unsigned pair = order / unit % (radix * (radix + 1));
        const unsigned first = pair / radix;
        const unsigned second = pair % radix;
        const unsigned after =
            first > second ? second * radix + first - 1 : (second + 1) * radix + first;
        swapped[order] = (uint16_t)(order - pair * unit + after * unit);
    }
}

static void list_reorders(PatternIndex *index)
{
    for (unsigned from = 0; from < index->shape.tiles; from++)
        for (unsigned to = 0; to < index->shape.tiles; to++)
            index->reorder_starts[from][to] =
                from == to ? 0 : (from * PATTERN_MAX_TILES + to) * index->order_count;
    for (uint32_t order = 0; order < index->order_count; order++)
        index->reorders[order] = (uint16_t)order;
    for (unsigned place = 0; place + 1 < index->shape.tiles; place++)
        list_swaps(index, place);
    /* A move takes a tile past fewer others than a row has cells. */
    for (unsigned from = 0; from < index->shape.tiles; from++)
        for (unsigned to = from + 1; to < index->shape.tiles && to < from + index->shape.width;
             to++) {
            const uint16_t *nearly = pattern_reorder(index, from, to - 1);
            const uint16_t *swapped = pattern_reorder(index, to - 1, to);
            uint16_t *forth = reorder_list(index, from, to);
            uint16_t *back = reorder_list(index, to, from);
            for (uint32_t order = 0; order < index->order_count; order++) {
                forth[order] = swapped[nearly[order]];
                back[forth[order]] = (uint16_t)order;
            }
        }
}

bool pattern_index_init(PatternIndex *index, PatternShape shape, Memory *memory)
{
    *index = (PatternIndex){.shape = shape, .order_count = 1};
    for (uint32_t factor = 2; factor <= shape.tiles; factor++)
        index->order_count *= factor;
    index->row_words = (index->order_count + 63) / 64;
    const size_t set_count = (size_t)1 << shape.width * shape.height;
    index->layouts = memory_alloc(memory, set_count, sizeof *index->layouts);
    index->reorders = memory_alloc(memory, PATTERN_MAX_TILES * PATTERN_MAX_TILES,
                                   index->order_count * sizeof *index->reorders);
    if (!index->layouts || !index->reorders) {
        pattern_index_free(index, memory);
        return false;
    }
    for (size_t taken = 0; taken < set_count; taken++)
        if (cell_set_size((CellSet)taken) == shape.tiles)
            index->layouts[taken] = lay_out(index, (CellSet)taken);
    list_reorders(index);
    return true;
}

void pattern_index_free(PatternIndex *index, Memory *memory)
{
    memory_free(memory, index->layouts);
    memory_free(memory, index->reorders);
    memset(index, 0, sizeof *index);
}
