/* Round shapes on a grid of characters. Each cell that a disc touches is sampled 8 by 8, and gets
 * the block character and the two inks that match most samples. Eighth blocks make an outline that
 * is round even when it is only two rows high. It needs Unicode. */
#ifndef HALFWAY_DRAW_DISCS_H
#define HALFWAY_DRAW_DISCS_H

#include "draw/canvas.h"

/* In columns and rows, so a disc that looks round is about twice as wide as it is high. */
typedef struct {
    double x, y;
    double radius_x, radius_y;
    Ink ink;
} Disc;

/* Later discs cover earlier ones, so a ring is a disc and then a smaller one of `paper`. */
void discs_draw(Canvas *canvas, const Disc *discs, size_t count, Ink paper);

#endif
