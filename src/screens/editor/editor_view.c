#include "screens/editor/editor_view.h"

#include "draw/board_marks.h"
#include "draw/glyph.h"
#include "draw/panel.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>

enum { GAP = 2, FULL_WIDTH = 70, NARROWEST_TILE = 3 };

static int cell_on(int place, int first_place)
{
    return place >= first_place && place < first_place + MAX_CELLS ? place - first_place : NO_CELL;
}

static int draw_heading(Canvas *canvas, int x, int y, const EditorView *view, int first_place)
{
    const Puzzle *puzzle = view->puzzle;
    const bool active = cell_on(view->cursor, first_place) != NO_CELL;
    Style style = bold(first_place ? INK_BACKWARD : INK_FORWARD);
    style.attributes |= active ? UNDERLINE : 0;
    int end = canvas_text(canvas, x, y, style, first_place ? "Goal" : "Start");
    canvas_mark(canvas, (Rect){x, y, end - x, 1}, HIT_ITEM, first_place);
    if (puzzle->rules.type->kind != KIND_SLIDING || canvas->clip.width < FULL_WIDTH)
        return end;
    const unsigned count =
        sliding_inversions(&puzzle->rules, first_place ? &puzzle->goal : &puzzle->start);
    return canvas_printf(canvas, end + GAP, y, plain(INK_MUTED), "%u inversion%s", count,
                         plural(count));
}

static void draw_board(Canvas *canvas, Rect area, const EditorView *view, int first_place)
{
    const Puzzle *puzzle = view->puzzle;
    const bool shows_goal = first_place == 0 || puzzle->rules.type->kind == KIND_SOLITAIRE;
    board_draw(canvas, area,
               &(BoardView){&puzzle->rules, first_place ? &puzzle->goal : &puzzle->start,
                            shows_goal ? &puzzle->goal : NULL,
                            .selected = cell_on(view->held, first_place)});
    if (cell_on(view->cursor, first_place) != NO_CELL)
        board_mark_cursor(canvas, area, view->cursor - first_place);
    board_renumber(canvas, area, first_place);
}

/* Returns the text's style. */
static Style sum_up(const EditorView *view, bool brief, Buffer *out)
{
    const Puzzle *puzzle = view->puzzle;
    const Advice advice = view->advice;
    if (advice.certainty == ADVICE_UNSOLVABLE) {
        buffer_put(out, "No solution: ");
        if (brief)
            buffer_printf(out, "inversions %u and %u",
                          sliding_inversions(&puzzle->rules, &puzzle->start),
                          sliding_inversions(&puzzle->rules, &puzzle->goal));
        else
            sliding_explain_parity(puzzle, out);
        buffer_put(out, ".");
        return bold(INK_BAD);
    }
    buffer_printf(out, "Distance %s", advice_text(advice).text);
    if (puzzle->rules.type->kind == KIND_SOLITAIRE && advice.certainty == ADVICE_EXACT)
        buffer_printf(out, ", %s the judge's %d",
                      advice.distance <= SOLITAIRE_JUDGE_LIMIT ? "within" : "beyond",
                      SOLITAIRE_JUDGE_LIMIT);
    return bold(INK_GOOD);
}

static void draw_summary(Canvas *canvas, Rect area, const EditorView *view)
{
    Buffer text = {0};
    const Style style = sum_up(view, area.height < 2, &text);
    const int width = min_int(text_width(buffer_text(&text)), area.width);
    canvas_paragraph(canvas, rect_centred(area, width, area.height), style, buffer_text(&text));
    buffer_free(&text);
}

void editor_view_draw(Canvas *canvas, Rect area, const EditorView *view)
{
    const Rules *rules = &view->puzzle->rules;
    area = panel_margins(area);
    draw_summary(canvas, rect_take_bottom(&area, area.width >= FULL_WIDTH ? 2 : 1), view);
    rect_take_bottom(&area, area.height > 24);
    const int y = rect_take_top(&area, 1).y;
    const int half = (area.width - max_int(GAP, (area.width - FULL_WIDTH) / 6)) / 2;
    if (rules->type->kind == KIND_SLIDING && half < NARROWEST_TILE * rules->width) {
        const int x = board_fit(rules, &canvas->look, area).x;
        draw_heading(canvas, draw_heading(canvas, x, y, view, 0) + GAP, y, view, GOAL_PLACES);
        draw_board(canvas, area, view, view->cursor < GOAL_PLACES ? 0 : GOAL_PLACES);
        return;
    }
    const Rect halves[] = {rect_take_left(&area, half), rect_take_right(&area, half)};
    for (int side = 0; side < 2; side++) {
        const Rect board = board_fit(rules, &canvas->look, halves[side]);
        draw_heading(canvas, board.x, max_int(board.y - 1, y), view, side * GOAL_PLACES);
        draw_board(canvas, halves[side], view, side * GOAL_PLACES);
    }
}
