/* Choosing the description of the terminal, before curses starts. */
#ifndef HALFWAY_TERM_TERMINFO_H
#define HALFWAY_TERM_TERMINFO_H

#include "base/error.h"

/* TERM if this system knows it, or else a common type that is near to it. */
MUST_USE hw_status terminfo_choose(const char **type, hw_error *error);

/* A string capability of the terminal in use, or "" if it lacks it. */
const char *terminfo_string(const char *name);

#endif
