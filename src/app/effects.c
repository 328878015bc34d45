#include "app/effects.h"

#include "base/memory.h"

#include <string.h>

static bool make_room(EffectQueue *queue)
{
    Effect *effects =
        memory_reserve(NULL, queue->effects, &queue->capacity, queue->count + 1, sizeof *effects);
    if (effects)
        queue->effects = effects;
    return effects != NULL;
}

bool effect_queue_init(EffectQueue *queue)
{
    *queue = (EffectQueue){0};
    return make_room(queue);
}

void effect_queue_free(EffectQueue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        buffer_free(&queue->effects[i].text);
    memory_free(NULL, queue->effects);
    *queue = (EffectQueue){0};
}

void effect_queue_add(EffectQueue *queue, Effect effect)
{
    if (!make_room(queue))
        buffer_free(&queue->effects[--queue->count].text);
    queue->effects[queue->count++] = effect;
}

bool effect_queue_has(const EffectQueue *queue, EffectType type)
{
    for (size_t i = 0; i < queue->count; i++)
        if (queue->effects[i].type == type)
            return true;
    return false;
}

bool effect_queue_take(EffectQueue *queue, Effect *effect)
{
    if (queue->count == 0)
        return false;
    *effect = queue->effects[0];
    memmove(queue->effects, queue->effects + 1, --queue->count * sizeof *effect);
    return true;
}
