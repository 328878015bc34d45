/* The daily streak, and the last weeks as a calendar. */
#ifndef HALFWAY_SCREENS_MENU_STREAK_VIEW_H
#define HALFWAY_SCREENS_MENU_STREAK_VIEW_H

#include "draw/canvas.h"
#include "game/records.h"

void streak_view_draw(Canvas *canvas, Rect area, const Records *records, Day today);

#endif
