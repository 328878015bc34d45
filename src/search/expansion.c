#include "search/expansion.h"

unsigned node_estimate(const Search *search, uint32_t node)
{
    const Record *record = search_record(search);
    const Puzzle *puzzle = search_puzzle(search);
    const Position position = record_position(record, node);
    const Position *target = record->nodes[node].side == FORWARD ? &puzzle->goal : &puzzle->start;
    return record->nodes[node].depth +
           puzzle->rules.type->lower_bound(&puzzle->rules, &position, target);
}

static uint32_t find_node(const Record *record, size_t first, size_t end, Side side,
                          const KeyWord *key)
{
    for (uint32_t node = (uint32_t)first; node < end; node++)
        if (key_equal(record_key(record, node), key, record->rules.key_words) &&
            record->nodes[node].side == side)
            return node;
    return NO_NODE;
}

static SuccessorKind classify(const Search *search, const Moment *moment, Side side,
                              const Position *child)
{
    const Record *record = search_record(search);
    const Puzzle *puzzle = search_puzzle(search);
    const Algorithm algorithm = search_settings(search)->algorithm;
    KeyWord key[MAX_KEY_WORDS];
    puzzle->rules.type->pack(&puzzle->rules, child, key);
    const uint32_t node =
        find_node(record, record_nodes_at(record, moment->step - 1), moment->end_node, side, key);
    if (node == NO_NODE)
        return SUCCESSOR_SEEN;
    if (record->nodes[node].cut_off)
        return SUCCESSOR_CUT;
    if (!algorithm_has_two_sides(algorithm))
        return position_equal(&puzzle->rules, child, &puzzle->goal) ? SUCCESSOR_MET : SUCCESSOR_NEW;
    const bool met = moment->step >= record->touched_at &&
                     find_node(record, 0, moment->end_node, side_opposite(side), key) != NO_NODE;
    return met ? SUCCESSOR_MET : SUCCESSOR_NEW;
}

bool expansion_at(const Search *search, const Moment *moment, Expansion *expansion)
{
    const Record *record = search_record(search);
    if (moment->step == 0)
        return false;
    const uint32_t node = record->steps[moment->step - 1];
    *expansion = (Expansion){
        .node = node, .side = record->nodes[node].side, .position = record_position(record, node)};
    Move moves[MAX_MOVES];
    expansion->count = record->rules.type->moves(&record->rules, &expansion->position, moves);
    for (size_t i = 0; i < expansion->count; i++) {
        Position child = expansion->position;
        position_apply(&search_puzzle(search)->rules, &child, moves[i]);
        expansion->successors[i] =
            (Successor){moves[i], classify(search, moment, expansion->side, &child)};
        expansion->counts[expansion->successors[i].kind]++;
    }
    return true;
}

/* As the search orders its queue, but for the last tie, which the state stored first wins. */
static uint64_t queue_order(const Search *search, uint32_t node)
{
    const Algorithm algorithm = search_settings(search)->algorithm;
    const unsigned cost = search_record(search)->nodes[node].depth;
    if (!algorithm_is_informed(algorithm))
        return 0;
    const uint64_t estimate = node_estimate(search, node);
    if (algorithm == ALGORITHM_MM)
        return (estimate > 2 * cost ? estimate : 2 * cost) << 16 | cost;
    return estimate << 16 | (UINT16_MAX - cost);
}

/* Sorts in the states that were never expanded. Unless a cheaper path replaced it, such a state
 * stood behind all that were. */
static size_t add_leftovers(const Search *search, const Moment *moment, Side side, uint32_t *nodes,
                            size_t count, size_t limit)
{
    const Record *record = search_record(search);
    const bool informed = algorithm_is_informed(search_settings(search)->algorithm);
    const bool was_full = count == limit;
    uint64_t worst = count > 0 ? queue_order(search, nodes[count - 1]) : 0;
    for (uint32_t node = (uint32_t)moment->first_node;
         node < moment->end_node && (informed || count < limit); node++) {
        const RecordNode *stored = &record->nodes[node];
        if (stored->side != side || stored->expanded_at != NO_STEP ||
            !node_is_frontier(stored, moment->step) ||
            (was_full && stored->superseded_at == NO_STEP))
            continue;
        const uint64_t order = queue_order(search, node);
        if (count == limit && order >= worst)
            continue;
        size_t place = count < limit ? count++ : limit - 1;
        for (; place > 0 && queue_order(search, nodes[place - 1]) > order; place--)
            nodes[place] = nodes[place - 1];
        nodes[place] = node;
        worst = queue_order(search, nodes[count - 1]);
    }
    return count;
}

size_t queue_at(const Search *search, const Moment *moment, Side side, uint32_t *nodes,
                size_t limit)
{
    const Record *record = search_record(search);
    size_t count = 0;
    for (size_t step = moment->step; step < record->step_count && count < limit; step++) {
        const uint32_t node = record->steps[step];
        if (node >= moment->first_node && node < moment->end_node &&
            record->nodes[node].side == side)
            nodes[count++] = node;
    }
    return add_leftovers(search, moment, side, nodes, count, limit);
}
