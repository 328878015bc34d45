/* What search, play and drawing know about a puzzle: a shape and a small table of operations. */
#ifndef HALFWAY_RULES_RULES_H
#define HALFWAY_RULES_RULES_H

#include "base/text.h"

enum {
    MAX_SIDE = 10,
    MAX_CELLS = MAX_SIDE * MAX_SIDE,
    MAX_MOVES = 16, /* from one position */
    MAX_KEY_WORDS = (MAX_CELLS + 7) / 8,
    EMPTY = 0,
};

typedef enum { KIND_SLIDING, KIND_SOLITAIRE } PuzzleKind;

/* In the byte order of their letters, d l r u, which is the canonical order of the blank. */
typedef enum { DOWN, LEFT, RIGHT, UP, DIRECTION_COUNT } Direction;

/* Row by row: EMPTY, a tile's number, or a label from 1 that follows a Solitaire piece about.
 * Labels are for the player only, so compare positions with position_equal. */
typedef struct {
    uint8_t cells[MAX_CELLS];
} Position;

/* The tile or piece on cell `from` goes to the empty cell `to`. Every move can be taken back. */
typedef struct {
    uint8_t from;
    uint8_t to;
} Move;

/* A packed position is Rules.key_words of these. */
typedef uint64_t KeyWord;

typedef struct {
    char text[3 * MAX_CELLS];
} PositionText;

typedef struct Rules Rules;

typedef struct {
    PuzzleKind kind;
    const char *move_separator;

    /* The legal moves in canonical order, which is the byte order of their text. */
    size_t (*moves)(const Rules *rules, const Position *position, Move moves[MAX_MOVES]);
    void (*apply)(Position *position, Move move); /* the move must be legal */
    void (*pack)(const Rules *rules, const Position *position, KeyWord *key);
    void (*unpack)(const Rules *rules, const KeyWord *key, Position *position);
    /* The keys that `moves` leads to, in the same order: the hot loop of every search. */
    size_t (*expand)(const Rules *rules, const KeyWord *key, KeyWord *children);
    /* A number below Rules.rank_count that no other position has. */
    uint32_t (*rank)(const Rules *rules, const KeyWord *key);
    /* Never more than the true distance, and changed by at most one by a move. */
    unsigned (*lower_bound)(const Rules *rules, const Position *position, const Position *goal);
    bool (*solvable)(const Rules *rules, const Position *start, const Position *goal);
    PositionText (*print_position)(const Rules *rules, const Position *position);
    ShortText (*print_move)(const Rules *rules, Move move);

    /* What the layers below ask of a puzzle. Each defines its own table, and any may be NULL. */
    const struct PuzzleSolvers *solvers;
    const struct PuzzleDealing *dealing;
    const struct PuzzleTeaching *teaching;
} PuzzleType;

struct Rules {
    const PuzzleType *type;
    uint8_t width;
    uint8_t height;
    uint8_t cell_count;
    uint8_t key_words;
    uint32_t rank_count; /* 0 when there are too many positions to rank */
};

typedef struct {
    Rules rules;
    Position start;
    Position goal;
} Puzzle;

bool rules_equal(const Rules *a, const Rules *b);
bool rules_are_eight(const Rules *rules);
ShortText rules_title(const Rules *rules); /* Eight, Solitaire, Fifteen, 5×3 */

/* The cell one step away, or -1 past the edge. */
int rules_neighbour(const Rules *rules, int cell, Direction direction);

const char *direction_name(Direction direction);
Direction direction_opposite(Direction direction);

bool position_equal(const Rules *rules, const Position *a, const Position *b);
PositionText position_text(const Rules *rules, const Position *position);

static inline void position_apply(const Rules *rules, Position *position, Move move)
{
    rules->type->apply(position, move);
}

/* PuzzleType.apply for a puzzle whose moves take the piece on one cell to an empty one. */
static inline void position_move_piece(Position *position, Move move)
{
    position->cells[move.to] = position->cells[move.from];
    position->cells[move.from] = EMPTY;
}

bool move_equal(Move a, Move b);
bool move_is_legal(const Rules *rules, const Position *position, Move move);
Move move_reversed(Move move);
Direction move_direction(const Rules *rules, Move move); /* of the tile or piece */
ShortText move_text(const Rules *rules, Move move);

/* The move between two neighbouring packed positions. */
Move move_between(const Rules *rules, const KeyWord *from, const KeyWord *to);

typedef struct {
    char text[2 * sizeof(PositionText)];
} PuzzleText;

PuzzleText puzzle_text(const Puzzle *puzzle); /* START:GOAL */
bool puzzle_equal(const Puzzle *a, const Puzzle *b);
bool puzzle_solvable(const Puzzle *puzzle);

static inline bool key_equal(const KeyWord *a, const KeyWord *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

#endif
