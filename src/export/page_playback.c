#include "export/page_playback.h"

bool page_playback_begin(const Page *page, SearchSet *searches, Playback *playback)
{
    enum { BUDGET = 100000, MOST_STORED = 100000000 };
    if (!search_set_begin(searches, &page->puzzle, &page->search, page->algorithm_list))
        return false;
    while (!search_set_step(searches, BUDGET))
        if (search_set_stored(searches) > MOST_STORED)
            search_set_give_up(searches);
    *playback = (Playback){.viewpoint = {.view = page_view(page),
                                         .rescaled = page->rescaled,
                                         .hides_future = page->question != NULL}};
    playback_begin(playback, &searches->traces);
    return true;
}
