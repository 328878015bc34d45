/* One step of a playback as a file: a picture of vector shapes for a slide, or a table of its
 * layers. The picture is painted from the same scene as the screen. */
#ifndef HALFWAY_EXPORT_SNAPSHOT_H
#define HALFWAY_EXPORT_SNAPSHOT_H

#include "views/playback.h"

/* Light unless a theme is given. It draws at a size of its own, whatever the terminal's. */
void svg_write(Playback *playback, const Theme *theme, Buffer *out);

/* In cells. */
Rect slide_size(const Playback *playback);

/* Writes the title and, if it fits, the puzzle at the top of a slide; returns the room below. */
Rect slide_put_heading(Scene *scene, Rect size, Span title, const Puzzle *puzzle);

/* A row for each layer that each search has begun by the step. */
void csv_write(const Playback *playback, Buffer *out);

#endif
