/* The searches that a lesson's page shows, run to their end for a handout or a web page. */
#ifndef HALFWAY_EXPORT_PAGE_PLAYBACK_H
#define HALFWAY_EXPORT_PAGE_PLAYBACK_H

#include "lesson/page.h"
#include "views/playback.h"

/* `searches` is all zeros. False if memory runs out; otherwise free the playback and then the
 * searches. */
MUST_USE bool page_playback_begin(const Page *page, SearchSet *searches, Playback *playback);

#endif
