/* Where each state of a search stands on the map.
 *
 * A state's depth is its radius about its own root, and its place in its layer is its angle, so
 * children lie near their parents. Each layer is turned so that the solution's state faces the
 * other root. (Placing states by their distances to both roots gives ragged wings, not discs.) */
#ifndef HALFWAY_VIEWS_MAP_LAYOUT_H
#define HALFWAY_VIEWS_MAP_LAYOUT_H

#include "draw/canvas.h"
#include "search/moment.h"

typedef enum {
    SCALE_DEPTH, /* a ring for each depth: the discs show how far the sides went */
    SCALE_AREA,  /* area is the number of states: the discs show what that cost */
} MapScale;

typedef struct {
    int width, height; /* in cells */
    MapScale scale;
    double unit; /* dots to a ring, or to the radius of one state; 0 for as many as fit */
} MapFrame;

/* All zeros is a layout that has yet to be made. */
typedef struct {
    MapFrame frame;
    size_t first_node;
    uint32_t *dots; /* the index in the raster of each node from the first on */
    int dot_size;
    int root_x[SIDE_COUNT];
    int meeting_x;
    int left_x, right_x; /* the outermost columns that the discs reach */
    int axis_y;
} MapLayout;

/* The largest unit at which the whole search fits the frame. */
double map_fitting_unit(const Search *search, MapFrame frame);

/* Does nothing if the layout already serves. False when there is no room or no memory. */
bool map_layout_update(MapLayout *layout, const Search *search, const Moment *moment,
                       MapFrame frame);

/* The cell that a node lies in, numbered row by row. */
int map_layout_cell(const MapLayout *layout, size_t node);
void map_layout_free(MapLayout *layout);

#endif
