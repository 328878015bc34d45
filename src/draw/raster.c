#include "draw/raster.h"

#include "draw/glyph.h"

enum { LARGEST_SCALE = 3 };

SquareSize raster_square_size(int columns, int rows, Rect area, const Look *look, bool full)
{
    const int scale =
        min_int(min_int(area.width / (2 * columns), area.height / rows), LARGEST_SCALE);
    if (scale > 0 || full)
        return (SquareSize){2 * max_int(scale, 1), 2 * max_int(scale, 1)};
    /* The halves of a cell can differ only in colour. */
    if (look->unicode && look_has_colour(look))
        return (SquareSize){1, 1};
    return (SquareSize){area.width >= 2 * columns ? 2 : 1, 2};
}

Rect raster_place(const Raster *raster, Rect area)
{
    return rect_centred(area, raster->columns * raster->size.width,
                        (raster->rows * raster->size.height + 1) / 2);
}

static bool is_digit(uint32_t glyph)
{
    return glyph >= '0' && glyph <= '9';
}

/* Two numbers that touch would be read as one. */
static bool runs_on(const Canvas *canvas, Rect cells, const RasterSquare *square)
{
    const Cell *before = canvas_cell(canvas, cells.x - 1, cells.y);
    return cells.height == 1 && before && is_digit(before->glyph) &&
           is_digit((uint8_t)square->label[0]);
}

static void paint_square(Canvas *canvas, Rect cells, const RasterSquare *square)
{
    const int width = text_width(square->label);
    const bool labelled = width > 0 && width <= cells.width && !runs_on(canvas, cells, square);
    canvas_fill(canvas, cells, ' ', square->style);
    /* Any texture but a shade leaves a column free, which keeps the squares apart. */
    Rect textured = cells;
    if (square->texture != GLYPH_MEDIUM_SHADE && cells.width > 1)
        textured.width--;
    if (!look_has_colour(&canvas->look) && !labelled)
        canvas_fill(canvas, textured, square->texture, square->style);
    if (labelled)
        canvas_text(canvas, cells.x + (cells.width - width) / 2, cells.y + (cells.height - 1) / 2,
                    square->style, square->label);
    canvas_mark(canvas, cells, square->hit.kind, square->hit.value);
}

/* `lower` is NULL under the last of an odd number of rows. */
static void paint_halves(Canvas *canvas, int x, int y, const RasterSquare *upper,
                         const RasterSquare *lower)
{
    const Rect cell = {x, y, 1, 1};
    if (upper->prominent || (lower && lower->prominent)) {
        paint_square(canvas, cell, upper->prominent ? upper : lower);
        return;
    }
    if (!lower)
        canvas_put(canvas, x, y, GLYPH_LOWER_HALF, on_paper(plain(INK_PAGE), upper->style.paper));
    else
        canvas_put(canvas, x, y, upper->style.paper == lower->style.paper ? ' ' : GLYPH_LOWER_HALF,
                   on_paper(plain(lower->style.paper), upper->style.paper));
    canvas_mark(canvas, cell, upper->hit.kind, upper->hit.value);
}

void raster_paint(Canvas *canvas, Rect area, const Raster *raster)
{
    const SquareSize size = raster->size;
    const Rect place = raster_place(raster, area);
    const bool halves = size.height == 1;
    for (int row = 0; row < raster->rows; row += halves ? 2 : 1) {
        for (int column = 0; column < raster->columns; column++) {
            const RasterSquare *square = &raster->squares[row * raster->columns + column];
            const int x = place.x + column * size.width;
            const int y = place.y + row * size.height / 2;
            if (halves)
                paint_halves(canvas, x, y, square,
                             row + 1 < raster->rows ? square + raster->columns : NULL);
            else
                paint_square(canvas, (Rect){x, y, size.width, size.height / 2}, square);
        }
    }
}
