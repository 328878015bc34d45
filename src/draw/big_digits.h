/* Large numbers and arrows, for tiles and pieces on a projector. They are drawn from small bitmap
 * fonts with half-block pixels, at the largest whole scale that fits. */
#ifndef HALFWAY_DRAW_BIG_DIGITS_H
#define HALFWAY_DRAW_BIG_DIGITS_H

#include "draw/canvas.h"
#include "rules/rules.h"

/* Draws `number` in the middle of `pixels`, as large as a number of `digits` digits fits there.
 * False, with nothing drawn, if the smallest figures do not fit. */
bool big_digits_draw(Canvas *canvas, Rect pixels, unsigned number, int digits, Ink ink);

/* Digits and colons, BIG_TEXT_ROWS high, from the top left of a cell. It needs Unicode. */
enum { BIG_TEXT_ROWS = 4 };
int big_text_width(const char *text);
void big_text_draw(Canvas *canvas, int x, int y, const char *text, Ink ink);

/* A triangle in the middle of `pixels`; false, with nothing drawn, where it would be too small. */
bool big_arrow_draw(Canvas *canvas, Rect pixels, Direction direction, Ink ink);

#endif
