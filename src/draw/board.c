#include "draw/board.h"

static const BoardDrawing *drawing_for(const Rules *rules)
{
    return rules->type->kind == KIND_SOLITAIRE ? &SOLITAIRE_DRAWING : &SLIDING_DRAWING;
}

Rect board_fit(const Rules *rules, const Look *look, Rect area)
{
    return drawing_for(rules)->fit(rules, look, area);
}

void board_draw(Canvas *canvas, Rect area, const BoardView *view)
{
    const Rect before = canvas_clip(canvas, area);
    drawing_for(view->rules)->draw(canvas, area, view);
    canvas->clip = before;
}

ShortText board_move_label(const Rules *rules, const Position *before, Move move)
{
    return drawing_for(rules)->move_label(rules, before, move);
}

ShortText board_move_phrase(const Rules *rules, const Position *before, Move move)
{
    return drawing_for(rules)->move_phrase(rules, before, move);
}

const char *board_rules_text(const Rules *rules)
{
    return drawing_for(rules)->rules_text;
}

void board_locate(const BoardView *view, int cell, double *column, double *row)
{
    int origin = cell;
    for (int other = 0; view->before && other < view->rules->cell_count; other++)
        if (view->before->cells[other] == view->position->cells[cell])
            origin = other;
    /* Quick at first and gentle at the end, so that a key is seen to act at once. */
    const double left = (1 - view->progress) * (1 - view->progress);
    const int width = view->rules->width;
    const int columns_back = origin % width - cell % width;
    const int rows_back = origin / width - cell / width;
    const int home_row = cell / width;
    *column = cell % width + columns_back * left;
    *row = home_row + rows_back * left;
}
