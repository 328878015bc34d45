/* How a puzzle is written: the table of operations with which each puzzle reads and prints its own
 * positions and moves. rules.h declares the functions that print through it, and puzzles/notation.h
 * the parser that finds out which puzzle a text is. */
#ifndef HALFWAY_RULES_NOTATION_H
#define HALFWAY_RULES_NOTATION_H

#include "base/error.h"
#include "rules/path.h"
#include "rules/words.h"

/* A move string, played from the start for as long as it is legal. All zeros is an empty one. */
typedef struct {
    Path legal;              /* the moves before the first illegal one */
    size_t written;          /* all the moves in the text */
    ShortText illegal_move;  /* when written > legal.length: the first illegal one, in notation */
    char illegal_reason[96]; /* and why: "the blank is in the top row, so it cannot go up" */
} MoveString;

/* An illegal move is no error here; text that is not a move is. The caller frees `legal`. */
MUST_USE hw_status moves_parse(Span text, const Puzzle *puzzle, MoveString *moves, hw_error *error);

typedef enum {
    MOVES_AS_PRINTED, /* as files and judges have them */
    MOVES_AS_TYPED,   /* also the puzzle's shorthands, such as R2D3 */
    MOVES_INVERTED,   /* the same, but a letter is the way that the tile goes, not the blank */
} MoveStyle;

MUST_USE hw_status moves_parse_in_style(Span text, MoveStyle style, const Puzzle *puzzle,
                                        MoveString *moves, hw_error *error);

/* Whether all the moves are legal and end at the goal. */
bool moves_arrive(const Puzzle *puzzle, const MoveString *moves);

/* `canonical` is looked at only if the moves arrive. */
hw_verdict verdict_of(const Puzzle *puzzle, const MoveString *moves, const Path *canonical);

/* A move string while it is being read. */
typedef struct {
    const Rules *rules;
    MoveStyle style;
    Position position; /* after the legal moves */
    MoveString *moves;
} MoveReader;

/* Each counts one more move, as legal or not, and does no more once one was illegal. */
hw_status move_reader_refuse(MoveReader *reader, Span name, const char *why, ...) PRINTF_LIKE(3, 4);
MUST_USE hw_status move_reader_play(MoveReader *reader, Move move, hw_error *error);

/* As direction_next, but typed moves may also be compass words or letters, and words may be run
 * together. */
bool move_reader_take_direction(const MoveReader *reader, Span *word, Direction *direction);

/* Takes the count that may follow a move, as in R2, off a word; without one it is 1. */
MUST_USE hw_status move_reader_take_repeats(const MoveReader *reader, Span *word, uint64_t *repeats,
                                            hw_error *error);

/* Refuses a size outside the type's `min_side` and `max_side`. */
MUST_USE hw_status size_to_rules(const PuzzleType *type, BoardSize size, Rules *rules,
                                 hw_error *error);

/* Whether some words, perhaps mistyped, are meant as a position of one puzzle. */
typedef enum {
    MATCH_NO,
    MATCH_POSSIBLE, /* alone they might be another puzzle's, but not beside a second such position
                     */
    MATCH_CERTAIN,
} Match;

/* What a drawing is of, and what the user has typed about it. Those texts may be NULL. */
typedef struct {
    const PuzzleType *type;
    const char *walls, *from, *to;
} DrawingKey;

typedef struct PuzzleNotation {
    /* Required. */
    PositionText (*print_position)(const Rules *rules, const Position *position);
    ShortText (*print_move)(const Rules *rules, Move move);
    uint8_t move_width; /* of the longest text of a move */

    /* Either these two, for a puzzle that is written START:GOAL. The registry's first puzzle needs
     * no `recognise`: it is given all that no other claims. */
    Match (*recognise)(Words words);
    hw_status (*read_position)(Words words, Rules *rules, Position *position, hw_error *error);

    /* Or these two, for one that is written NAME:TEXT with its type's name. They see only TEXT. */
    hw_status (*read_puzzle)(Span text, DrawingKey key, Puzzle *puzzle, hw_error *error);
    void (*print_puzzle)(const Puzzle *puzzle, char *out, size_t size);

    /* The rest is optional. */
    const char *example;      /* a short puzzle, for messages */
    const char *help;         /* a sentence for --help on how it is written */
    const char *mover;        /* see rules_mover */
    const char *board_legend; /* see rules_board_legend */
    const char *run_digits;   /* of cells that are run together, if some are letters */
    void (*print_board)(const Puzzle *puzzle, const Position *position, Buffer *out);
    void (*print_move_remark)(const Rules *rules, const Position *before, Move move, Buffer *out);
    /* A position of known rules, in the forms that programs print, read quickly for logs of
     * millions. `read_position`, if there is one, gets what this refuses. */
    hw_status (*read_state)(Span text, const Rules *rules, Position *position, hw_error *error);
    /* Reads all the moves in one word. Without it, a move must be written as it is printed. */
    hw_status (*read_moves)(MoveReader *reader, Span word, hw_error *error);
    /* For words that make no puzzle: names a likely slip in `error`, or returns HW_OK. */
    hw_status (*find_slip)(Words words, hw_error *error);
    /* Whether lines without a NAME, perhaps mistyped, are meant as a TEXT for `read_puzzle`. */
    bool (*is_drawing)(Span text);
    void (*label_as_written)(Span text, Puzzle *puzzle);
    PositionText (*print_as_written)(const Position *position);
} PuzzleNotation;

#endif
