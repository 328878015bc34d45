/* The moves still needed after each move of a game, as bars. Each is a HIT_MOVE. */
#ifndef HALFWAY_SCREENS_REVIEW_DISTANCE_CHART_H
#define HALFWAY_SCREENS_REVIEW_DISTANCE_CHART_H

#include "draw/canvas.h"
#include "game/review.h"

/* With more than one row, the last marks the wasted moves. A bar that is only a lower bound is
 * shaded. */

/* The latest bars that fit. */
void distance_chart_draw_latest(Canvas *canvas, Rect area, const Review *review);

/* The whole game, several moves to a bar if need be. The bar after `lit` moves stands out. */
void distance_chart_draw_whole(Canvas *canvas, Rect area, const Review *review, size_t lit);

#endif
