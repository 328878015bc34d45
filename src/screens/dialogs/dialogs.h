/* The screens that open over any other: help, the prompt for a puzzle, and the settings. */
#ifndef HALFWAY_SCREENS_DIALOGS_DIALOGS_H
#define HALFWAY_SCREENS_DIALOGS_DIALOGS_H

#include "app/pane.h"

MUST_USE Pane *help_pane_new(const Pane *subject);

/* The puzzle goes to the `open` of `receiver`. */
MUST_USE Pane *prompt_pane_new(Pane *receiver, Span text);

MUST_USE Pane *settings_pane_new(App *app);

#endif
