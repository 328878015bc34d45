/* Reading puzzles and moves as people write them. */
#ifndef HALFWAY_PUZZLES_NOTATION_H
#define HALFWAY_PUZZLES_NOTATION_H

#include "base/error.h"
#include "rules/path.h"

/* One board or one placement; its kind and shape follow from the text. */
MUST_USE hw_status position_parse(Span text, Rules *rules, Position *position, hw_error *error);

/* START:GOAL, START GOAL, or a sliding START alone. `goal_assumed` may be NULL. */
MUST_USE hw_status puzzle_parse(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error);

/* A START alone, for a goal that was given apart from it. The text may repeat that goal. */
MUST_USE hw_status puzzle_parse_start(Span text, const Rules *rules, const Position *goal,
                                      Puzzle *puzzle, hw_error *error);

/* eight, solitaire, fifteen or WIDTHxHEIGHT. */
MUST_USE hw_status kind_parse(Span text, Rules *rules, hw_error *error);

/* A move string, played from the start for as long as it is legal. All zeros is an empty one. */
typedef struct {
    Path legal;              /* the moves before the first illegal one */
    size_t written;          /* all the moves in the text */
    ShortText illegal_move;  /* when written > legal.length: the first illegal one, in notation */
    char illegal_reason[96]; /* and why: "the blank is in the top row, so it cannot go up" */
} MoveString;

/* An illegal move is no error here; text that is not a move is. The caller frees `legal`. */
MUST_USE hw_status moves_parse(Span text, const Puzzle *puzzle, MoveString *moves, hw_error *error);

#endif
