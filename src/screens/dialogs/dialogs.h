/* The screens that open over any other: help, the prompt for a puzzle, the settings, and the wait
 * for slow work. */
#ifndef HALFWAY_SCREENS_DIALOGS_DIALOGS_H
#define HALFWAY_SCREENS_DIALOGS_DIALOGS_H

#include "app/pane.h"

MUST_USE Pane *help_pane_new(const Pane *subject);

/* The puzzle goes to the `open` of `receiver`. */
MUST_USE Pane *prompt_pane_new(Pane *receiver, Span text);

MUST_USE Pane *settings_pane_new(App *app);

/* Work that must be done before a screen can open. It is the first member of its own state. */
typedef struct Task {
    const char *doing;               /* "Dealing" */
    size_t done, total;              /* 0 in all if it cannot tell */
    bool (*step)(struct Task *task); /* a fraction of a millisecond; true once it has ended */
    hw_status (*finish)(struct Task *task, App *app, hw_error *error); /* opens the screen */
    void (*release)(struct Task *task); /* after finishing, or instead */
    hw_error error;                     /* of `finish`; the app then quits */
} Task;

/* The task must outlast the pane, which releases it. */
MUST_USE Pane *waiting_pane_new(App *app, Task *task);

#endif
