/* A board to play on, with its inversions counted as the tiles move. */
#include "puzzles/sliding/sliding.h"
#include "screens/lesson/exhibit.h"

enum { PANEL_WIDTH = 42, LABEL_WIDTH = 14, PITCH = 3 };

static void draw_tiles(Canvas *canvas, Rect *panel, const Rules *rules, const Position *position,
                       int moved)
{
    const int across = (panel->width - LABEL_WIDTH) / PITCH;
    if (rules->cell_count - 1 > across)
        return;
    const Rect rows = rect_take_top(panel, 3);
    canvas_text(canvas, rows.x, rows.y, plain(INK_MUTED), "tiles in a row");
    canvas_text(canvas, rows.x, rows.y + 1, plain(INK_MUTED), "smaller after");
    int x = rows.x + LABEL_WIDTH;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        if (position->cells[cell] == EMPTY)
            continue;
        int smaller = 0;
        for (int later = cell + 1; later < rules->cell_count; later++)
            smaller +=
                position->cells[later] != EMPTY && position->cells[later] < position->cells[cell];
        canvas_printf(canvas, x, rows.y,
                      cell == moved ? on_paper(bold(INK_HINT_TEXT), INK_HINT) : bold(INK_TEXT),
                      "%2d ", position->cells[cell]);
        x = canvas_printf(canvas, x, rows.y + 1, plain(INK_FORWARD), "%2d ", smaller);
    }
}

static void draw_total(Canvas *canvas, Rect row, const char *label, unsigned inversions, Ink ink)
{
    canvas_text(canvas, row.x, row.y, plain(INK_MUTED), label);
    canvas_printf(canvas, row.x + LABEL_WIDTH + 1, row.y, bold(ink), "%u inversion%s: %s",
                  inversions, plural(inversions), inversions % 2 ? "odd" : "even");
}

void inversions_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const BoardView *board = &exhibit->board;
    const Rules *rules = board->rules;
    const unsigned inversions = sliding_inversions(rules, board->position);
    area = rect_centred(area, min_int(area.width, PANEL_WIDTH + 2 * area.height + 6), area.height);
    Rect panel = area.width >= PANEL_WIDTH + 20
                     ? rect_centred(rect_take_right(&area, PANEL_WIDTH), PANEL_WIDTH - 2,
                                    min_int(6, area.height))
                     : rect_take_bottom(&area, 2);
    board_draw(canvas, area, board);
    if (panel.height >= 5)
        draw_tiles(canvas, &panel, rules, board->position, board->selected);
    draw_total(canvas, rect_take_top(&panel, 1), "this board", inversions, INK_FORWARD);
    draw_total(canvas, rect_take_top(&panel, 1), "the goal",
               sliding_inversions(rules, &exhibit->sheet->facts.puzzle.goal), INK_BACKWARD);
    if (board->selected == NO_CELL) {
        buffer_put(sentence, "Slide tiles with the arrows or the mouse, and watch the count.");
        return;
    }
    Position before = *board->position;
    const Move back = {(uint8_t)board->selected, sliding_blank(rules, &before)};
    position_move_piece(&before, back);
    const int change = (int)inversions - (int)sliding_inversions(rules, &before);
    const Direction direction = move_direction(rules, move_reversed(back));
    buffer_printf(sentence, "%d slid %s", board->position->cells[board->selected],
                  direction_name(direction));
    if (direction == LEFT || direction == RIGHT)
        buffer_put(sentence, " and passed no tile in the row, so the count stays.");
    else
        buffer_printf(sentence, " and passed %d tile%s in the row: the count changes by %s%d.",
                      rules->width - 1, plural(rules->width - 1U), change > 0 ? "+" : "", change);
}
