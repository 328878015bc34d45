/* A search in words. */
#ifndef HALFWAY_VIEWS_STORY_H
#define HALFWAY_VIEWS_STORY_H

#include "search/moment.h"

/* What has just happened, or what comes next and why. `by_state` tells of the single last step. */
void story_sentence(const Search *search, const Moment *moment, bool by_state, Buffer *out);

/* What a finished search cost, beside `one_way` on the same puzzle, which may be NULL. */
void story_cost(const Search *search, const Search *one_way, Buffer *out);

#endif
