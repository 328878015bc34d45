#include "screens/play/analysis.h"

#include "app/model.h"
#include "draw/glyph.h"
#include "draw/panel.h"
#include "search/solvers.h"

enum { MISTAKES_WIDTH = 36 };

Contexts analysis_contexts(const Analysis *analysis, const Game *game)
{
    const bool wanted = solvers_count_cheaply(&game_puzzle(game)->rules) ||
                        analysis->count_asked_at == game->revision;
    return wanted ? 0 : IN_UNCOUNTED;
}

bool analysis_work(Analysis *analysis, Game *game)
{
    const Puzzle *puzzle = game_puzzle(game);
    bool studying = game_study(game, STUDY_HISTORY, WORK_BUDGET);
    studying |= review_work(&analysis->review, game, WORK_BUDGET);
    if (analysis_contexts(analysis, game) & IN_UNCOUNTED)
        return studying;
    return solution_count_work(&analysis->solution_count, puzzle, game_look(game, &puzzle->start),
                               game->pool, WORK_BUDGET) ||
           studying;
}

void analysis_free(Analysis *analysis)
{
    review_free(&analysis->review);
    solution_count_free(&analysis->solution_count);
}

bool analysis_view(Analysis *analysis, const App *app, Game *game, ReviewView *view)
{
    const Attempt *attempt = game_attempt(game);
    *view = (ReviewView){
        .attempt = attempt,
        .review = &analysis->review,
        .solved = game_is_solved(game),
        .earned = game_score(game),
        .record = records_find(&app->autosave.records,
                               records_key(&attempt->origin, &attempt->puzzle).text),
        .solutions = solution_count_text(&analysis->solution_count, &attempt->puzzle),
        .offers_count = analysis_contexts(analysis, game) & IN_UNCOUNTED,
        .move = SIZE_MAX,
    };
    if (!view->solutions.text[0] && !view->offers_count)
        view->solutions = (ShortText){"…"};
    return review_update(&analysis->review, game);
}

const char *rating_effect(Rating rating)
{
    static const char *const EFFECTS[] = {"is not proved to help or harm", "helped",
                                          "led no closer", "led away"};
    return EFFECTS[rating];
}

size_t review_lit_bar(const ReviewView *view)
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
    else if (best.certainty == ADVICE_EXACT && view->offers_count)
        panel_link(canvas, panel->x, rect_take_top(panel, 1).y, '#', "count shortest solutions");
    draw_record(canvas, panel, view);
    rect_take_top(panel, 1);
}

static void draw_mistake(Canvas *canvas, Rect row, const ReviewView *view, size_t move)
{
    const Attempt *attempt = view->attempt;
    const Rules *rules = &attempt->puzzle.rules;
    const Ply *ply = &view->review->plies[move];
    const Position before = review_position(view->review, move);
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
        panel_chart_whole(canvas, rect_take_top(&panel, max_int(panel.height * 2 / 5, 4)),
                          view->review, review_lit_bar(view));
        draw_mistakes(canvas, panel, view);
    }
    canvas->clip = before;
}
