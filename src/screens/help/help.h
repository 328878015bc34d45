/* The help screen, for the screen below it. */
#ifndef HALFWAY_SCREENS_HELP_HELP_H
#define HALFWAY_SCREENS_HELP_HELP_H

#include "app/pane.h"

bool help_is_open(const App *app);
void help_toggle(App *app);

#endif
