/* What any puzzle is. A PuzzleType is a table of operations, one for each family of puzzles, and
 * Rules are a type with a size and any data of its own. Search, play and drawing know a puzzle
 * through these alone, and ask what it can do, never which it is. Each optional operation has a
 * function here that falls back to generic code.
 *
 * Rules, Position, Move and Puzzle own no memory, so they are copied by assignment. */
#ifndef HALFWAY_RULES_RULES_H
#define HALFWAY_RULES_RULES_H

#include "base/buffer.h"

enum {
    MIN_SIDE = 2, /* of a board whose position lists every cell */
    MAX_SIDE = 10,
    MAX_CELLS = MAX_SIDE * MAX_SIDE,
    MAX_MOVES = 16, /* from one position */
    MAX_KEY_WORDS = (MAX_CELLS + 7) / 8,
    MAX_BOARD_CELLS = 120 * 60, /* of a board that is described by Rules.data */
    EMPTY = 0,
    USUAL_MOVE_LIMIT = 8, /* where a limit on moves is wanted and the user has given none */
};

/* In the byte order of their letters, d l r u. */
typedef enum { DOWN, LEFT, RIGHT, UP, DIRECTION_COUNT, NO_DIRECTION = DIRECTION_COUNT } Direction;

/* Only the puzzle knows what these bytes mean. On a small board they are its cells, row by row.
 * They may hold labels that tell identical pieces apart for the player, so compare positions with
 * position_equal. */
typedef struct {
    uint8_t cells[MAX_CELLS];
} Position;

/* Something goes from one place to another, such as a cell or a peg, which the puzzle numbers.
 * Every move can be taken back, by the move with the two exchanged. */
typedef struct {
    uint16_t from;
    uint16_t to;
} Move;

/* A key is a position packed into Rules.key_words of these, without its labels. */
typedef uint64_t KeyWord;

typedef struct PuzzleType PuzzleType;

typedef struct {
    const PuzzleType *type;
    uint8_t width;
    uint8_t height;
    uint16_t cell_count;
    uint8_t key_words;
    uint16_t data_size;       /* how many bytes of `data` are in use */
    uint32_t rank_count;      /* 0 if positions have no ranks, as when there are too many */
    uint32_t reachable_count; /* how many of them one position can reach; 0 if that is not known */
    uint8_t data[MAX_BOARD_CELLS / 8]; /* what no move changes, such as a bit for each wall */
} Rules;

typedef struct {
    Rules rules;
    Position start;
    Position goal;
} Puzzle;

/* An admissible and consistent heuristic: never more than the true distance, and changed by at
 * most one by a move. */
typedef struct {
    const char *name;
    unsigned (*estimate)(const Rules *rules, const Position *position, const Position *goal);
    /* Optional, for speed: what the move between two keys adds to the estimate. */
    int (*change)(const Rules *rules, const KeyWord *before, const KeyWord *after,
                  const Position *goal);
} Heuristic;

/* A goal that has a name, for --goal. */
typedef struct {
    const char *name;
    const char *synonym; /* or NULL */
    Position (*make)(const Rules *rules);
} NamedGoal;

/* A size that has a name: a KIND on the command line. */
typedef struct {
    const char *name;  /* "eight" */
    const char *title; /* "Eight" */
    uint8_t width, height;
} NamedKind;

struct PuzzleType {
    /* Required. */
    const char *name;       /* "sliding" */
    const NamedKind *kinds; /* the usual one first; a NULL name ends the list */
    Rules (*make_rules)(unsigned width, unsigned height);
    const struct PuzzleNotation *notation; /* see rules/notation.h */
    /* The legal moves in canonical order, which is the byte order of their text. */
    size_t (*moves)(const Rules *rules, const Position *position, Move moves[MAX_MOVES]);
    void (*apply)(Position *position, Move move); /* the move must be legal */

    /* Required too, because searches call them directly. position_pack_bytes,
     * position_unpack_bytes and key_expand_by_moves will do until speed matters. */
    void (*pack)(const Rules *rules, const Position *position, KeyWord *key);
    void (*unpack)(const Rules *rules, const KeyWord *key, Position *position);
    /* The keys that `moves` leads to, in the same order: the hot loop of every search. */
    size_t (*expand)(const Rules *rules, const KeyWord *key, KeyWord *children);

    /* The rest is optional. */
    const char *description;     /* in a sentence: "a sliding board" */
    uint8_t min_side, max_side;  /* if the user may choose a width and a height */
    uint8_t branching;           /* the most moves from one position, if fewer than MAX_MOVES */
    uint8_t judge_limit;         /* if an online judge asks "within this many moves?" */
    const Heuristic *heuristics; /* the default first; a NULL name ends the list */
    /* A number below Rules.rank_count that no other position has. */
    uint32_t (*rank)(const Rules *rules, const KeyWord *key);
    Position (*default_goal)(const Rules *rules);
    const NamedGoal *named_goals; /* a NULL name ends the list */
    Puzzle (*example)(const Rules *rules);
    /* Without it, every position must be able to reach every other. */
    bool (*solvable)(const Rules *rules, const Position *start, const Position *goal);
    void (*explain_unsolvable)(const Puzzle *puzzle, Buffer *out);
    const char *invariant; /* a short name for what `solvable` tests: "parity" */
    Direction (*direction)(const Rules *rules, Move move);
    const struct PuzzleMethod *method; /* by which people solve it: see rules/aim.h */

