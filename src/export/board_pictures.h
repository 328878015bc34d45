/* Pictures of a puzzle with no search in them: its start and goal, and the boards along a path.
 *
 * Boards are vector thumbnails. A puzzle that is watched on its own board, as a maze is, is too
 * large to repeat for each move, so it is drawn once, with the path on it. */
#ifndef HALFWAY_EXPORT_BOARD_PICTURES_H
#define HALFWAY_EXPORT_BOARD_PICTURES_H

#include "draw/canvas.h"
#include "draw/theme.h"
#include "rules/path.h"

enum { MOST_MOVES_PICTURED = 4096 };

/* Whole files; light unless a theme is given. */
void board_svg_write(const Puzzle *puzzle, const Theme *theme, Buffer *out);
void solution_svg_write(const Puzzle *puzzle, const Path *path, const char *title,
                        const Theme *theme, Buffer *out);

/* So many cells, or more if the board needs them. */
Rect board_picture_size(const Rules *rules, int width, int height);

/* The shapes of the position after `played` moves, beside the goal, in a picture of `size`. */
void board_paint_position(const Puzzle *puzzle, const Path *path, size_t played, const Look *look,
                          Rect size, Buffer *out);

#endif
