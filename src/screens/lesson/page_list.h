/* A list of a lesson's pages, with the chosen one's puzzle beside it. As a pane it is the visual of
 * a page with @show list, from which optional pages are opened. */
#ifndef HALFWAY_SCREENS_LESSON_PAGE_LIST_H
#define HALFWAY_SCREENS_LESSON_PAGE_LIST_H

#include "app/pane.h"
#include "lesson/page.h"

void page_list_draw(Canvas *canvas, Rect area, const char *heading, const Page *pages, size_t count,
                    size_t chosen);

/* The pages must outlast the pane. */
MUST_USE Pane *page_list_new(App *app, const Page *pages, size_t count);

/* The page that was opened since the last call, or NULL. */
const Page *page_list_take_opened(Pane *pane);

#endif
