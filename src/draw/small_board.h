/* The earlier names of the thumbnail functions in draw/board.h. */
#ifndef HALFWAY_DRAW_SMALL_BOARD_H
#define HALFWAY_DRAW_SMALL_BOARD_H

#include "draw/board.h"

#define small_board_size thumbnail_size
#define small_board_draw thumbnail_draw

#endif
