/* A position as a thumbnail: for goals, queues and trees. */
#ifndef HALFWAY_DRAW_SMALL_BOARD_H
#define HALFWAY_DRAW_SMALL_BOARD_H

#include "draw/canvas.h"
#include "rules/rules.h"

/* The largest thumbnail within the room, or the smallest there is; x and y are 0. */
Rect small_board_size(const Rules *rules, const Look *look, int width, int height);

/* `area` has a size from small_board_size. `accent` colours the pieces or the blank. */
void small_board_draw(Canvas *canvas, Rect area, const Rules *rules, const Position *position,
                      Ink accent);

#endif
