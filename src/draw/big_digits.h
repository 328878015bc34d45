/* Numbers and arrows made of pixels, for tiles and pieces that must be read from the back row. */
#ifndef HALFWAY_DRAW_BIG_DIGITS_H
#define HALFWAY_DRAW_BIG_DIGITS_H

#include "draw/canvas.h"
#include "rules/rules.h"

/* Draws `number` in the middle of `pixels`, as large as a number of `digits` digits fits there.
 * False, with nothing drawn, if the smallest figures do not fit. */
bool big_digits_draw(Canvas *canvas, Rect pixels, unsigned number, int digits, Ink ink);

/* A triangle in the middle of `pixels`; false, with nothing drawn, where it would be too small. */
bool big_arrow_draw(Canvas *canvas, Rect pixels, Direction direction, Ink ink);

#endif
