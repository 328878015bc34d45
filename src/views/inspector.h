/* A cursor on the map, and a card that shows the states under it, one at a time. */
#ifndef HALFWAY_VIEWS_INSPECTOR_H
#define HALFWAY_VIEWS_INSPECTOR_H

#include "draw/scene.h"
#include "views/map_layout.h"

/* All zeros is no cursor. It holds a node and not a place, so that it outlasts a resize. */
typedef struct {
    bool shown;
    uint32_t node;
} Cursor;

/* These need the layout that was last drawn, and leave the cursor on a state that exists. */
Cursor cursor_near(const MapLayout *layout, const Moment *moment, int cell);
Cursor cursor_moved(Cursor cursor, const MapLayout *layout, const Moment *moment,
                    Direction direction);
Cursor cursor_paged(Cursor cursor, const MapLayout *layout, const Moment *moment, bool forward);

/* The card stands in `area`, clear of the cursor, which is on `map`. */
void inspector_build(Scene *scene, Rect area, Rect map, const Search *search, const Moment *moment,
                     const MapLayout *layout, Cursor cursor);

#endif
