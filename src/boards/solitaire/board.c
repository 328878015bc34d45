/* Draws the Solitaire board: full size, as a thumbnail and as SVG. The goal is marked on its
 * squares, and the round pieces are made of quarter-cell block characters. */
#include "boards/solitaire/ui.h"
#include "draw/big_digits.h"
#include "draw/glyph.h"
#include "draw/panel.h"
#include "puzzles/solitaire/solitaire.h"

#include <math.h>
#include <stdio.h>

enum { SIDE = SOLITAIRE_SIDE, LABEL_COLUMNS = 2, ROWS_FOR_FIGURES = 5, ROWS_FOR_ARROW = 4 };
enum { NAMES_WIDTH = 5, NAMES_HEIGHT = 2 };

typedef struct {
    Rect bounds; /* with the labels */
    int square_width, square_height;
} Grid;

static Grid make_grid(Rect area)
{
    const int across = (area.width - LABEL_COLUMNS) / SIDE;
    const int height = max_int(1, min_int((area.height - 1) / SIDE, across / 2));
    const int width = clamp_int(2 * height + 1, 2, across);
    return (Grid){rect_centred(area, LABEL_COLUMNS + SIDE * width, 1 + SIDE * height), width,
                  height};
}

Rect solitaire_board_fit(const Rules *rules, const Look *look, Rect area)
{
    (void)rules;
    (void)look;
    return make_grid(area).bounds;
}

static Rect square_at(const Grid *grid, double column, double row)
{
    return (Rect){grid->bounds.x + LABEL_COLUMNS + (int)lround(column * grid->square_width),
                  grid->bounds.y + 1 + (int)lround(row * grid->square_height), grid->square_width,
                  grid->square_height};
}

static Rect square_of(const Grid *grid, int cell)
{
    const int row = cell / SIDE;
    return square_at(grid, cell % SIDE, row);
}

static Rect pixels_of(Rect square)
{
    return (Rect){square.x, 2 * square.y, square.width, 2 * square.height};
}

static int middle_x(Rect square)
{
    return square.x + (square.width - 1) / 2;
}

static int middle_y(Rect square)
{
    return square.y + (square.height - 1) / 2;
}

static Ink paper_at(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    return cell ? (Ink)cell->style.paper : INK_PAGE;
}

static void put_on_top(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    canvas_put(canvas, x, y, glyph, on_paper(style, paper_at(canvas, x, y)));
}

static void draw_goal_marks(Canvas *canvas, Rect square, bool taken)
{
    const Style style = bold(INK_GOAL_MARK);
    const int right = square.x + square.width - 1;
    const int bottom = square.y + square.height - 1;
    const bool corners = square.height > 1 && canvas->look.unicode;
    if (taken && !corners) /* the piece has brackets of its own */
        return;
    put_on_top(canvas, square.x, bottom, corners ? u'└' : '[', style);
    put_on_top(canvas, right, bottom, corners ? u'┘' : ']', style);
    put_on_top(canvas, square.x, square.y, corners ? u'┌' : '[', style);
    put_on_top(canvas, right, square.y, corners ? u'┐' : ']', style);
}

static Ink square_paper(const BoardView *view, int cell)
{
    if (view->hint && view->hint->to == cell)
        return INK_HINT;
    if (view->goal && view->goal->cells[cell] != EMPTY)
        return INK_GOAL_SQUARE;
    return (cell / SIDE + cell) % 2 ? INK_DARK_SQUARE : INK_LIGHT_SQUARE;
}

static void draw_square(Canvas *canvas, Rect square, const BoardView *view, int cell)
{
    const Ink paper = square_paper(view, cell);
    canvas_fill(canvas, square, ' ', on_paper(plain(INK_TEXT), paper));
    canvas_mark(canvas, square, HIT_CELL, cell);
    if (!look_has_colour(&canvas->look))
        put_on_top(canvas, middle_x(square), middle_y(square), GLYPH_DOT, plain(INK_TEXT));
    if (view->goal && view->goal->cells[cell] != EMPTY)
        draw_goal_marks(canvas, square, view->position->cells[cell] != EMPTY);
}

static void draw_labels(Canvas *canvas, const Grid *grid, int selected)
{
    for (int line = 0; line < SIDE; line++) {
        const Rect square = square_at(grid, line, line);
        const bool column_lit = selected != NO_CELL && selected % SIDE == line;
        const bool row_lit = selected != NO_CELL && selected / SIDE == line;
        canvas_put(canvas, middle_x(square), grid->bounds.y, (uint32_t)('a' + line),
                   column_lit ? bold(INK_TEXT) : plain(INK_MUTED));
        canvas_put(canvas, grid->bounds.x, middle_y(square), (uint32_t)('1' + line),
                   row_lit ? bold(INK_TEXT) : plain(INK_MUTED));
    }
}