    /* What the later layers ask of a puzzle. Each defines its own table. */
    const struct PuzzleSolvers *solvers;
    const struct PuzzleDealing *dealing;
    const struct PuzzleTeaching *teaching;
};

/* Rules. */

bool rules_equal(const Rules *a, const Rules *b);
ShortText rules_title(const Rules *rules);         /* Eight, Solitaire, Fifteen, 5×3 */
const char *rules_description(const Rules *rules); /* a sliding board, Solitaire */

Rules rules_of_kind(const PuzzleType *type, const NamedKind *kind);
bool rules_can_resize(const Rules *rules);
/* The same type at the nearest size that it allows. */
Rules rules_resized(const Rules *rules, int width, int height);

unsigned rules_branching(const Rules *rules); /* the most moves from one position */

/* False if every puzzle of these rules must state its goal. */
bool rules_default_goal(const Rules *rules, Position *goal);

/* NULL if the type has no goal of that name. */
const NamedGoal *named_goal_find(const PuzzleType *type, Span name);

/* NULL if the position has no name. */
const NamedGoal *named_goal_of(const Rules *rules, const Position *position);

/* What an editor begins with: by default, the default goal as both start and goal. */
Puzzle rules_example(const Rules *rules);

/* The default heuristic has index 0. NULL past the last. */
const Heuristic *rules_heuristic(const Rules *rules, size_t index);

/* The default heuristic's estimate, or 0 if there is none. */
static inline unsigned rules_lower_bound(const Rules *rules, const Position *position,
                                         const Position *goal)
{
    const Heuristic *heuristics = rules->type->heuristics;
    return heuristics ? heuristics->estimate(rules, position, goal) : 0;
}

/* Positions and moves. */

bool position_equal(const Rules *rules, const Position *a, const Position *b);

static inline void position_apply(const Rules *rules, Position *position, Move move)
{
    rules->type->apply(position, move);
}

static inline bool key_equal(const KeyWord *a, const KeyWord *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

bool move_equal(Move a, Move b);
bool move_is_legal(const Rules *rules, const Position *position, Move move);
Move move_reversed(Move move);

/* The way that the tile or piece goes; NO_DIRECTION if the puzzle's moves have none. */
Direction move_direction(const Rules *rules, Move move);

/* The two keys must be one move apart. */
Move move_between(const Rules *rules, const KeyWord *from, const KeyWord *to);

const char *direction_name(Direction direction); /* "" for NO_DIRECTION */
Direction direction_opposite(Direction direction);

/* Puzzles. */

bool puzzle_equal(const Puzzle *a, const Puzzle *b);
bool puzzle_solvable(const Puzzle *puzzle);

/* Why an unsolvable puzzle is so, as one sentence without its capital or stop. */
void puzzle_explain_unsolvable(const Puzzle *puzzle, Buffer *out);

/* Printing. The texts are returned by value, so that several can stand in one printf. */

typedef struct {
    char text[3 * MAX_CELLS];
} PositionText;

/* Room for the largest board. To keep many, or in a hot loop, use puzzle_print. */
typedef struct {
    char text[MAX_BOARD_CELLS + 256];
} PuzzleText;

ShortText rules_kind_name(const Rules *rules); /* as records and KIND have it: 3x3, solitaire */
PositionText position_text(const Rules *rules, const Position *position);
PuzzleText puzzle_text(const Puzzle *puzzle); /* usually START:GOAL */
void puzzle_print(const Puzzle *puzzle, Buffer *out);
ShortText move_text(const Rules *rules, Move move);

/* What stands between the moves of a printed path, and the columns that a move takes with it. */
const char *rules_move_separator(const Rules *rules);
int rules_move_pitch(const Rules *rules);

/* If a move is written as a direction, what goes that way: "blank". Otherwise NULL. */
const char *rules_mover(const Rules *rules);

/* The board as whole lines of plain text, and what its marks mean (NULL if that is plain). */
void position_print_board(const Puzzle *puzzle, const Position *position, Buffer *out);
const char *rules_board_legend(const Rules *rules);

/* The move's text, with any remark that helps to follow it: "d5-d3 (over d4)". */
void move_describe(const Rules *rules, const Position *before, Move move, Buffer *out);

/* Where identical pieces carry labels, this labels them in the order in which `text` gives them,
 * and the other two print them in that order and not in the canonical one. */
void pieces_label_as_written(Span text, Puzzle *puzzle);
PositionText position_text_as_written(const Rules *rules, const Position *position);
PuzzleText puzzle_text_as_written(const Puzzle *puzzle);

/* Ready-made parts for a PuzzleType. */

/* A key that is the first `key_words` * 8 bytes of the position. Unused bytes must be zero. */
void position_pack_bytes(const Rules *rules, const Position *position, KeyWord *key);
void position_unpack_bytes(const Rules *rules, const KeyWord *key, Position *position);
size_t key_expand_by_moves(const Rules *rules, const KeyWord *key, KeyWord *children);

/* For a grid whose cells are numbered row by row: the cell one step away, or -1 past the edge, and
 * the direction of a move along a row or a column. */
int rules_neighbour(const Rules *rules, int cell, Direction direction);
Direction move_direction_on_grid(const Rules *rules, Move move);

/* Takes the piece on one cell to an empty one. */
static inline void position_move_piece(Position *position, Move move)
{
    position->cells[move.to] = position->cells[move.from];
    position->cells[move.from] = EMPTY;
}

#endif
