/* A show as a picture for a slide, made of vector shapes. */
#ifndef HALFWAY_EXPORT_SVG_H
#define HALFWAY_EXPORT_SVG_H

#include "views/show.h"

/* Light unless a theme is given. It draws at a size of its own, whatever the terminal's. */
void svg_write(Show *show, const Theme *theme, Buffer *out);

#endif
