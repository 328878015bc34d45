/* What must hold of any puzzle and any game, however they came about. */
#ifndef HALFWAY_SUPPORT_HISTORIES_H
#define HALFWAY_SUPPORT_HISTORIES_H

#include "game/game.h"

/* Both boards have each tile or piece once, and are otherwise empty. */
bool puzzle_is_legal(const Puzzle *puzzle);

/* NULL if every attempt is legal moves on a solvable puzzle, and the present one replays to the
 * game's position. */
const char *history_fault(const Game *game);

#endif
