/* The words that people put around a position to say what it is: a label such as "goal:" in front
 * of it, a line above it, or the heading of its column. Only words that name a start or a goal mean
 * anything. Other labels, in whatever language, are skipped. */
#ifndef HALFWAY_PUZZLES_LABELS_H
#define HALFWAY_PUZZLES_LABELS_H

#include "base/text.h"

typedef enum { ROLE_NONE, ROLE_START, ROLE_GOAL } Role;

/* From most to least certain. */
typedef enum {
    NAMED_EXACTLY, /* "Goal", "initial_state", "final board" */
    NAMED_CLEARLY, /* with one more word: "Goal state (text)" */
    NAMED_VAGUELY, /* by a word that is as common in titles: "to", "puzzle" */
    NAMED_NOT,
} Naming;

typedef struct {
    Role role;
    Naming naming;
    size_t rank; /* of two headings for one role, the lower is the likelier */
} Label;

/* What a text names, taken as a whole: "Goal state" is a label, and "Intro to AI" is not. */
Label label_read(Span text);

/* The one role for which a longer text has a clear word: "This is the start". */
Role text_names_role(Span text);

/* Whether any word of the text is one for a goal. */
bool text_names_goal(Span text);

/* Takes a label such as "Input: board =" off the front of `text`; false if none stands there. */
bool label_take(Span *text, Role *role);

/* Takes all that stands before the next label off the front of `text`. */
Span label_take_until_next(Span *text);

#endif
