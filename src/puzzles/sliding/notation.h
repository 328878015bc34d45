/* Reading a sliding board from words. */
#ifndef HALFWAY_PUZZLES_SLIDING_NOTATION_H
#define HALFWAY_PUZZLES_SLIDING_NOTATION_H

#include "base/error.h"
#include "rules/words.h"

typedef struct {
    size_t width;
    size_t height;
} BoardSize;

/* WIDTHxHEIGHT, whether or not such a board can be played. */
bool shape_read(Span text, BoardSize *shape);
MUST_USE hw_status shape_rules(BoardSize shape, Rules *rules, hw_error *error);

/* Whether a word in front of a colon is the size in Tatham's 3x3:1,2,3,4,5,6,7,0,8. */
bool word_is_size(Span text);

/* A number, or EMPTY for any way to write the blank. */
bool cell_read(Span text, unsigned *value);

MUST_USE hw_status board_read(Words words, Rules *rules, Position *position, hw_error *error);

#endif
