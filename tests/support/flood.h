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
} Flood;

Flood flood_from(const Rules *rules, const Position *root);
void flood_free(Flood *flood);

unsigned flood_distance(const Flood *flood, const Position *position); /* or UNREACHED */
Position flood_position(const Flood *flood, size_t index);

#endif
