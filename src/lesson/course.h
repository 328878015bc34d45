/* The lessons that come with the program, in the order in which to take them. */
#ifndef HALFWAY_LESSON_COURSE_H
#define HALFWAY_LESSON_COURSE_H

#include "base/text.h"

typedef struct {
    Span name; /* two-way, for assets/lessons/2-two-way.lesson */
    Span text;
} CourseEntry;

/* False past the last. */
bool course_entry(size_t index, CourseEntry *entry);
bool course_find(Span name, CourseEntry *entry);

#endif
