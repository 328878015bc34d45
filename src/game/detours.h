/* The wasted moves of a review, gathered into detours. A player who goes wrong seldom does so for
 * one move, so wasted moves that lie close together are told as one stretch with one cost. The
 * costs of a game's detours add up to its moves beyond the best possible. */
#ifndef HALFWAY_GAME_DETOURS_H
#define HALFWAY_GAME_DETOURS_H

#include "game/review.h"

typedef struct {
    size_t first, last; /* both wasted; moves count from 0 */
    size_t cost;        /* the moves that it added to the game */
} Detour;

/* The first detour that ends at `move` or later, or the last that begins before it. False if there
 * is none. */
bool detour_from(const Review *review, size_t move, Detour *detour);
bool detour_before(const Review *review, size_t move, Detour *detour);

enum { MAX_SHORTCUT_MOVES = 24 };

/* A shortest way on from where a detour began, for as many moves as the detour took. */
typedef struct {
    Move moves[MAX_SHORTCUT_MOVES];
    size_t length;
    Position end;
    bool complete; /* otherwise the move from `end` is not known yet */
} Shortcut;

Shortcut detour_shortcut(const Review *review, Game *game, const Detour *detour);

#endif
