#include "deal/layers.h"

/* Stores the key whether or not it is new, which spares the flood a branch it cannot predict. */
static void add(Layers *layers, KeyWord key)
{
    const uint32_t rank = layers->rules.type->rank(&layers->rules, &key);
    layers->keys[layers->count] = key;
    layers->count += ~layers->seen[rank / 64] >> rank % 64 & 1;
    layers->seen[rank / 64] |= (uint64_t)1 << rank % 64;
}

bool layers_init(Layers *layers, const Rules *rules, const Position *root, Memory *memory)
{
    const size_t reachable = rules->rank_count / (rules->type->kind == KIND_SLIDING ? 2 : 1);
    *layers = (Layers){.rules = *rules, .ends = {1}};
    layers->keys = memory_alloc(memory, reachable + 1, sizeof *layers->keys);
    layers->seen = memory_alloc(memory, rules->rank_count / 64 + 1, sizeof *layers->seen);
    if (!layers->keys || !layers->seen)
        return false;
    KeyWord key;
    rules->type->pack(rules, root, &key);
    add(layers, key);
    return true;
}

void layers_free(Layers *layers, Memory *memory)
{
    memory_free(memory, layers->keys);
    memory_free(memory, layers->seen);
    *layers = (Layers){0};
}

bool layers_step(Layers *layers, unsigned depth, size_t budget)
{
    for (; layers->depth < depth && layers->head < layers->count; budget--) {
        if (budget == 0)
            return false;
        KeyWord children[MAX_MOVES];
        const size_t count =
            layers->rules.type->expand(&layers->rules, &layers->keys[layers->head++], children);
        for (size_t i = 0; i < count; i++)
            add(layers, children[i]);
        if (layers->head == layers->ends[layers->depth] && layers->head < layers->count)
            layers->ends[++layers->depth] = layers->count;
    }
    return true;
}

size_t layers_nearer_than(const Layers *layers, uint64_t distance)
{
    if (distance == 0)
        return 0;
    return layers->ends[distance > layers->depth ? layers->depth : distance - 1];
}
