#include "search/distances.h"

#include "puzzles/solitaire/solitaire.h"

static uint8_t *entry_of(const Distances *distances, KeyWord key)
{
    return &distances->by_rank[distances->rules.type->rank(&distances->rules, &key)];
}

bool distances_init(Distances *distances, const Rules *rules, const Position *root, Memory *memory)
{
    *distances = (Distances){.rules = *rules, .memory = memory};
    distances->by_rank = memory_alloc(memory, rules->rank_count, 1);
    distances->queue = memory_alloc(memory, rules->rank_count + 1, sizeof(KeyWord));
    if (!distances->by_rank || !distances->queue) {
        distances_free(distances);
        return false;
    }
    rules->type->pack(rules, root, &distances->queue[distances->tail++]);
    *entry_of(distances, distances->queue[0]) = 1;
    return true;
}

bool distances_fit(const Rules *rules, const Memory *memory)
{
    /* Twice over, so that the job still has room for its own needs. */
    const size_t bytes = 2 * (size_t)rules->rank_count * (1 + sizeof(KeyWord));
    return bytes > 0 && (memory->limit == 0 || memory->used + bytes <= memory->limit);
}

void distances_free(Distances *distances)
{
    memory_free(distances->memory, distances->by_rank);
    memory_free(distances->memory, distances->queue);
    *distances = (Distances){0};
}

bool distances_step(Distances *distances, size_t budget)
{
    const Rules *rules = &distances->rules;
    KeyWord *queue = distances->queue;
    uint8_t *by_rank = distances->by_rank;
    /* Solitaire's rank costs less than the call that would fetch it. */
    const bool is_solitaire = rules->type->kind == KIND_SOLITAIRE;
    size_t head = distances->head;
    size_t tail = distances->tail;
    for (; budget > 0 && head < tail; budget--, head++) {
        KeyWord children[MAX_MOVES];
        const size_t count = rules->type->expand(rules, &queue[head], children);
        const uint8_t next = (uint8_t)(*entry_of(distances, queue[head]) + 1);
        /* Whether a child is new cannot be predicted, so nothing here branches on it. */
        for (size_t i = 0; i < count; i++) {
            const KeyWord child = children[i];
            uint8_t *entry =
                is_solitaire ? &by_rank[solitaire_rank(child)] : entry_of(distances, child);
            const bool is_new = *entry == 0;
            *entry |= (uint8_t)(next * is_new);
            queue[tail] = child;
            tail += is_new;
        }
    }
    distances->head = head;
    distances->tail = tail;
    if (queue)
        distances->radius = *entry_of(distances, queue[head < tail ? head : tail - 1]) - 1U;
    if (head < tail)
        return false;
    memory_free(distances->memory, queue);
    distances->queue = NULL;
    return true;
}

bool distances_find(const Distances *distances, const Position *position, unsigned *distance)
{
    KeyWord key;
    distances->rules.type->pack(&distances->rules, position, &key);
    const uint8_t entry = *entry_of(distances, key);
    *distance = entry - 1U;
    return entry > 0;
}

bool distances_within(const Distances *distances, KeyWord key, unsigned moves)
{
    const uint8_t entry = *entry_of(distances, key);
    return entry > 0 && entry - 1U <= moves;
}

bool distances_next_move(const Distances *distances, const Position *position, Move *move)
{
    unsigned here;
    if (!distances_find(distances, position, &here))
        return false;
    Move moves[MAX_MOVES];
    const size_t count = distances->rules.type->moves(&distances->rules, position, moves);
    for (size_t i = 0; i < count; i++) {
        Position next = *position;
        unsigned there;
        position_apply(&distances->rules, &next, moves[i]);
        if (distances_find(distances, &next, &there) && there < here) {
            *move = moves[i];
            return true;
        }
    }
    return false;
}
