/* The pane for a lesson's own live things, and for its boards to play on. */
#ifndef HALFWAY_SCREENS_LESSON_EXHIBIT_PANE_H
#define HALFWAY_SCREENS_LESSON_EXHIBIT_PANE_H

#include "app/pane.h"
#include "lesson/sheet.h"

/* The sheet must outlast the pane. */
MUST_USE Pane *exhibit_pane_new(App *app, const Sheet *sheet);

/* What a clicker does; false if there is nothing more that way. */
bool exhibit_pane_click(Pane *pane, bool forward);

#endif
