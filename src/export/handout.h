/* A lesson as a Markdown handout. */
#ifndef HALFWAY_EXPORT_HANDOUT_H
#define HALFWAY_EXPORT_HANDOUT_H

#include "lesson/lesson.h"

/* Pages `first` to `end` - 1. */
MUST_USE hw_status handout_write(const Lesson *lesson, size_t first, size_t end, bool answers,
                                 Buffer *out, hw_error *error);

#endif
