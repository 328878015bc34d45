/* Reading a Solitaire position from words. */
#ifndef HALFWAY_PUZZLES_SOLITAIRE_NOTATION_H
#define HALFWAY_PUZZLES_SOLITAIRE_NOTATION_H

#include "base/error.h"
#include "rules/words.h"

/* Takes a letter and a number off the front of `rest`. `*cell` is -1 if that is off the board. */
bool square_next(Span *rest, int *cell);

/* Whether a word is a square, or several run together, and so cannot be part of a sliding board. */
bool word_is_squares(Span text);

/* Whether the words are eight numbers that the judges might have written. */
bool words_are_coordinates(Words words);

/* Squares by name, or the judges' numbers. */
MUST_USE hw_status pieces_read(Words words, Position *position, hw_error *error);

/* Labels the pieces of a Solitaire puzzle in the order in which its text gives them. It
 * leaves any other puzzle as it is. */
void pieces_label_as_written(Span text, Puzzle *puzzle);

/* Like position_text and puzzle_text, but with Solitaire's squares in the order of the labels. */
PositionText position_text_as_written(const Rules *rules, const Position *position);
PuzzleText puzzle_text_as_written(const Puzzle *puzzle);

#endif
