/* Solitaire's frontiers as a heat map: how many of each side's positions have a piece on each
 * square. Where both are present they share a square, forward taking the left. */
#include "boards/solitaire/ui.h"
#include "draw/glyph.h"
#include "draw/side.h"
#include "draw/view.h"
#include "puzzles/solitaire/solitaire.h"

#include <math.h>

enum { SIDE = SOLITAIRE_SIDE, SQUARES = SIDE * SIDE, LABEL_COLUMNS = 2 };

typedef struct {
    uint32_t pieces[SIDE_COUNT][SQUARES]; /* by a key's bit: column * 8 + row */
    uint32_t most[SIDE_COUNT];
} Heat;

static Heat count_pieces(const Trace *trace, const Moment *moment)
{
    Heat heat = {.most = {1, 1}};
    for (uint32_t node = (uint32_t)moment->first_node; node < moment->end_node; node++)
        if (node_is_frontier(&trace->nodes[node], moment->step))
            for (KeyWord rest = *trace_key(trace, node); rest; rest &= rest - 1)
                heat.pieces[trace->nodes[node].side][lowest_bit(rest)]++;
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        for (size_t square = 0; square < SQUARES; square++)
            heat.most[side] =
                (uint32_t)max_int((int)heat.most[side], (int)heat.pieces[side][square]);
    return heat;
}

static void add_square(Scene *scene, Rect square, const Puzzle *puzzle, const Heat *heat,
                       int column, int row)
{
    double amounts[SIDE_COUNT];
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        amounts[side] = (double)heat->pieces[side][column * SIDE + row] / heat->most[side];
    const double both = amounts[FORWARD] + amounts[BACKWARD];
    Rect rest = square;
    const Rect left =
        rect_take_left(&rest, both > 0 ? (int)lround(square.width * amounts[FORWARD] / both) : 0);
    const int middle = square.y + (square.height - 1) / 2;
    /* The square root keeps a frontier's thin edge visible beside its dense middle. */
    scene_fill(scene, SHAPE_SHADE, left, plain(INK_FORWARD), sqrt(amounts[FORWARD]));
    scene_fill(scene, SHAPE_SHADE, rest, plain(INK_BACKWARD), sqrt(amounts[BACKWARD]));
    if (both <= 0)
        scene_glyph(scene, square.x + (square.width - 1) / 2, middle, plain(INK_MUTED), GLYPH_DOT);
    const bool start = puzzle->start.cells[row * SIDE + column] != EMPTY;
    const bool goal = puzzle->goal.cells[row * SIDE + column] != EMPTY;
    const int centre = square.x + square.width / 2;
    if (start)
        scene_glyph(scene, centre - 1, middle, on_paper(bold(INK_TILE_TEXT), INK_FORWARD), 'S');
    /* On a slide a marker is wider than its cell. */
    if (goal)
        scene_glyph(scene, centre + (start && square.width > 2), middle,
                    on_paper(bold(INK_TILE_TEXT), INK_BACKWARD), 'G');
}

/* Blocks in a square of one row run into each other, so a projector gets a digit for each side, on
 * a chequered board. */
static void add_digits(Scene *scene, Rect square, const Puzzle *puzzle, const Heat *heat,
                       int column, int row)
{
    const Ink paper = (column + row) % 2 ? INK_DARK_SQUARE : INK_LIGHT_SQUARE;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        const uint64_t pieces = heat->pieces[side][column * SIDE + row];
        const uint32_t digit = (uint32_t)((9 * pieces + heat->most[side] - 1) / heat->most[side]);
        const Position *end = side == FORWARD ? &puzzle->start : &puzzle->goal;
        const bool is_marked = end->cells[row * SIDE + column] != EMPTY;
        const Style style = on_paper(bold(side_ink(side)), paper);
        scene_glyph(scene, square.x + 1 + (int)side, square.y, style, digit ? '0' + digit : ' ');
        scene_glyph(scene, square.x + 3 * (int)side, square.y,
                    is_marked ? on_paper(bold(INK_TILE_TEXT), side_ink(side)) : style,
                    is_marked ? (uint32_t) "SG"[side] : ' ');
    }
}

static void add_legend(Scene *scene, Rect row, bool in_digits)
{
    enum { SAMPLE_WIDTH = 2, SAMPLES_WIDTH = 25 };
    const char *more = draws_solid(&scene->look) ? "Larger" : "Denser";
    if (in_digits)
        more = "1 to 9";
    const char *meaning = ": more of that frontier has a piece there.";
    if (SAMPLES_WIDTH + text_width(more) + text_width(meaning) > row.width)
        meaning = ": more pieces there.";
    int x = rect_centred(row, SAMPLES_WIDTH + text_width(more) + text_width(meaning), 1).x;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        scene_fill(scene, SHAPE_SHADE, (Rect){x, row.y, SAMPLE_WIDTH, 1}, plain(side_ink(side)),
                   0.75);
        x = scene_text(scene, x + SAMPLE_WIDTH + 1, row.y, plain(INK_MUTED), "%s",
                       side_title(side)) +
            2;
    }
    scene_text(scene, x, row.y, plain(INK_MUTED), "%s%s", more, meaning);
}

static void build(Scene *scene, Rect area, const SearchView *view)
{
    const int across = (area.width - LABEL_COLUMNS) / SIDE;
    const int height = max_int(1, min_int((area.height - 1) / SIDE, across / 2));
    const int width = 2 * clamp_int(height + 1, 1, across / 2);
    const bool has_legend = area.height > SIDE * height + 1 && area.width >= 54;
    const bool in_digits = draws_solid(&scene->look) && height == 1 && width == 4;
    if (has_legend)
        add_legend(scene, rect_take_bottom(&area, 1), in_digits);
    const Rect board =
        rect_centred(area, LABEL_COLUMNS + SIDE * width, min_int(1 + SIDE * height, area.height));
    const int top = board.y + board.height - SIDE * height;
    const Heat heat = count_pieces(view->trace, view->moment);
    for (int line = 0; line < SIDE; line++) {
        if (top > board.y)
            scene_glyph(scene, board.x + LABEL_COLUMNS + line * width + (width - 1) / 2, board.y,
                        plain(INK_MUTED), (uint32_t)('a' + line));
        scene_glyph(scene, board.x, top + line * height + (height - 1) / 2, plain(INK_MUTED),
                    (uint32_t)('1' + line));
        for (int column = 0; column < SIDE; column++)
            (in_digits ? add_digits : add_square)(scene,
                                                  (Rect){board.x + LABEL_COLUMNS + column * width,
                                                         top + line * height, width, height},
                                                  &view->trace->puzzle, &heat, column, line);
    }
}

static const ViewType HEAT_VIEW = {
    .name = "heat",
    .about =
        "Each square shows how many of the frontier's positions have a piece on it. Where the "
        "two clouds overlap they share the square, Forward at the left. S and G mark the start "
        "and the goal.",
    .build = build,
    .only_for = "Solitaire",
    .summary_from_height = ROOM_FOR_VIEW_AND_SUMMARY,
    .between_panels = true,
};

const PuzzleViews SOLITAIRE_VIEWS = {.views = {&HEAT_VIEW}};
