#include "draw/small_board.h"

#include "draw/board.h"
#include "draw/glyph.h"
#include "puzzles/solitaire/solitaire.h"

enum { SIDE = SOLITAIRE_SIDE, NAMES_WIDTH = 5, NAMES_HEIGHT = 2, TILE_PITCH_ROWS = 4 };

static Rect sliding_size(const Rules *rules, const Look *look, int width, int height)
{
    const int digits = rules->cell_count > 10 ? 2 : 1;
    const Rect sizes[] = {
        {0, 0, rules->width * 2 * TILE_PITCH_ROWS, rules->height * TILE_PITCH_ROWS},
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

/* Eight colours are too few to tell two squares and two sides' pieces apart by colour alone. */
static bool has_shades(const Look *look)
{
    return look->colours >= 256;
}

Rect small_board_size(const Rules *rules, const Look *look, int width, int height)
{
    if (rules->type->kind == KIND_SLIDING)
        return sliding_size(rules, look, width, height);
    if (width >= 2 * SIDE && height >= SIDE)
        return (Rect){0, 0, 2 * SIDE, SIDE};
    if (look->unicode && has_shades(look))
        return (Rect){0, 0, SIDE, SIDE / 2};
    return width >= SIDE && height >= SIDE ? (Rect){0, 0, SIDE, SIDE}
                                           : (Rect){0, 0, NAMES_WIDTH, NAMES_HEIGHT};
}

static void draw_numbers(Canvas *canvas, Rect area, const Rules *rules, const Position *position,
                         Ink accent)
{
    const int digits = rules->cell_count > 10 ? 2 : 1;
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

void small_board_draw(Canvas *canvas, Rect area, const Rules *rules, const Position *position,
                      Ink accent)
{
    if (rules->type->kind == KIND_SOLITAIRE) {
        if (area.height == NAMES_HEIGHT)
            draw_square_names(canvas, area, rules, position, accent);
        else
            draw_squares(canvas, area, position, accent);
    } else if (area.height == rules->height) {
        draw_numbers(canvas, area, rules, position, accent);
    } else {
        /* Without a plate under each, boards in a row would read as one wall of tiles. */
        canvas_fill(canvas, area, ' ', on_paper(plain(INK_TEXT), INK_SMALL_BOARD));
        board_draw(canvas, area,
                   &(BoardView){.rules = rules, .position = position, .selected = NO_CELL});
        canvas_mark(canvas, area, HIT_NOTHING, 0);
    }
}
