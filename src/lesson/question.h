/* Questions whose choices, answer and reasons all come from the solver. */
#ifndef HALFWAY_LESSON_QUESTION_H
#define HALFWAY_LESSON_QUESTION_H

#include "lesson/facts.h"

enum { MAX_CHOICES = 4 };

typedef struct {
    char text[208];
    char reason[320]; /* why it is right, or why not */
    bool right;
} Choice;

typedef struct {
    Choice choices[MAX_CHOICES];
    size_t count;
    size_t asked_at, shown_at; /* the steps of the page's search before and after the answer */
} Question;

/* Where the facts are waiting or have failed, the question is meaningless. */
void question_make(Facts *facts, Question *question);

size_t question_answer(const Question *question);

#endif
