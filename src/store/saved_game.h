/* An unfinished game as it is stored: one puzzle, with all the attempts at it. */
#ifndef HALFWAY_STORE_SAVED_GAME_H
#define HALFWAY_STORE_SAVED_GAME_H

#include "game/game.h"
#include "store/document.h"

typedef struct {
    uint64_t series;   /* its name; see Attempt */
    uint64_t follows;  /* the series that undo leads to from its start, or 0 */
    uint64_t saved;    /* in milliseconds since 1970 */
    bool touched;      /* it has a move, or help that bears on a record */
    Attempt present;   /* without its moves, and */
    Position position; /* where they lead */
    Buffer text;
} SavedGame;

/* Fills in all but the first three from the series that is being played. */
void saved_game_write(SavedGame *saved, const Game *game);

/* Fills in the rest from `series` and `text`, and puts the attempts at the end of `game`, which
 * may be all zeros. After a failure the game is only fit to be freed. */
MUST_USE ReadResult saved_game_read(SavedGame *saved, Game *game, hw_error *error);

#endif
