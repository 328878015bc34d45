/* Numbers and arrows made of pixels, for tiles and pieces that must be read from the back row. */
#ifndef HALFWAY_VIEW_FIGURES_H
#define HALFWAY_VIEW_FIGURES_H

#include "puzzle/rules.h"
#include "view/canvas.h"

/* Draws `number` in the middle of `pixels`, as large as a number of `digits` digits fits there.
 * False, with nothing drawn, if the smallest figures do not fit. */
bool figures_draw(Canvas *canvas, Rect pixels, unsigned number, int digits, Ink ink);

/* A triangle in the middle of `pixels`; false, with nothing drawn, where it would be too small. */
bool figures_draw_arrow(Canvas *canvas, Rect pixels, Direction direction, Ink ink);

#endif
