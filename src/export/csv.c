#include "export/csv.h"

#include <inttypes.h>

static void write_side(const char *algorithm, Side side, const SideCounts *counts, Buffer *out)
{
    uint64_t total = 0;
    for (unsigned depth = 0; depth <= counts->depth && counts->stored > 0; depth++) {
        const uint32_t states = counts->layer_sizes[depth];
        const uint32_t before = depth > 0 ? counts->layer_sizes[depth - 1] : 0;
        total += states;
        buffer_printf(out, "%s,%u,%" PRIu32 ",%" PRIu32 ",%" PRIu64 ",",
                      side == FORWARD ? "forward" : "backward", depth, states,
                      counts->layer_expanded[depth], total);
        if (before > 0)
            buffer_printf(out, "%.3f", (double)states / before);
        buffer_printf(out, ",%s\n", algorithm);
    }
}

void csv_write(const Show *show, Buffer *out)
{
    const AlgorithmList *algorithm_list = &show->search_set.algorithm_list;
    buffer_put(out, "side,depth,states,expanded,cumulative,growth,algorithm\n");
    for (size_t racer = 0; racer < algorithm_list->count; racer++) {
        Moment moment;
        show_moment(show, racer, &moment);
        for (Side side = FORWARD; side < SIDE_COUNT; side++)
            write_side(algorithm_name(algorithm_list->algorithms[racer]), side, &moment.sides[side],
                       out);
    }
}
