#include "screens/replay/replay_view.h"

#include "draw/chrome.h"
#include "draw/glyph.h"
#include "draw/panel.h"
#include "draw/side.h"
#include "draw/small_board.h"

#include <stdio.h>

enum { MAX_STRING_ROWS = 3 };

static size_t written_moves(const ReplayView *view)
{
    return view->path->length + (view->illegal_move != NULL);
}

static Style move_style(const Canvas *canvas, const ReplayView *view, size_t index)
{
    Style style = bold(INK_TEXT);
    if (index == view->flaw || index == view->path->length)
        style = (Style){INK_BAD, INK_PAGE, BOLD | UNDERLINE};
    else if (view->meeting != NO_MOVE)
        style = side_moves_style(index < view->meeting ? FORWARD : BACKWARD,
                                 look_has_colour(&canvas->look));
    if (index + 1 == view->step)
        style.attributes |= REVERSE;
    return style;
}

/* Takes its rows off the foot of `area`. A long string scrolls with the present move. */
static void draw_string(Canvas *canvas, Rect *area, const ReplayView *view)
{
    const Rules *rules = view->board.rules;
    const bool sliding = rules->type->kind == KIND_SLIDING;
    const char *label = sliding ? "The blank goes " : "";
    const int count = (int)written_moves(view);
    const int room = area->width - text_width(label);
    const int pitch = sliding ? 1 + (2 * count <= room) : 6;
    const int across = max_int((room + !sliding) / pitch, 1);
    const int all_rows = max_int((count + across - 1) / across, 1);
    Rect rows = rect_take_bottom(area, min_int(all_rows, area->height > 14 ? MAX_STRING_ROWS : 1));
    rows = rect_centred(rows, text_width(label) + min_int(count, across) * pitch - (pitch > 1),
                        rows.height);
    const int left = count > 0 ? canvas_text(canvas, rows.x, rows.y, plain(INK_MUTED), label) : 0;
    const int top_row =
        clamp_int(((int)view->step - 1) / across - rows.height / 2, 0, all_rows - rows.height);
    for (int i = top_row * across; i < min_int(count, (top_row + rows.height) * across); i++) {
        const size_t index = (size_t)i;
        const int x = left + i % across * pitch;
        const int y = rows.y + i / across - top_row;
        if (index < view->path->length)
            canvas_text(canvas, x, y, move_style(canvas, view, index),
                        move_text(rules, view->path->moves[index]).text);
        else
            canvas_text(canvas, x, y, move_style(canvas, view, index), view->illegal_move);
        canvas_mark(canvas, (Rect){x, y, pitch, 1}, HIT_MOVE, i + 1);
    }
}

static void draw_half(Canvas *canvas, Rect *panel, Side side, size_t moves)
{
    const int y = rect_take_top(panel, 1).y;
    const int x =
        canvas_printf(canvas, panel->x, y, side_moves_style(side, look_has_colour(&canvas->look)),
                      "%zu move%s", moves, plural(moves));
    canvas_printf(canvas, x, y, plain(INK_MUTED), " found from the %s",
                  side == FORWARD ? "start" : "goal");
}

static void draw_panel(Canvas *canvas, Rect panel, const ReplayView *view)
{
    const Rules *rules = view->board.rules;
    const Rect before = canvas_clip(canvas, panel);
    if (rules->type->kind == KIND_SLIDING) {
        const Rect goal = small_board_size(rules, &canvas->look, panel.width, panel.height / 3);
        canvas_text(canvas, panel.x, rect_take_top(&panel, 1).y, bold(INK_BACKWARD), "Goal");
        small_board_draw(
            canvas,
            (Rect){panel.x, rect_take_top(&panel, goal.height + 1).y, goal.width, goal.height},
            rules, view->board.goal, INK_BACKWARD);
    }
    const PositionText here = position_text(rules, view->board.position);
    if (text_width(here.text) <= panel.width) {
        canvas_text(canvas, panel.x, rect_take_top(&panel, 1).y, plain(INK_MUTED), "Position");
        canvas_text(canvas, panel.x, rect_take_top(&panel, 2).y, bold(INK_TEXT), here.text);
    }
    if (view->meeting != NO_MOVE) {
        draw_half(canvas, &panel, FORWARD, view->meeting);
        draw_half(canvas, &panel, BACKWARD, view->path->length - view->meeting);
        if (view->step == view->meeting)
            canvas_text(canvas, panel.x, panel.y + 1, bold(INK_MEETING),
                        "◆ The two searches met here.");
    }
    canvas->clip = before;
}

void replay_view_draw(Canvas *canvas, Rect area, const ReplayView *view)
{
    const size_t count = written_moves(view);
    char label[64];
    const int label_width = snprintf(label, sizeof label, "Step %zu/%zu", count, count);
    snprintf(label, sizeof label, "Step %zu/%zu", view->step, count);
    timeline_bar_draw(canvas, rect_take_bottom(&area, 1),
                      view->path->length > 0 ? (double)view->step / (double)view->path->length : 1,
                      label, label_width);
    draw_string(canvas, &area, view);
    if (area.height > 18)
        area = (Rect){area.x, area.y + 1, area.width, area.height - 1 - (area.height > 24)};
    const Rect panel = panel_beside_board(&area, view->board.rules, &canvas->look);
    if (panel.width > 0)
        draw_panel(canvas, panel, view);
    board_draw(canvas, area, &view->board);
}
