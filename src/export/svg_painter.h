/* Paints a scene as SVG. Each cell becomes a box of fixed size, so the layout is that of the
 * screen, while lines, dots and boards are drawn as shapes and need no special font. */
#ifndef HALFWAY_EXPORT_SVG_PAINTER_H
#define HALFWAY_EXPORT_SVG_PAINTER_H

#include "draw/scene.h"

/* `width` and `height` are in cells. */
void svg_paint(const Scene *scene, int width, int height, const char *title, Buffer *out);

#endif