/* A bit for each quarter of the cell that the disc covers: left and right, upper and then lower. */
static unsigned covered_quarters(Rect square, int x, int y)
{
    const double radius_x = square.width - (square.height > 2 ? 1.5 : 0.8);
    const double radius_y = square.height - (square.height > 2 ? 0.6 : -0.1);
    unsigned quarters = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        const int lower = quarter / 2;
        const double across = (2 * x + quarter % 2 + 0.5 - square.width) / radius_x;
        const double down = (2 * y + lower + 0.5 - square.height) / radius_y;
        quarters |= (unsigned)(across * across + down * down <= 1) << quarter;
    }
    return quarters;
}

static void draw_disc(Canvas *canvas, Rect square, Ink ink)
{
    static const uint16_t QUARTERS[] = u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    if (!canvas->look.unicode || square.height == 1) {
        Rect block = rect_inset(square, square.width > 4, 0);
        block.width -= square.width == 4; /* as wide as a number in brackets */
        canvas_fill(canvas, block, ' ', on_paper(plain(INK_TEXT), ink));
        return;
    }
    for (int y = 0; y < square.height; y++) {
        for (int x = 0; x < square.width; x++) {
            const unsigned quarters = covered_quarters(square, x, y);
            const Ink behind = look_has_colour(&canvas->look)
                                   ? paper_at(canvas, square.x + x, square.y + y)
                                   : INK_PAGE;
            /* A small piece fills its rows, so its foot is trimmed to part it from the one below.
             */
            if (quarters == 15 && square.height == 2 && y == 1)
                canvas_put(canvas, square.x + x, square.y + y, u'▂', on_paper(plain(behind), ink));
            /* As with half blocks, whatever fills the top of the cell is its paper. */
            else if ((quarters & 3) == 3)
                canvas_put(canvas, square.x + x, square.y + y, QUARTERS[~quarters & 15],
                           on_paper(plain(behind), ink));
            else if (quarters)
                canvas_put(canvas, square.x + x, square.y + y, QUARTERS[quarters],
                           on_paper(plain(ink), behind));
        }
    }
}

static void draw_piece(Canvas *canvas, const Grid *grid, const BoardView *view, int cell)
{
    double column;
    double row;
    grid_locate(view, cell, &column, &row);
    const Rect square = square_at(grid, column, row);
    const bool home = view->goal && view->goal->cells[cell] != EMPTY;
    const bool hinted = view->hint && view->hint->from == cell;
    Ink ink = home ? INK_PIECE_HOME : INK_PIECE;
    if (hinted || cell == view->selected)
        ink = hinted ? INK_HINT : INK_PIECE_SELECTED;
    draw_disc(canvas, square, ink);

    const Style style = on_paper(bold(hinted ? INK_HINT_TEXT : INK_PIECE_TEXT), ink);
    const int x = middle_x(square);
    const int y = middle_y(square);
    const unsigned label = view->position->cells[cell];
    const bool large = square.height >= ROWS_FOR_FIGURES &&
                       big_digits_draw(canvas, rect_centred(pixels_of(square), 5, 8), label, 1,
                                       look_has_colour(&canvas->look) ? style.ink : INK_PAGE);
    if (!large)
        canvas_put(canvas, x, y, '0' + label, style);
    /* Brackets say without colour that it is selected, on a goal square, or both. */
    const int brackets = (cell == view->selected) + 2 * home;
    const int reach = large ? 3 : 1;
    if (brackets && square.width > 2) {
        canvas_put(canvas, x - reach, y, (canvas->look.unicode ? u" ‹[«" : u" ([{")[brackets],
                   style);
        canvas_put(canvas, x + reach, y, (canvas->look.unicode ? u" ›]»" : u" )]}")[brackets],
                   style);
    }
}

static void draw_target(Canvas *canvas, const Grid *grid, const BoardView *view, Move move, Ink ink)
{
    const Rect square = square_of(grid, move.to);
    const Direction direction = move_direction(view->rules, move);
    if (!look_has_colour(&canvas->look) ||
        !big_arrow_draw(canvas, pixels_of(square), direction, ink))
        put_on_top(canvas, middle_x(square), middle_y(square), glyph_arrow(direction), bold(ink));
}

