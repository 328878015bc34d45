/* The lines of a page that begin with @. */
#ifndef HALFWAY_LESSON_DIRECTIVES_H
#define HALFWAY_LESSON_DIRECTIVES_H

#include "lesson/lesson.h"

/* `text` follows the @. The error has no line. */
MUST_USE hw_status directive_apply(Span text, Page *page, hw_error *error);

#endif
