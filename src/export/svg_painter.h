/* Paints a scene as SVG. Each cell becomes a box of fixed size, so the layout is that of the
 * screen, while lines, dots and boards are drawn as shapes and need no special font. */
#ifndef HALFWAY_EXPORT_SVG_PAINTER_H
#define HALFWAY_EXPORT_SVG_PAINTER_H

#include "draw/scene.h"

/* In cells, at 16 to 9: few enough that the text can be read from the back of a room. */
enum { SLIDE_WIDTH = 100, SLIDE_HEIGHT = 28 };

/* A file keeps to what every slide program reads; a web page may use what makes it smaller. */
typedef enum { SVG_IN_FILE, SVG_IN_PAGE } SvgUse;

/* Light unless a theme is given. A failure is marked on `out`. */
Look svg_look(const Theme *theme, Buffer *out);
Scene svg_scene(const Rules *rules, const Look *look);
ShortText svg_colour(const Look *look, Ink ink);

/* An empty picture of `size` cells, and its end. */
void svg_begin(const Look *look, Rect size, Span title, Buffer *out);
void svg_end(Buffer *out);

/* What goes between those, one element a line. A canvas is for what has no scene, such as a
 * lesson's exhibit (svg_cells.c). */
void svg_paint_scene(const Scene *scene, SvgUse use, Buffer *out);
void svg_paint_canvas(const Canvas *canvas, Buffer *out);

#endif
