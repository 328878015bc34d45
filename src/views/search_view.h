/* One moment of one search, in one of the views. */
#ifndef HALFWAY_VIEWS_SEARCH_VIEW_H
#define HALFWAY_VIEWS_SEARCH_VIEW_H

#include "views/inspector.h"
#include "views/map.h"

typedef enum { VIEW_MAP, VIEW_LAYERS, VIEW_QUEUE, VIEW_TREE, VIEW_HEAT, VIEW_COUNT } View;

/* How the user has chosen to look. All zeros is the plain map. */
typedef struct {
    View view;
    bool rescaled;      /* the other scale: area on the map, linear for layers, depth in a race */
    bool keeps_secrets; /* nothing that lies ahead is shown, not even one-way search's layers */
    int scroll_x, scroll_y; /* of the tree, from where the action is */
    Cursor cursor;
} Viewpoint;

typedef struct {
    const Search *search;  /* recorded and finished */
    const Search *one_way; /* finished, on the same puzzle; or NULL */
    const Moment *moment;
    const Viewpoint *viewpoint;
    MapLayout *layout; /* kept from frame to frame */
} SearchView;

const char *view_name(View view);
bool view_suits(View view, const Rules *rules);

/* Whether the view is about single states, so that a step is one expansion and not a layer. */
bool view_follows_states(View view);

void search_view_build(Scene *scene, Rect area, const SearchView *view);

/* The views themselves, each in a file of its own. */
void layers_build(Scene *scene, Rect area, const SearchView *view);
void queue_build(Scene *scene, Rect area, const SearchView *view);
void tree_build(Scene *scene, Rect area, const SearchView *view);
void heat_build(Scene *scene, Rect area, const SearchView *view);

/* "Forward depth 3, stored 21" for each side on one row, both shortened alike to fit. */
void counts_build(Scene *scene, Rect row, const SearchView *view);

#endif
