/* The pane that shows a page's exhibit and steps through it, or lets the user play on its board. */
#ifndef HALFWAY_SCREENS_LESSON_EXHIBIT_PANE_H
#define HALFWAY_SCREENS_LESSON_EXHIBIT_PANE_H

#include "app/pane.h"
#include "lesson/content.h"

/* The content must outlast the pane. */
MUST_USE Pane *exhibit_pane_new(App *app, const PageContent *content);

/* What Page Down and Page Up do; false if there is nothing more that way. */
bool exhibit_pane_click(Pane *pane, bool forward);

#endif
