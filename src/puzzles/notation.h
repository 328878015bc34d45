/* Reading a puzzle as people write it, without being told which puzzle it is. The parser cuts the
 * text into words, finds where the start ends and the goal begins, asks each type in the registry
 * whether the words are its own, and has that type read them. */
#ifndef HALFWAY_PUZZLES_NOTATION_H
#define HALFWAY_PUZZLES_NOTATION_H

#include "puzzles/registry.h"
#include "rules/notation.h"

/* One position; its type and size follow from the text. */
MUST_USE hw_status position_parse(Span text, Rules *rules, Position *position, hw_error *error);

/* START:GOAL, START GOAL, NAME:TEXT, a drawing, or a START that has a default goal. `goal_assumed`
 * may be NULL. */
MUST_USE hw_status puzzle_parse(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error);

/* The type of which the lines are a drawing, perhaps a mistyped one; or NULL. */
const PuzzleType *puzzle_type_drawn(Span text);

/* The type that is written NAME:TEXT with this name; or NULL. */
const PuzzleType *puzzle_type_named(Span name);

/* For a text that is no puzzle: names a slip that some type knows, or returns HW_OK. */
MUST_USE hw_status puzzle_find_slip(Span text, hw_error *error);

/* A goal that is given apart from its starts: a position, or a name that suits any size. */
typedef struct {
    const NamedGoal *named; /* or NULL */
    Rules rules;            /* of a name, only the type counts */
    Position position;
} Goal;

MUST_USE hw_status goal_parse(Span text, Goal *goal, hw_error *error);

/* A START alone, for such a goal. The text may repeat that goal. */
MUST_USE hw_status puzzle_parse_start(Span text, const Goal *goal, Puzzle *puzzle, hw_error *error);

/* Whether a word is surely part of some puzzle's position, though it is no number: d4. */
bool word_is_notation(Span word);

/* Whether the text is of the form NAME:TEXT, with a type's name. */
bool text_names_its_type(Span text);

/* Whether an operand was meant as a KIND, even a wrong one, and not as a puzzle. */
bool text_is_meant_as_kind(Span text);

#endif
