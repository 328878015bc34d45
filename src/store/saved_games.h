/* The unfinished games. A saved game is one puzzle with all the attempts at it (a series), kept as
 * the text of its file, `halfway game 1`, beside a summary for lists. It is read back into a Game
 * only when it is resumed. The collection is in memory, the latest first; store.h does the files.
 */
#ifndef HALFWAY_STORE_SAVED_GAMES_H
#define HALFWAY_STORE_SAVED_GAMES_H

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

enum { MAX_SAVED_GAMES = 10 };

/* All zeros is an empty collection. */
typedef struct {
    SavedGame *games;
    size_t count, capacity;
} SavedGames;

SavedGame *saved_games_find(const SavedGames *saved_games, uint64_t series);

/* Takes the game's text, even when memory runs out. It replaces a game of the same series. */
MUST_USE bool saved_games_put(SavedGames *saved_games, SavedGame saved);
void saved_games_remove(SavedGames *saved_games, uint64_t series);
void saved_games_free(SavedGames *saved_games);

/* A game that is no longer worth its place, or 0: one beyond the last MAX_SAVED_GAMES, or an
 * untouched one that is not the latest. So looking through new deals pushes no real game off. */
uint64_t saved_games_surplus(const SavedGames *saved_games);

/* The series of the latest touched game of this level or daily puzzle, or 0. */
uint64_t saved_games_find_origin(const SavedGames *saved_games, const Puzzle *puzzle,
                                 const Origin *origin);

/* A game of its own, with those that it followed behind it for undo; NULL if memory runs out. */
MUST_USE Game *saved_games_open(const SavedGames *saved_games, uint64_t series);

#endif
