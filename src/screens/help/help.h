/* The help screen, for the screen below it. */
#ifndef HALFWAY_SCREENS_HELP_HELP_H
#define HALFWAY_SCREENS_HELP_HELP_H

#include "app/pane.h"

MUST_USE Pane *help_pane_new(const Pane *subject);

#endif
