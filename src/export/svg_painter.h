/* The painter that turns a scene into SVG. */
#ifndef HALFWAY_EXPORT_SVG_PAINTER_H
#define HALFWAY_EXPORT_SVG_PAINTER_H

#include "draw/scene.h"

/* `width` and `height` are in cells. */
void svg_paint(const Scene *scene, int width, int height, const char *title, Buffer *out);

#endif
