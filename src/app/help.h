/* The help screen, for the screen below it. */
#ifndef HALFWAY_APP_HELP_H
#define HALFWAY_APP_HELP_H

#include "app/pane.h"

bool help_is_open(const App *app);
void help_toggle(App *app);

#endif
