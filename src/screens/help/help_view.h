/* The help screen: what this is, and every action with its key. */
#ifndef HALFWAY_SCREENS_HELP_HELP_VIEW_H
#define HALFWAY_SCREENS_HELP_HELP_VIEW_H

#include "draw/chrome.h"

/* Draws from row `scroll` on, and returns the greatest scroll that is of any use. */
int help_view_draw(Canvas *canvas, Rect area, const char *about, const KeyLabel *actions,
                   size_t count, int scroll);

#endif
