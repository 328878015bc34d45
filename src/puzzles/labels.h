/* The words that people put around a position to say what it is: a label such as "goal:" in front
 * of it, a line above it, or the heading of its column. */
#ifndef HALFWAY_PUZZLES_LABELS_H
#define HALFWAY_PUZZLES_LABELS_H

#include "base/text.h"

enum { LONGEST_LABEL = 200 }; /* in bytes */

/* Of two labels for one board, the later in this list counts. */
typedef enum {
    ROLE_NONE,    /* there is no label */
    ROLE_UNKNOWN, /* "Ann", or a language that halfway does not know */
    ROLE_CASE,    /* "Case 2" */
    ROLE_BOARD,   /* "Puzzle", "state" */
    ROLE_START,
    ROLE_GOAL,
} Role;

typedef struct {
    Role role;
    size_t other_words; /* none in "the goal state", and one in "goal depth" */
    bool is_vague;      /* it may be a title or a remark: "Final", "The goal is" */
    bool names_moves;
    bool may_name_count; /* of moves, as "steps" may and "answer" does not */
    bool has_goal_first; /* it names the goal, and then the start */
    size_t place;        /* of its first word in the vocabulary, which has the clearest first */
} Label;

Label label_read(Span text);

/* Takes a label such as "Input: board =" off the front of `text`. */
Role label_take(Span *text);

/* Takes all that stands before the next label off the front of `text`. */
Span label_take_until_next(Span *text);

#endif
