/* A page worked out for one puzzle, as a job: its text with the figures in, its bars, its question.
 */
#ifndef HALFWAY_LESSON_SHEET_H
#define HALFWAY_LESSON_SHEET_H

#include "lesson/question.h"

typedef struct {
    Buffer label;
    Buffer figure;
    double size;
} Bar;

typedef struct {
    Facts facts; /* its error has the line, if the page cannot be worked out */
    bool ready;
    Buffer text; /* paragraphs, apart by a new line */
    Bar bars[MAX_BARS];
    size_t bar_count;
    Question question;
} Sheet;

/* The page must outlast the sheet, and accept the puzzle. */
MUST_USE Sheet *sheet_new(const Page *page, const Puzzle *puzzle);
void sheet_free(Sheet *sheet);

/* True once it is ready, or has failed. */
bool sheet_step(Sheet *sheet, size_t budget);
MUST_USE hw_status sheet_finish(Sheet *sheet, hw_error *error);

/* Works out every page with its own puzzle, so that none fails in front of a class. */
MUST_USE hw_status lesson_rehearse(const Lesson *lesson, hw_error *error);

#endif