void solitaire_board_draw(Canvas *canvas, Rect area, const BoardView *view)
{
    const Grid grid = make_grid(area);
    draw_labels(canvas, &grid, view->selected);
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        draw_square(canvas, square_of(&grid, cell), view, cell);
    for (Direction direction = DOWN; view->shows_targets && direction < DIRECTION_COUNT;
         direction++) {
        Move move;
        if (view->selected != NO_CELL &&
            solitaire_piece_move(view->position, (uint8_t)view->selected, direction, &move))
            draw_target(canvas, &grid, view, move, INK_SQUARE_MARK);
    }
    if (view->hint)
        draw_target(canvas, &grid, view, *view->hint, INK_HINT_TEXT);
    /* A moving piece is drawn last, over the others. */
    for (int moving = 0; moving <= 1; moving++)
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            if (view->position->cells[cell] != EMPTY &&
                moving ==
                    (view->before && view->before->cells[cell] != view->position->cells[cell]))
                draw_piece(canvas, &grid, view, cell);
}

void solitaire_mark_move(Canvas *canvas, Rect area, const BoardView *view, RatedMove rated)
{
    const Rect target = board_find_cell(canvas, area, rated.move.to);
    char arrow[UTF8_MAX_BYTES + 1] = "";
    char text[16];
    utf8_encode(glyph_arrow(move_direction(view->rules, rated.move)), arrow);
    snprintf(text, sizeof text, "%s %-2s", arrow, rating_text(rated.rating));
    if (target.width < text_width(text)) {
        board_put_sign(canvas, target, rated.rating);
        return;
    }
    /* A large square has an arrow of its own in the middle. */
    const Rect middle = rect_centred(target, text_width(text), 1);
    canvas_text(canvas, middle.x,
                target.height >= ROWS_FOR_ARROW ? target.y + target.height - 1 : middle.y,
                rating_badge_style(&canvas->look, rated.rating), text);
}

/* Eight colours are too few to tell two squares and two sides' pieces apart by colour alone. */
static bool has_shades(const Look *look)
{
    return look->colours >= 256;
}

Rect solitaire_thumbnail_size(const Rules *rules, const Look *look, int width, int height)
{
    (void)rules;
    if (width >= 2 * SIDE && height >= SIDE)
        return (Rect){0, 0, 2 * SIDE, SIDE};
    if (look->unicode && has_shades(look))
        return (Rect){0, 0, SIDE, SIDE / 2};
    return width >= SIDE && height >= SIDE ? (Rect){0, 0, SIDE, SIDE}
                                           : (Rect){0, 0, NAMES_WIDTH, NAMES_HEIGHT};
}

static void draw_square_names(Canvas *canvas, Rect area, const Rules *rules,
                              const Position *position, Ink accent)
{
    const PositionText names = position_text(rules, position);
    for (size_t piece = 0; piece < SOLITAIRE_PIECES; piece++)
        canvas_span(canvas, area.x + (int)(piece % 2 * 3), area.y + (int)(piece / 2), plain(accent),
                    (Span){names.text + 3 * piece, 2});
}

static void draw_squares(Canvas *canvas, Rect area, const Position *position, Ink accent)
{
    const int size = area.width / SIDE;
    const bool pixels = has_shades(&canvas->look) && size * SIDE == 2 * area.height;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const int row = cell / SIDE;
        const int x = area.x + cell % SIDE * size;
        const bool piece = position->cells[cell] != EMPTY;
        const Ink square = (row + cell) % 2 ? INK_DARK_SQUARE : INK_LIGHT_SQUARE;
        if (pixels)
            canvas_pixels(canvas, (Rect){x, 2 * area.y + row * size, size, size},
                          piece ? accent : square);
        else
            canvas_put(canvas, x, area.y + row, piece ? GLYPH_DISC : GLYPH_DOT,
                       piece ? bold(accent) : plain(INK_MUTED));
    }
}

void solitaire_thumbnail_draw(Canvas *canvas, Rect area, const Rules *rules,
                              const Position *position, Ink accent)
{
    if (area.height == NAMES_HEIGHT)
        draw_square_names(canvas, area, rules, position, accent);
    else
        draw_squares(canvas, area, position, accent);
}

void solitaire_svg_draw(const VectorPainter *painter, Box box, const Rules *rules,
                        const Position *position, Ink accent)
{
    painter->rect(painter, grid_svg_bounds(box, rules), 0, INK_LIGHT_SQUARE, 1);
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const Box square = grid_svg_cell(box, rules, cell);
        if ((cell / SIDE + cell) % 2)
            painter->rect(painter, square, 0, INK_DARK_SQUARE, 1);
        if (position->cells[cell] != EMPTY)
            painter->disc(painter, square.x + square.width / 2, square.y + square.height / 2,
                          0.45 * fmin(square.width, square.height), accent);
    }
}
