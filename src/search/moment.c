#include "search/moment.h"

#include <string.h>

/* A phase that begins with a root of its own leaves all earlier nodes behind. */
static size_t first_node_of(const Record *record, const RecordPhase *phase)
{
    const size_t first = phase->first_node;
    return first < record->node_count && record->nodes[first].parent == NO_NODE ? first : 0;
}

static void count_nodes(const Record *record, Moment *moment)
{
    for (size_t i = moment->first_node; i < moment->end_node; i++) {
        const RecordNode *node = &record->nodes[i];
        SideCounts *counts = &moment->sides[node->side];
        counts->layer_sizes[layer_of(node)] += !node_is_superseded(node, moment->step);
        counts->layer_expanded[layer_of(node)] += node->expanded_at <= moment->step;
        counts->cut_off += node->cut_off;
    }
}

static void add_up_layers(SideCounts *counts)
{
    for (unsigned depth = 0; depth < MAX_LAYERS && counts->layer_sizes[depth] > 0; depth++) {
        counts->depth = depth;
        counts->stored += counts->layer_sizes[depth];
        counts->expanded += counts->layer_expanded[depth];
    }
    counts->frontier = counts->stored - counts->expanded;
}

void moment_at(const Search *search, size_t step, Moment *moment)
{
    const Record *record = search_record(search);
    memset(moment, 0, sizeof *moment);
    moment->at_end = step >= record->step_count;
    moment->step = moment->at_end ? record->step_count : step;
    moment->phases = record_phases_at(record, moment->step);
    if (record->phase_count > 0)
        moment->level = record->phases[moment->phases - (moment->phases > 0)].level;
    if (moment->phases > 0)
        moment->first_node = first_node_of(record, &record->phases[moment->phases - 1]);
    moment->end_node = record_nodes_at(record, moment->step);
    count_nodes(record, moment);
    add_up_layers(&moment->sides[FORWARD]);
    add_up_layers(&moment->sides[BACKWARD]);
    moment->total_stored =
        moment->first_node + moment->sides[FORWARD].stored + moment->sides[BACKWARD].stored;
    moment->past_cap =
        record->capped_at != NO_STEP && (moment->at_end || moment->step > record->capped_at);
    if (moment->past_cap)
        moment->total_stored = search_result(search)->stored;
}
