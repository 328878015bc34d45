/* The event loop: runs the app on the terminal. */
#ifndef HALFWAY_TERM_LOOP_H
#define HALFWAY_TERM_LOOP_H

#include "app/app.h"

/* Whether standard input and standard output are both terminals, as loop_run needs. */
bool terminal_is_interactive(void);

/* Runs the app until it quits, gives the terminal back as it was, and prints the parting text.
 * After a fatal signal it does the same, and then raises that signal again. The app's clock
 * starts at 0. */
MUST_USE hw_status loop_run(App *app, hw_error *error);

#endif
