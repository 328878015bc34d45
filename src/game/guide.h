/* The oracle for sliding boards of more than ten cells. It has a move at once, from a quick
 * solution, and then searches for the canonical answer for as long as there is hope. */
#ifndef HALFWAY_GAME_GUIDE_H
#define HALFWAY_GAME_GUIDE_H

#include "game/oracle.h"

typedef struct Guide Guide;

/* Each does what its namesake in oracle.h does. Each search has an allocator of its own. */
MUST_USE Guide *guide_new(const Rules *rules, const Position *goal, Memory *memory);
void guide_free(Guide *guide);
void guide_share_bank(Guide *guide, PatternBank *bank);
Advice guide_ask(Guide *guide, const Position *position);
bool guide_work(Guide *guide, size_t budget);
MUST_USE bool guide_path(const Guide *guide, const Position *position, Path *path);

#endif
