#include "search/record.h"

#include <string.h>

void record_init(Record *record, const Rules *rules, Memory *memory)
{
    *record = (Record){.rules = *rules,
                       .memory = memory,
                       .capped_at = NO_STEP,
                       .touched_at = NO_STEP,
                       .meeting = {NO_NODE, NO_NODE}};
}

void record_free(Record *record)
{
    memory_free(record->memory, record->nodes);
    memory_free(record->memory, record->keys);
    memory_free(record->memory, record->steps);
    memory_free(record->memory, record->phases);
    memory_free(record->memory, record->rounds);
}

/* When memory runs out between the beginning of a phase and its first step. */
static void drop_empty_phase(Record *record)
{
    if (record->phase_count > 0 &&
        record->phases[record->phase_count - 1].begins_at == record->step_count)
        record->node_count = record->phases[--record->phase_count].first_node;
}

uint32_t record_store(Record *record, const KeyWord *key, uint32_t parent, Side side)
{
    const size_t node = record->node_count;
    const size_t key_size = record->rules.key_words * sizeof *key;
    RecordNode *nodes = memory_reserve(record->memory, record->nodes, &record->node_capacity,
                                       node + 1, sizeof *nodes);
    if (!nodes)
        return NO_NODE;
    record->nodes = nodes;
    KeyWord *keys =
        memory_reserve(record->memory, record->keys, &record->key_capacity, node + 1, key_size);
    if (!keys)
        return NO_NODE;
    record->keys = keys;
    memcpy(keys + node * record->rules.key_words, key, key_size);
    nodes[node] = (RecordNode){
        .parent = parent,
        .stored_at = (uint32_t)record->step_count,
        .expanded_at = NO_STEP,
        .superseded_at = NO_STEP,
        .depth = (uint16_t)(parent == NO_NODE ? 0 : nodes[parent].depth + 1),
        .side = (uint8_t)side,
    };
    return (uint32_t)record->node_count++;
}

bool record_expand(Record *record, uint32_t node)
{
    uint32_t *steps = memory_reserve(record->memory, record->steps, &record->step_capacity,
                                     record->step_count + 1, sizeof *steps);
    if (!steps) {
        drop_empty_phase(record);
        return false;
    }
    record->steps = steps;
    steps[record->step_count++] = node;
    record->nodes[node].expanded_at = (uint32_t)record->step_count;
    return true;
}

bool record_begin_phase(Record *record, unsigned level)
{
    RecordPhase *phases = memory_reserve(record->memory, record->phases, &record->phase_capacity,
                                         record->phase_count + 1, sizeof *phases);
    if (!phases)
        return false;
    record->phases = phases;
    phases[record->phase_count++] =
        (RecordPhase){(uint32_t)record->step_count, (uint32_t)record->node_count, level};
    return true;
}

bool record_begin_round(Record *record, unsigned bound)
{
    RecordRound *rounds = memory_reserve(record->memory, record->rounds, &record->round_capacity,
                                         record->round_count + 1, sizeof *rounds);
    if (!rounds)
        return false;
    record->rounds = rounds;
    rounds[record->round_count++] = (RecordRound){.bound = bound};
    return true;
}

uint32_t record_restart(Record *record, const KeyWord *key, unsigned level)
{
    if (!record_begin_phase(record, level))
        return NO_NODE;
    const uint32_t root = record_store(record, key, NO_NODE, FORWARD);
    if (root == NO_NODE)
        drop_empty_phase(record);
    else
        record->nodes[root].stored_at++;
    return root;
}

const KeyWord *record_key(const Record *record, uint32_t node)
{
    return record->keys + (size_t)node * record->rules.key_words;
}

Position record_position(const Record *record, uint32_t node)
{
    Position position;
    record->rules.type->unpack(&record->rules, record_key(record, node), &position);
    return position;
}

bool record_path(const Record *record, uint32_t node, Path *path)
{
    for (uint32_t parent; (parent = record->nodes[node].parent) != NO_NODE; node = parent)
        if (!path_push(path, move_between(&record->rules, record_key(record, node),
                                          record_key(record, parent))))
            return false;
    path_reverse(path);
    return true;
}

size_t record_nodes_at(const Record *record, size_t moment)
{
    size_t low = 0;
    size_t high = record->node_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (record->nodes[middle].stored_at <= moment)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t record_phases_at(const Record *record, size_t moment)
{
    size_t count = 0;
    while (count < record->phase_count && record->phases[count].begins_at < moment)
        count++;
    return count;
}

size_t record_phase_end(const Record *record, size_t phase)
{
    return phase + 1 < record->phase_count ? record->phases[phase + 1].begins_at
                                           : record->step_count;
}
