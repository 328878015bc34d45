/* The unfinished games, the latest first. */
#ifndef HALFWAY_STORE_SHELF_H
#define HALFWAY_STORE_SHELF_H

#include "store/saved_game.h"

enum { SHELF_GAMES = 10 };

/* All zeros is an empty shelf. */
typedef struct {
    SavedGame *games;
    size_t count, capacity;
} Shelf;

SavedGame *shelf_find(const Shelf *shelf, uint64_t series);

/* Takes the game's text, even when memory runs out. It replaces a game of the same series. */
MUST_USE bool shelf_put(Shelf *shelf, SavedGame saved);
void shelf_remove(Shelf *shelf, uint64_t series);
void shelf_free(Shelf *shelf);

/* A game that is no longer worth its place, or 0: one beyond the last SHELF_GAMES, or an untouched
 * one that is not the latest. So looking through new deals pushes no real game off. */
uint64_t shelf_surplus(const Shelf *shelf);

/* The series of the latest touched game of this level or daily puzzle, or 0. */
uint64_t shelf_find_origin(const Shelf *shelf, const Puzzle *puzzle, const Origin *origin);

/* A game of its own, with those that it followed behind it for undo; NULL if memory runs out. */
MUST_USE Game *shelf_open(const Shelf *shelf, uint64_t series);

#endif
