/* Making, searching and comparing canvases. A failed assertion prints the picture. */
#ifndef HALFWAY_SUPPORT_CANVASES_H
#define HALFWAY_SUPPORT_CANVASES_H

#include "draw/canvas.h"
#include "support/spot.h"

typedef enum { LOOK_COLOUR, LOOK_ASCII, LOOK_COLOURLESS, LOOK_BARE, LOOK_COUNT } LookName;

/* The default theme; a bare look has neither colour nor Unicode. Also selects a UTF-8 locale. */
Look look_named(LookName name);

/* The caller frees these with canvas_free. */
Canvas canvas_blank(int width, int height, LookName look);
Canvas canvas_copy(const Canvas *canvas);

/* Where a text first appears. It lies within a row, and does not match the start of a longer
 * number. */
bool canvas_find_text(const Canvas *canvas, const char *text, Spot *spot);

/* The middle one of the cells that have this meaning. */
bool canvas_find_hit(const Canvas *canvas, Hit hit, Spot *spot);

/* In glyph, style and meaning. */
bool canvases_equal(const Canvas *a, const Canvas *b);
void assert_canvases_equal(const Canvas *actual, const Canvas *expected);

/* `expected` has a line a row, without trailing spaces. */
void assert_canvas_is(const Canvas *canvas, const char *expected);

/* Every glyph is printable, and ASCII unless the look is Unicode. */
void assert_canvas_is_printable(const Canvas *canvas);

void canvas_fail(const Canvas *canvas, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
