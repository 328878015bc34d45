/* The help screen: what this is, and every action with its key. */
#ifndef HALFWAY_VIEW_HELP_VIEW_H
#define HALFWAY_VIEW_HELP_VIEW_H

#include "view/chrome.h"

/* Draws from row `scroll` on, and returns the greatest scroll that is of any use. */
int help_view_draw(Canvas *canvas, Rect area, const char *about, const KeyLabel *actions,
                   size_t count, int scroll);

#endif
