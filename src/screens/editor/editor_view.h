/* The editor: start and goal side by side, and under them the distance or why there is none. */
#ifndef HALFWAY_SCREENS_EDITOR_EDITOR_VIEW_H
#define HALFWAY_SCREENS_EDITOR_EDITOR_VIEW_H

#include "draw/board.h"
#include "search/oracle.h"

/* A place, and the value of a HIT_CELL, is a cell of the start, or GOAL_PLACES plus one of the
 * goal. The headings are HIT_ITEMs with the first place of their board. */
enum { GOAL_PLACES = MAX_CELLS };

typedef struct {
    const Puzzle *puzzle;
    int cursor;
    int held; /* or NO_CELL */
    Advice advice;
} EditorView;

void editor_view_draw(Canvas *canvas, Rect area, const EditorView *view);

#endif
