/* Draws a sliding board: full size, as a thumbnail and as SVG. The full-size board is laid out in
 * pixels, a column wide and half a row high, so that tiles are square and move smoothly. */
#include "boards/sliding/ui.h"
#include "draw/big_digits.h"
#include "draw/glyph.h"
#include "draw/panel.h"

#include <math.h>
#include <stdio.h>

/* Below this pitch a tile has no room for pixel figures, and must hold a whole row of text. */
enum { FIGURES_PITCH = 8, WIDE_GAP_PITCH = 24 };
enum { BADGE_WIDTH = 10, BADGE_HEIGHT = 4, THUMBNAIL_TILE_ROWS = 4 };

typedef struct {
    Rect bounds; /* in cells */
    int pitch_x, pitch_y;
    int tile_width, tile_height;
} Grid;

static Grid make_grid(const Rules *rules, const Look *look, Rect area)
{
    const bool half_rows = look->unicode && look_has_colour(look);
    const int narrowest = sliding_digits(rules) + 1;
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

Rect sliding_board_fit(const Rules *rules, const Look *look, Rect area)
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

/* In the blank, pointing the way that the hint's tile goes. */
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

void sliding_board_draw(Canvas *canvas, Rect area, const BoardView *view)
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
        grid_locate(view, cell, &column, &row);
        const Tile tile = describe_tile(view, cell);
        draw_tile(canvas, tile_pixels(&grid, column, row), &tile, sliding_digits(rules));
    }
}

/* Inside the blank, against the tile that would come in. */
static Rect beside_tile(Rect blank, Direction direction, int width)
{
    Rect badge = rect_centred(blank, width, 1);
    if (direction == LEFT || direction == RIGHT)
        badge.x = direction == RIGHT ? blank.x : blank.x + blank.width - width;
    else
        badge.y = direction == DOWN ? blank.y : blank.y + blank.height - 1;
    return badge;
}

void sliding_mark_move(Canvas *canvas, Rect area, const BoardView *view, RatedMove rated)
{
    const Rect blank = board_find_cell(canvas, area, rated.move.to);
    if (blank.width < BADGE_WIDTH || blank.height < BADGE_HEIGHT) {
        board_put_sign(canvas, board_find_cell(canvas, area, rated.move.from), rated.rating);
        return;
    }
    char text[16];
    snprintf(text, sizeof text, " %2s ", rating_text(rated.rating));
    const Rect badge =
        beside_tile(blank, move_direction(view->rules, rated.move), text_width(text));
    canvas_text(canvas, badge.x, badge.y, rating_badge_style(&canvas->look, rated.rating), text);
}

Rect sliding_thumbnail_size(const Rules *rules, const Look *look, int width, int height)
{
    const int digits = sliding_digits(rules);
    const Rect sizes[] = {
        {0, 0, rules->width * 2 * THUMBNAIL_TILE_ROWS, rules->height * THUMBNAIL_TILE_ROWS},
        {0, 0, rules->width * 3 + digits - 1, rules->height},
        {0, 0, rules->width * (digits + 1) + 1, rules->height},
        {0, 0, rules->width * (digits + 1) - 1, rules->height},
    };
    /* Only pixel figures gain from large tiles, and two need more room than a thumbnail has. */
    size_t choice = digits > 1 || !look->unicode || !look_has_colour(look);
    while (choice + 1 < COUNT_OF(sizes) &&
           (sizes[choice].width > width || sizes[choice].height > height))
        choice++;
    return sizes[choice];
}

/* Tiles can have any number of rows. They need colour, for the background that sets one board off
 * from the next. */
Rect sliding_large_thumbnail_size(const Rules *rules, const Look *look, int width, int height)
{
    const int tile_rows = min_int(width / (2 * rules->width), height / rules->height);
    if (!look_has_colour(look) || tile_rows < (look->unicode ? 2 : 3))
        return (Rect){0};
    return (Rect){0, 0, 2 * tile_rows * rules->width, tile_rows * rules->height};
}

static void draw_numbers(Canvas *canvas, Rect area, const Rules *rules, const Position *position,
                         Ink accent)
{
    const int digits = sliding_digits(rules);
    const int pitch = (area.width + 1) / rules->width;
    const int margin = (area.width - (rules->width - 1) * pitch - digits) / 2;
    const Style style = on_paper(plain(INK_SMALL_BOARD_TEXT), INK_SMALL_BOARD);
    canvas_fill(canvas, area, ' ', style);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const int x = area.x + margin + cell % rules->width * pitch;
        const int y = area.y + cell / rules->width;
        if (position->cells[cell] != EMPTY) {
            canvas_printf(canvas, x, y, style, "%*d", digits, position->cells[cell]);
            continue;
        }
        const int padding = digits == 1 && pitch > 2;
        canvas_fill(canvas, (Rect){x - padding, y, digits + 2 * padding, 1}, ' ', plain(accent));
        canvas_put(canvas, x + digits - 1, y, GLYPH_DOT, bold(accent));
    }
}

void sliding_thumbnail_draw(Canvas *canvas, Rect area, const Rules *rules, const Position *position,
                            Ink accent)
{
    if (area.height == rules->height) {
        draw_numbers(canvas, area, rules, position, accent);
        return;
    }
    /* Without a background under each, boards in a row would run together. */
    canvas_fill(canvas, area, ' ', on_paper(plain(INK_TEXT), INK_SMALL_BOARD));
    board_draw(canvas, area, &(BoardView){rules, position, .selected = NO_CELL});
    canvas_mark(canvas, area, HIT_NOTHING, 0);
}

void sliding_svg_draw(const VectorPainter *painter, Box box, const Rules *rules,
                      const Position *position, Ink accent)
{
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const Box slot = grid_svg_cell(box, rules, cell);
        const double x = slot.x + slot.width / 2;
        const double y = slot.y + slot.height / 2;
        if (position->cells[cell] == EMPTY) {
            painter->disc(painter, x, y, 2.5, accent);
            continue;
        }
        const Box tile = {slot.x + 0.75, slot.y + 0.75, slot.width - 1.5, slot.height - 1.5};
        const double size =
            fmin(0.7 * slot.height, (sliding_digits(rules) > 1 ? 0.65 : 0.9) * slot.width);
        painter->rect(painter, tile, 3, INK_SMALL_BOARD, 1);
        painter->label(painter, x, y, size, INK_SMALL_BOARD_TEXT,
                       text_grouped(position->cells[cell]).text);
    }
}
