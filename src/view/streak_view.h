/* The daily streak, and the last weeks as a calendar. */
#ifndef HALFWAY_VIEW_STREAK_VIEW_H
#define HALFWAY_VIEW_STREAK_VIEW_H

#include "game/records.h"
#include "view/canvas.h"

void streak_view_draw(Canvas *canvas, Rect area, const Records *records, Day today);

#endif
