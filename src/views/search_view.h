/* The table of views, and what stands around any of them: each side's panel or counts, the
 * solution and its cost, and the sentence that narrates a moment. All draw from a Trace alone. */
#ifndef HALFWAY_VIEWS_SEARCH_VIEW_H
#define HALFWAY_VIEWS_SEARCH_VIEW_H

#include "draw/view.h"

/* The views of every puzzle, each in a file of its own. */
extern const ViewType MAP_VIEW, LAYERS_VIEW, QUEUE_VIEW, TREE_VIEW;

/* A puzzle's views, the common ones first; NULL past the last. NULL rules stand for all puzzles. */
const ViewType *view_at(const Rules *rules, size_t index);

/* NULL if the puzzle has no view of that name. */
const ViewType *view_find(const Rules *rules, const char *name);
const ViewType *view_default(const Rules *rules);
bool view_can_race(const ViewType *view);

void search_view_build(Scene *scene, Rect area, const SearchView *view);

/* Each takes the rows for the gauge off the foot of the area: more of them, the more it has. */
void gauge_build(Scene *scene, Rect *area, const SearchView *view);
void gauge_build_in_lane(Scene *scene, Rect *lane, const SearchView *view);

/* The line and its figures alone. */
void gauge_build_row(Scene *scene, Rect row, const SearchView *view);

/* Draws each side's board and counts, and returns what is left between them. */
Rect panels_build(Scene *scene, Rect area, const SearchView *view);

/* "Forward depth 3, stored 21" for each side on one row, both shortened alike to fit. */
void counts_build(Scene *scene, Rect row, const SearchView *view);

/* Whether a state can have too many successors to stand in one row. */
static inline bool has_many_moves(const Rules *rules)
{
    return rules_branching(rules) > 2 * DIRECTION_COUNT;
}

/* What has just happened, or what comes next and why. `by_state` tells of the single last step. */
void narrate_moment(const Trace *trace, const Moment *moment, bool by_state, Buffer *out);

/* What a finished search cost, beside `baseline` on the same puzzle, which may be NULL. */
void narrate_cost(const Trace *trace, const SearchResult *baseline, Buffer *out);

#endif
