/* Giving a lesson, and the lists of lessons and of pages. */
#ifndef HALFWAY_SCREENS_LESSON_LESSON_SCREEN_H
#define HALFWAY_SCREENS_LESSON_LESSON_SCREEN_H

#include "app/pane.h"
#include "lesson/lesson.h"

/* The pane takes the lesson, even if there is no memory for the pane. */
MUST_USE Pane *lesson_pane_new(App *app, Lesson *lesson, size_t page);
void lesson_pane_turn(Pane *pane, size_t page);

MUST_USE Pane *course_pane_new(App *app);
MUST_USE Pane *contents_pane_new(Pane *presenter, const Lesson *lesson, size_t page);

#endif
