/* The figures that a lesson's text can name. Each is computed from the page's puzzle. */
#ifndef HALFWAY_LESSON_FIGURES_H
#define HALFWAY_LESSON_FIGURES_H

#include "lesson/facts.h"

bool figure_exists(Span name);

/* Appends the figure's text, and returns it as a number: 1 or 0 for yes or no, and a move string's
 * length. Where the facts are waiting or have failed, both are meaningless. */
double figure_write(Facts *facts, Span name, Buffer *out);

/* Its name, by index from 0, for the manual's list; NULL past the last. */
const char *figure_name(size_t index);

#endif
