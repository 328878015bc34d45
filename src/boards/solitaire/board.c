/* The Solitaire board: squares, the goal's marks, and round pieces made of quarter cells. */
#include "draw/board.h"
#include "draw/big_digits.h"
#include "draw/glyph.h"
#include "puzzles/solitaire/solitaire.h"

#include <math.h>
#include <stdio.h>

enum { SIDE = SOLITAIRE_SIDE, LABEL_COLUMNS = 2, ROWS_FOR_FIGURES = 5 };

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

static Rect fit(const Rules *rules, const Look *look, Rect area)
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
    board_locate(view, cell, &column, &row);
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

static void draw(Canvas *canvas, Rect area, const BoardView *view)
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
    /* A piece on its way passes over those at rest. */
    for (int moving = 0; moving <= 1; moving++)
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            if (view->position->cells[cell] != EMPTY &&
                moving ==
                    (view->before && view->before->cells[cell] != view->position->cells[cell]))
                draw_piece(canvas, &grid, view, cell);
}

static ShortText move_label(const Rules *rules, const Position *before, Move move)
{
    (void)before;
    return move_text(rules, move);
}

static ShortText move_phrase(const Rules *rules, const Position *before, Move move)
{
    (void)before;
    const int jumped = solitaire_jumped_cell(move);
    const ShortText from = solitaire_square_name(move.from);
    const ShortText to = solitaire_square_name(move.to);
    ShortText phrase;
    if (jumped >= 0)
        snprintf(phrase.text, sizeof phrase.text, "Jump %.2s over %.2s to %.2s", from.text,
                 solitaire_square_name(jumped).text, to.text);
    else
        snprintf(phrase.text, sizeof phrase.text, "Step %.2s %s to %.2s", from.text,
                 direction_name(move_direction(rules, move)), to.text);
    return phrase;
}

const BoardDrawing SOLITAIRE_DRAWING = {
    .fit = fit,
    .draw = draw,
    .move_label = move_label,
    .move_phrase = move_phrase,
    .rules_text =
        "Bring the four pieces to the marked squares, in any order. A piece steps to a free "
        "square, or jumps over one piece. Click a piece and then a target, or drag it.",
};
