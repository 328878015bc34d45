/* Marks on a board that has just been drawn in `area`. They find its cells by their clicks. */
#ifndef HALFWAY_DRAW_BOARD_MARKS_H
#define HALFWAY_DRAW_BOARD_MARKS_H

#include "draw/board.h"
#include "draw/panel.h"

void board_mark_cursor(Canvas *canvas, Rect area, int cell);

/* Adds `offset` to what a click on each cell says, for a screen with two boards. */
void board_renumber(Canvas *canvas, Rect area, int offset);

#endif
