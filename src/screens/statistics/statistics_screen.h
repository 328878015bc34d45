/* The statistics screen: for one kind of puzzle at a time, the sources of its games, the figures of
 * the chosen source, and a chart of its latest games. */
#ifndef HALFWAY_SCREENS_STATISTICS_STATISTICS_SCREEN_H
#define HALFWAY_SCREENS_STATISTICS_STATISTICS_SCREEN_H

#include "app/pane.h"

MUST_USE Pane *statistics_pane_new(App *app);

#endif
