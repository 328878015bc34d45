#include "screens/review/review_view.h"

#include "draw/board_marks.h"
#include "draw/glyph.h"
#include "draw/panel.h"
#include "screens/review/distance_chart.h"

#include <stdio.h>

enum { MISTAKES_WIDTH = 36, ROOM_FOR_CHART = 12 };

static size_t lit_bar(const ReviewView *view)
{
    return view->move < view->review->moves ? view->move + 1 : view->move;
}

static void draw_outcome(Canvas *canvas, Rect *panel, const ReviewView *view)
{
    const int y = rect_take_top(panel, 2).y;
    if (!view->solved) {
        canvas_text(canvas, panel->x, y, on_paper(bold(INK_SMALL_BOARD_TEXT), INK_SMALL_BOARD),
                    " Given up ");
        return;
    }
    const int x = canvas_text(canvas, panel->x, y, on_paper(bold(INK_TILE_TEXT), INK_TILE_HOME),
                              " ✓ Solved ");
    if (view->attempt->origin.kind != ORIGIN_NONE)
        panel_stars(canvas, x + 2, y, view->earned.stars, INK_PAGE);
}

static void draw_record(Canvas *canvas, Rect *panel, const ReviewView *view)
{
    if (view->attempt->origin.kind == ORIGIN_NONE || !view->solved)
        return;
    if (view->record.stars >= STARS_UNAIDED)
        panel_figure(canvas, panel->x, rect_take_top(panel, 1).y, "Record",
                     score_text(view->record).text);
    unsigned bit = 0;
    while (bit < HELP_KINDS && !(view->attempt->help >> bit & 1))
        bit++;
    if (bit < HELP_KINDS)
        canvas_printf(canvas, panel->x, rect_take_top(panel, 1).y, plain(INK_MUTED),
                      "With help (%s): one star.", help_name(bit));
}

static void draw_figures(Canvas *canvas, Rect *panel, const ReviewView *view)
{
    const Attempt *attempt = view->attempt;
    const Advice best = view->review->plies[0].advice;
    int y = rect_take_top(panel, 1).y;
    int x = panel_figure(canvas, panel->x, y, "Moves", text_grouped(attempt->played).text) + 2;
    if (best.certainty == ADVICE_AT_LEAST) {
        x = panel->x;
        y = rect_take_top(panel, 1).y;
    }
    panel_figure(canvas, x, y, "Best possible", advice_text(best).text);
    y = rect_take_top(panel, 1).y;
    x = panel_figure(canvas, panel->x, y, "Time", text_clock(attempt->elapsed).text);
    panel_figure(canvas, x + 2, y, "Hints", text_grouped(attempt->hints).text);
    if (view->solutions.text[0])
        panel_figure(canvas, panel->x, rect_take_top(panel, 1).y, "Shortest solutions",
                     view->solutions.text);
    else if (best.certainty == ADVICE_EXACT && attempt->puzzle.rules.rank_count == 0)
        panel_link(canvas, panel->x, rect_take_top(panel, 1).y, '#', "count shortest solutions");
    draw_record(canvas, panel, view);
    rect_take_top(panel, 1);
}

static void draw_mistake(Canvas *canvas, Rect row, const ReviewView *view, size_t move)
{
    const Attempt *attempt = view->attempt;
    const Rules *rules = &attempt->puzzle.rules;
    const Ply *ply = &view->review->plies[move];
    const Position before = path_position(rules, &attempt->moves, &attempt->puzzle.start, move);
    const bool chosen = move == view->move;
    const Style text = chosen ? on_paper(bold(INK_TILE_TEXT), INK_TILE) : plain(INK_TEXT);
    canvas_fill(canvas, row, ' ', text);
    canvas_mark(canvas, row, HIT_MOVE, (int)move + 1);
    canvas_put(canvas, row.x, row.y, chosen ? GLYPH_POINTER : ' ', text);
    int x = canvas_printf(canvas, row.x + 1, row.y, text, "%3zu. %s", move + 1,
                          board_move_label(rules, &before, attempt->moves.moves[move]).text);
    if (ply->advice.has_move) {
        x = canvas_text(canvas, x + 2, row.y, chosen ? text : plain(INK_MUTED), "better");
        canvas_text(canvas, x + 1, row.y, chosen ? text : bold(INK_GOOD),
                    board_move_label(rules, &before, ply->advice.move).text);
    }
    canvas_printf(canvas, row.x + row.width - 3, row.y,
                  chosen ? text : bold(rating_ink(ply->rating)), "+%u", rating_cost(ply->rating));
}

