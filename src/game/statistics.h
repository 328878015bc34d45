/* Every game that the player has finished, and the figures worked out from them.
 *
 * Games are compared only within a category: one kind of puzzle from one source. Otherwise a level
 * of two moves would hold the best time of its size for ever. Helped games count apart. */
#ifndef HALFWAY_GAME_STATISTICS_H
#define HALFWAY_GAME_STATISTICS_H

#include "game/game.h"

enum { KIND_NAME_SIZE = 16 };

typedef struct {
    char kind[KIND_NAME_SIZE]; /* 3x3, solitaire; padded with zeros */
    GameSource source;
} Category;

typedef struct {
    uint64_t finished; /* in milliseconds since 1970 */
    Millis time;
    size_t unknown; /* where its fields from a later version begin in `unknown_fields`, from 1 */
    uint32_t moves;
    uint32_t best; /* the best possible; 0 if that was not proved */
    Category category;
    bool helped;
} FinishedGame;

/* All zeros is no games. */
typedef struct {
    FinishedGame *games; /* the oldest first */
    size_t count, capacity;
    Buffer unknown_fields; /* each game's end with a new line */
    Buffer unknown_lines;
    uint64_t revision;        /* rises with every change */
    uint64_t merged_checksum; /* of a stored text that has nothing new for them; 0 for none */
} Statistics;

Category category_of(const Attempt *attempt);
bool category_equal(const Category *a, const Category *b);
ShortText category_kind_title(const Category *category); /* Eight, 5×5 */

/* Adds a game or, if it is there already, learns its best possible; so the order of merging never
 * matters. Returns it, or NULL when memory runs out. */
FinishedGame *statistics_merge(Statistics *statistics, const FinishedGame *game);
void statistics_free(Statistics *statistics);

/* Keeps the present attempt, the first time that it is solved. True if anything changed. */
bool statistics_note_game(Statistics *statistics, Game *game, uint64_t now);

/* The two may come from different games. `moves` is 0 if there is none. */
typedef struct {
    uint32_t moves;
    Millis time;
} PersonalBest;

/* Among the other unaided games of an attempt's category. There is none for levels and the
 * player's own puzzles, which differ too much to compare. */
PersonalBest statistics_best(const Statistics *statistics, const Attempt *attempt);

typedef struct {
    size_t games;
    PersonalBest best;
    Millis last_5, last_12; /* mean times without the fastest and slowest; negative if too few */
    uint64_t moves;         /* of all the games */
    double seconds;
    size_t proved, perfect; /* games whose best possible is known, and those that met it */
} Summary;

Summary statistics_summary(const Statistics *statistics, const Category *category, bool helped);

/* A summary as lines of a table, for the screen and the command alike. */
enum { SUMMARY_LINES = 7 };
const char *summary_label(size_t line);
ShortText summary_value(const Summary *summary, size_t line);

/* Those that have a game, by kind and then by source. All zeros is none. */
typedef struct {
    Category *items;
    size_t count, capacity;
} Categories;

/* Adds those that are missing. False when memory runs out. */
MUST_USE bool statistics_list_categories(const Statistics *statistics, Categories *categories);
void categories_free(Categories *categories);

#endif
