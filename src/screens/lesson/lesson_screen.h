/* The screen that gives a lesson, and the lists of lessons and of pages that lead to it.
 *
 * It turns the pages, so that a clicker's two keys go through everything, and keeps a puzzle that
 * the class has called out. lesson_page.h shows the current page. */
#ifndef HALFWAY_SCREENS_LESSON_LESSON_SCREEN_H
#define HALFWAY_SCREENS_LESSON_LESSON_SCREEN_H

#include "app/pane.h"
#include "lesson/lesson.h"

/* The pane takes the lesson, even if there is no memory for the pane. */
MUST_USE Pane *lesson_pane_new(App *app, Lesson *lesson, size_t page);

MUST_USE Pane *course_pane_new(App *app);

#endif
