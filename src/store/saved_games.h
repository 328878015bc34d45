/* The unfinished games, the latest first. */
#ifndef HALFWAY_STORE_SAVED_GAMES_H
#define HALFWAY_STORE_SAVED_GAMES_H

#include "store/saved_game.h"

enum { MAX_SAVED_GAMES = 10 };

/* All zeros is an empty shelf. */
typedef struct {
    SavedGame *games;
    size_t count, capacity;
} SavedGames;

SavedGame *saved_games_find(const SavedGames *saved_games, uint64_t series);

/* Takes the game's text, even when memory runs out. It replaces a game of the same series. */
MUST_USE bool saved_games_put(SavedGames *saved_games, SavedGame saved);
void saved_games_remove(SavedGames *saved_games, uint64_t series);
void saved_games_free(SavedGames *saved_games);

/* A game that is no longer worth its place, or 0: one beyond the last SHELF_GAMES, or an untouched
 * one that is not the latest. So looking through new deals pushes no real game off. */
uint64_t saved_games_surplus(const SavedGames *saved_games);

/* The series of the latest touched game of this level or daily puzzle, or 0. */
uint64_t saved_games_find_origin(const SavedGames *saved_games, const Puzzle *puzzle,
                                 const Origin *origin);

/* A game of its own, with those that it followed behind it for undo; NULL if memory runs out. */
MUST_USE Game *saved_games_open(const SavedGames *saved_games, uint64_t series);

#endif
