/* A raster is a grid of coloured squares, some with a short label. It is drawn at whatever size the
 * room allows, down to half a cell for each square, and where even that is too large a window of it
 * is shown. A scene holds one as a single shape, since thousands of shapes would be slow. */
#ifndef HALFWAY_DRAW_RASTER_H
#define HALFWAY_DRAW_RASTER_H

#include "draw/canvas.h"

typedef struct {
    Style style;      /* the paper fills the square, and the ink is the label's */
    bool prominent;   /* its label shows even where that hides half a cell of its neighbour */
    uint16_t texture; /* the glyph that stands for the paper where there is no colour */
    char label[6];    /* left out where it does not fit */
    Hit hit;
} RasterSquare;

/* In columns and in half rows, which are about as long as each other. */
typedef struct {
    int width, height;
} SquareSize;

typedef struct {
    RasterSquare *squares; /* row by row */
    int columns, rows;
    SquareSize size;
} Raster;

/* The largest size at which all the squares fit or, failing that, the smallest that may be used.
 * A `full` size is at least two columns by a row, so that each square can be clicked. */
SquareSize raster_square_size(int columns, int rows, Rect area, const Look *look, bool full);

/* The cells that the raster covers in the middle of `area`. */
Rect raster_place(const Raster *raster, Rect area);

void raster_paint(Canvas *canvas, Rect area, const Raster *raster);

#endif