static void draw_mistakes(Canvas *canvas, Rect panel, const ReviewView *view)
{
    const Review *review = view->review;
    const int y = rect_take_top(&panel, 1).y;
    int x = panel.x;
    if (review->wasted > 0)
        x = canvas_printf(canvas, x, y, bold(INK_BAD), "%zu wasted move%s", review->wasted,
                          plural(review->wasted));
    else if (review->unproved == 0)
        canvas_text(canvas, x, y, bold(INK_GOOD), "No move was wasted.");
    if (review->unproved > 0)
        canvas_printf(canvas, x, y, plain(INK_MUTED), "%s%zu unproved", x > panel.x ? ", " : "",
                      review->unproved);
    int earlier = 0;
    for (size_t move = 0; view->move != SIZE_MAX && move < view->move; move++)
        earlier += review_is_wasted(review, move);
    int skipped = clamp_int(earlier - panel.height / 2, 0, (int)review->wasted - panel.height);
    panel.width = min_int(panel.width, MISTAKES_WIDTH);
    for (size_t move = 0; move < review->moves && panel.height > 0; move++)
        if (review_is_wasted(review, move) && skipped-- <= 0)
            draw_mistake(canvas, rect_take_top(&panel, 1), view, move);
}

void review_panel_draw(Canvas *canvas, Rect panel, const ReviewView *view)
{
    const Rect before = canvas_clip(canvas, panel);
    draw_outcome(canvas, &panel, view);
    draw_figures(canvas, &panel, view);
    if (view->review->moves > 0) {
        canvas_text(canvas, panel.x, rect_take_top(&panel, 1).y, plain(INK_MUTED),
                    "Moves still needed");
        distance_chart_draw_whole(canvas, rect_take_top(&panel, max_int(panel.height * 2 / 5, 4)),
                                  view->review, lit_bar(view));
        draw_mistakes(canvas, panel, view);
    }
    canvas->clip = before;
}

static void draw_essentials(Canvas *canvas, Rect *area, const ReviewView *view)
{
    const Review *review = view->review;
    const Rect row = rect_take_bottom(area, 1);
    int x = panel_figure(canvas, row.x, row.y, "Moves", text_grouped(review->moves).text);
    x = panel_figure(canvas, x + 2, row.y, "Best", advice_text(review->plies[0].advice).text);
    panel_figure(canvas, x + 2, row.y, "Wasted", text_grouped(review->wasted).text);
    const int spare = area->height - view->attempt->puzzle.rules.height - 1;
    distance_chart_draw_whole(
        canvas, rect_take_bottom(area, min_int(spare, area->height >= ROOM_FOR_CHART ? 3 : 2)),
        review, lit_bar(view));
}

void review_view_draw(Canvas *canvas, Rect area, const BoardView *board, const ReviewView *view)
{
    area = panel_margins(area);
    const Rect panel = panel_beside_board(&area, board->rules, &canvas->look);
    if (panel.width > 0)
        review_panel_draw(canvas, panel, view);
    else
        draw_essentials(canvas, &area, view);
    board_draw(canvas, area, board);
    if (view->move < view->review->moves)
        board_mark_move(canvas, area, board,
                        (RatedMove){view->attempt->moves.moves[view->move],
                                    view->review->plies[view->move].rating});
}
