/* A sliding board, laid out in pixels: columns across and half rows down. */
#include "draw/board.h"
#include "draw/big_digits.h"
#include "draw/glyph.h"

#include <math.h>
#include <stdio.h>

/* Below this pitch a tile has no room for pixel figures, and must hold a whole row of text. */
enum { FIGURES_PITCH = 8, WIDE_GAP_PITCH = 24 };

typedef struct {
    Rect bounds; /* in cells */
    int pitch_x, pitch_y;
    int tile_width, tile_height;
} Grid;

static Grid make_grid(const Rules *rules, const Look *look, Rect area)
{
    const bool half_rows = look->unicode && look_has_colour(look);
    const int narrowest = rules->cell_count > 10 ? 3 : 2;
    /* In colour a gap follows each tile, and the last needs none. */
    const int across = (area.width + look_has_colour(look)) / rules->width;
    int pitch = max_int(2, min_int(across, (2 * area.height + half_rows) / rules->height));
    if (!half_rows || pitch < FIGURES_PITCH)
        pitch -= pitch % 2;
    int gap = 0; /* a box is its own gap */
    if (look_has_colour(look))
        gap = half_rows && pitch < WIDE_GAP_PITCH ? 1 : 2;
    Grid grid = {.pitch_x = clamp_int(pitch + (pitch < FIGURES_PITCH ? 2 : 0), narrowest, across),
                 .pitch_y = pitch};
    grid.tile_width = grid.pitch_x - (grid.pitch_x > 6 ? gap : min_int(gap, 1));
    grid.tile_height = pitch - (pitch > 2 ? gap : 0);
    grid.bounds = rect_centred(area, (rules->width - 1) * grid.pitch_x + grid.tile_width,
                               ((rules->height - 1) * pitch + grid.tile_height + 1) / 2);
    return grid;
}

static Rect fit(const Rules *rules, const Look *look, Rect area)
{
    return make_grid(rules, look, area).bounds;
}

static Rect tile_pixels(const Grid *grid, double column, double row)
{
    int down = (int)lround(row * grid->pitch_y);
    if (grid->tile_height % 2 == 0 && grid->pitch_y % 2 == 0)
        down -= down % 2;
    return (Rect){grid->bounds.x + (int)lround(column * grid->pitch_x), 2 * grid->bounds.y + down,
                  grid->tile_width, grid->tile_height};
}

/* The cells that lie wholly inside. */
static Rect whole_cells(Rect pixels)
{
    const int top = (pixels.y + 1) / 2;
    return (Rect){pixels.x, top, pixels.width, (pixels.y + pixels.height) / 2 - top};
}

typedef struct {
    unsigned number;
    bool home;
    bool lit;
} Tile;

static Ink tile_paper(const Tile *tile)
{
    if (tile->lit)
        return INK_HINT;
    return tile->home ? INK_TILE_HOME : INK_TILE;
}

/* Returns the paper that the tile's text lies on. */
static Ink draw_face(Canvas *canvas, Rect pixels, const Tile *tile)
{
    const Rect cells = whole_cells(pixels);
    if (look_has_colour(&canvas->look)) {
        canvas_pixels(canvas, pixels, tile_paper(tile));
        return tile_paper(tile);
    }
    const bool boxed = cells.height >= 3;
    const Ink paper = tile->lit && !boxed ? INK_HINT : INK_PAGE;
    canvas_fill(canvas, cells, ' ', on_paper(plain(INK_TEXT), paper));
    if (boxed)
        canvas_box(canvas, cells, tile->lit, tile->lit ? bold(INK_TEXT) : plain(INK_TEXT));
    return paper;
}

/* In the blank, beside the tile that it invites. */
static void draw_arrow(Canvas *canvas, Rect slot, Direction direction)
{
    const Rect cells = whole_cells(slot);
    if (!big_arrow_draw(canvas, slot, direction, INK_WARNING))
        canvas_put(canvas, cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2,
                   glyph_arrow(direction), bold(INK_WARNING));
}

static void draw_tile(Canvas *canvas, Rect pixels, const Tile *tile, int digits)
{
    const bool coloured = look_has_colour(&canvas->look);
    const Ink paper = draw_face(canvas, pixels, tile);
    const Ink ink = tile->lit ? INK_HINT_TEXT : INK_TILE_TEXT;
    const Style marks = on_paper(plain(tile->lit ? INK_HINT_TEXT : INK_TILE_MARK), paper);
    const Rect cells = whole_cells(pixels);
    const Rect inside = coloured ? pixels : rect_inset(pixels, 1, 1);
    const int width = tile->number > 9 ? 2 : 1;
    /* Beside the figures stands the plain number, which a screen reader or a copy can find. */
    if (big_digits_draw(canvas, inside, tile->number, digits, coloured ? ink : INK_TEXT))
        canvas_printf(canvas, cells.x + (cells.width >= 12 || !coloured), cells.y, marks, "%u",
                      tile->number);
    else
        canvas_printf(canvas, cells.x + (cells.width - width + (digits > 1)) / 2,
                      cells.y + (cells.height - 1) / 2, on_paper(bold(ink), paper), "%u",
                      tile->number);
    if (tile->home && cells.height >= 3)
        canvas_put(canvas, cells.x + cells.width - 1 - (cells.width >= 12 || !coloured),
                   cells.y + cells.height - 1, GLYPH_TICK, marks);
}

static Tile describe_tile(const BoardView *view, int cell)
{
    return (Tile){
        .number = view->position->cells[cell],
        .home = view->goal && view->position->cells[cell] == view->goal->cells[cell],
        .lit = cell == view->selected || (view->hint && view->hint->from == cell),
    };
}

static void draw(Canvas *canvas, Rect area, const BoardView *view)
{
    const Rules *rules = view->rules;
    const Grid grid = make_grid(rules, &canvas->look, area);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const int home_row = cell / rules->width;
        const Rect slot = tile_pixels(&grid, cell % rules->width, home_row);
        canvas_mark(canvas, (Rect){slot.x, slot.y / 2, slot.width, (slot.height + 1) / 2}, HIT_CELL,
                    cell);
        if (view->position->cells[cell] == EMPTY) {
            if (cell == view->selected)
                canvas_box(canvas, whole_cells(slot), true, bold(INK_WARNING));
            if (view->hint && !view->before)
                draw_arrow(canvas, slot, move_direction(rules, *view->hint));
            continue;
        }
        double column;
        double row;
        board_locate(view, cell, &column, &row);
        const Tile tile = describe_tile(view, cell);
        draw_tile(canvas, tile_pixels(&grid, column, row), &tile, rules->cell_count > 10 ? 2 : 1);
    }
}

static ShortText move_label(const Rules *rules, const Position *before, Move move)
{
    ShortText label = {{0}};
    const int length = snprintf(label.text, sizeof label.text, "%d", before->cells[move.from]);
    utf8_encode(glyph_arrow(move_direction(rules, move)), label.text + length);
    return label;
}

static ShortText move_phrase(const Rules *rules, const Position *before, Move move)
{
    ShortText phrase;
    snprintf(phrase.text, sizeof phrase.text, "Slide %d %s", before->cells[move.from],
             direction_name(move_direction(rules, move)));
    return phrase;
}

const BoardDrawing SLIDING_DRAWING = {
    .fit = fit,
    .draw = draw,
    .move_label = move_label,
    .move_phrase = move_phrase,
    .rules_text = "Slide tiles into the blank until the board matches the goal. A click on a tile "
                  "in line with the blank slides it and those between.",
};
