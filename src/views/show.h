/* A contest as the user sees it at one step: a search in some view, or a race. */
#ifndef HALFWAY_VIEWS_SHOW_H
#define HALFWAY_VIEWS_SHOW_H

#include "search/search_set.h"
#include "views/search_view.h"

/* All zeros is a show whose contest has not begun. */
typedef struct {
    SearchSet search_set;
    Viewpoint viewpoint;
    size_t step;
    bool by_state; /* its sentences tell of single states, and not of layers */
    MapLayout layouts[MAX_RACERS];
    MapFrame race_frame; /* the one scale of a race, kept from frame to frame */
} Show;

/* Goes back to step 0 with a new contest; false, with nothing changed, if memory runs out. */
MUST_USE bool show_begin(Show *show, const Puzzle *puzzle, const SearchOptions *options,
                         AlgorithmList algorithm_list);
void show_free(Show *show);

/* Draws a finished contest, and tells in one sentence what the step means. */
void show_build(Scene *scene, Rect area, Show *show, Buffer *sentence);
void show_title(const Show *show, Buffer *out);

/* The moment that an entrant has reached. */
void show_moment(const Show *show, size_t racer, Moment *moment);

#endif
