/* Every distance from one position, found in the plainest way: a second opinion that shares no
 * code with the searches. Only for rules that have a rank. */
#ifndef HALFWAY_SUPPORT_FLOOD_H
#define HALFWAY_SUPPORT_FLOOD_H

#include "rules/rules.h"

enum { UNREACHED = UINT8_MAX };

typedef struct {
    Rules rules;
    KeyWord *reached; /* nearest first */
    size_t count;
    uint8_t *distances; /* by rank */
} PlainFlood;

PlainFlood flood_from(const Rules *rules, const Position *root);
void plain_flood_free(PlainFlood *flood);

unsigned plain_flood_distance(const PlainFlood *flood, const Position *position); /* or UNREACHED */
Position flood_position(const PlainFlood *flood, size_t index);

#endif
