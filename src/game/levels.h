/* Lists of named puzzles: the built-in levels, and a teacher's own.
 *
 * A list is a file of puzzles whose comments name them: PUZZLE # NAME (DISTANCE): TIP */
#ifndef HALFWAY_GAME_LEVELS_H
#define HALFWAY_GAME_LEVELS_H

#include "game/game.h"

typedef struct {
    Buffer text; /* of the puzzle, which is far smaller than a Puzzle */
    char name[LEVEL_NAME_SIZE];
    char tip[240];
    bool has_distance;
    unsigned distance; /* as the list states it; stars never rely on it */
} Level;

/* All zeros is an empty list. */
typedef struct {
    char title[48];
    bool teaches_method; /* its levels show the aims of the method, and that is not help */
    Level *levels;
    size_t count, capacity;
} LevelList;

/* Reads UTF-8 text. Each line that is left out gets a line "NAME:LINE: why" in `problems`, which
 * may be NULL. Fails only when memory runs out. */
MUST_USE bool levels_read(Span text, const char *name, LevelList *list, Buffer *problems);
void levels_free(LevelList *list);

/* The list in assets/levels with this index, in the order of their names; false past the last. */
bool levels_built_in(size_t index, LevelList *list);

/* NULL if the puzzle is not in the list. */
const Level *levels_find(const LevelList *list, const Puzzle *puzzle);
Puzzle level_puzzle(const Level *level);
Origin level_origin(const Level *level);

#endif
