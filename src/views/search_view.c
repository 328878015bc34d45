#include "views/search_view.h"

#include "draw/glyph.h"
#include "draw/side.h"
#include "draw/small_board.h"
#include "views/story.h"

enum {
    PANEL_WIDTH = 9,
    ROOM_FOR_PANELS = 56,
    ROOM_FOR_SOLUTION = 12,
    ROOM_FOR_SUMMARY = 15,
    ROOM_FOR_CHART = 19,
    MAX_SOLUTION_ROWS = 3
};

const char *view_name(View view)
{
    static const char *const NAMES[VIEW_COUNT] = {"map", "layers", "queue", "tree", "heat"};
    return NAMES[view];
}

bool view_suits(View view, const Rules *rules)
{
    return view != VIEW_HEAT || rules->type->kind == KIND_SOLITAIRE;
}

bool view_follows_states(View view)
{
    return view == VIEW_QUEUE || view == VIEW_TREE;
}

enum { PANEL_COUNTS = 3 };

/* IDA* keeps nothing but its path, so it has no frontier, and does not store what it makes. */
static bool forgets(const SearchView *view)
{
    return search_settings(view->search)->algorithm == ALGORITHM_IDASTAR;
}

static const char *stored_label(const SearchView *view)
{
    if (!forgets(view))
        return "stored";
    return view->moment->past_cap ? "kept" : "made now"; /* past the cap there is only the path */
}

static void add_figure(Scene *scene, Rect rows, const char *label, uint64_t value, Ink ink)
{
    const int bottom = rows.y + rows.height - 1;
    scene_text(scene, rows.x, bottom - 1, plain(INK_MUTED), "%s", label);
    scene_text(scene, rows.x, bottom, bold(ink), "%s", text_grouped(value).text);
}

/* A search without a backward side has room there for what guides it. */
static void add_guidance(Scene *scene, Rect area, const SearchView *view)
{
    const bool repeats = forgets(view);
    const Moment *moment = view->moment;
    const char *const labels[] = {repeats ? "bound" : "f", "in all", "repeated"};
    const uint64_t values[] = {moment->level, moment->total_stored,
                               moment->total_stored - moment->sides[FORWARD].stored};
    const int gap = area.height >= 9;
    const size_t known = moment->past_cap ? 2 : 3;
    for (size_t i = 0; i < (repeats ? known : 1) && area.height >= 2; i++)
        add_figure(scene, rect_take_top(&area, 2 + gap), labels[i], values[i], INK_TEXT);
}

static void add_panel(Scene *scene, Rect area, Rect board, const SearchView *view, Side side)
{
    const Puzzle *puzzle = search_puzzle(view->search);
    const SideCounts *counts = &view->moment->sides[side];
    const int count_rows = 2 * PANEL_COUNTS;
    const char *const labels[PANEL_COUNTS] = {"depth", forgets(view) ? "cut off" : "frontier",
                                              stored_label(view)};
    const uint64_t values[PANEL_COUNTS] = {
        counts->depth, forgets(view) ? counts->cut_off : counts->frontier, counts->stored};
    scene_text(scene, area.x, area.y, bold(side_ink(side)), "%s",
               counts->stored > 0 ? side_title(side) : "Goal");
    rect_take_top(&area, 1);
    if (board.width <= area.width && board.height + count_rows <= area.height) {
        scene_board(scene, (Rect){area.x, area.y, board.width, board.height},
                    side == FORWARD ? &puzzle->start : &puzzle->goal, side_ink(side));
        rect_take_top(&area, board.height);
    }
    if (algorithm_is_informed(search_settings(view->search)->algorithm) && counts->stored == 0)
        add_guidance(scene, area, view);
    const int gap = area.height >= count_rows + PANEL_COUNTS;
    for (size_t i = 0; i < PANEL_COUNTS && counts->stored > 0 && area.height >= 2; i++)
        add_figure(scene, rect_take_top(&area, 2 + gap), labels[i], values[i], side_ink(side));
}

typedef enum { WORDING_FULL, WORDING_SHORT, WORDING_LEAST } Wording;

/* IDA*'s count is that of one bound, and says so, because the summary gives that of all. */
static void put_counts(const SearchView *view, Side side, Wording wording, Buffer *out)
{
    const Moment *moment = view->moment;
    const SideCounts *counts = &moment->sides[side];
    const ShortText stored = text_grouped(counts->stored);
    if (counts->stored == 0)
        return;
    buffer_put(out, wording != WORDING_LEAST ? side_title(side) : side == FORWARD ? "S" : "G");
    buffer_printf(out, " depth %u", counts->depth);
    if (!forgets(view) || moment->past_cap) {
        if (wording == WORDING_FULL)
            buffer_printf(out, ", %s %s", stored_label(view), stored.text);
        else
            buffer_printf(out, ": %s", stored.text);
    } else if (wording == WORDING_FULL) {
        buffer_printf(out, ", made %s with bound %u, %s in all", stored.text, moment->level,
                      text_grouped(moment->total_stored).text);
    } else {
        buffer_printf(out, ": %s with bound %u", stored.text, moment->level);
    }
}

void counts_build(Scene *scene, Rect row, const SearchView *view)
{
    enum { GAP = 2 };
    Buffer texts[SIDE_COUNT] = {{0}};
    int widths[SIDE_COUNT];
    Wording wording = WORDING_FULL;
    do {
        for (Side side = FORWARD; side < SIDE_COUNT; side++) {
            buffer_truncate(&texts[side], 0);
            put_counts(view, side, wording, &texts[side]);
            widths[side] = span_width(buffer_span(&texts[side]));
        }
    } while (widths[FORWARD] + GAP + widths[BACKWARD] > row.width && wording++ < WORDING_LEAST);
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        scene_span(scene, side == FORWARD ? row.x : row.x + row.width - widths[side], row.y,
                   bold(side_ink(side)), buffer_span(&texts[side]));
        buffer_free(&texts[side]);
    }
}

/* Returns what is left between the panels. */
static Rect add_panels(Scene *scene, Rect area, const SearchView *view)
{
    if (area.width < ROOM_FOR_PANELS || area.height < 7) {
        counts_build(scene, rect_take_top(&area, 1), view);
        return area;
    }
    const Rect board = small_board_size(&scene->rules, &scene->look,
                                        max_int(area.width / 6, PANEL_WIDTH + 2), area.height / 3);
    const int width =
        board.width <= area.width / 5 ? max_int(board.width, PANEL_WIDTH) : PANEL_WIDTH;
    const int height = min_int(area.height, board.height + 10);
    const int y = rect_centred(area, 0, height).y;
    add_panel(scene, (Rect){rect_take_left(&area, width + 1).x, y, width, height}, board, view,
              FORWARD);
    add_panel(scene, (Rect){rect_take_right(&area, width + 1).x + 1, y, width, height}, board, view,
              BACKWARD);
    return area;
}

static const char *solution_label(const Rules *rules)
{
    return rules->type->kind == KIND_SLIDING ? "The blank goes " : "Solution ";
}

/* With a NULL scene it only counts the rows. */
static int add_solution(Scene *scene, Rect area, const Search *search)
{
    const Rules *rules = &search_puzzle(search)->rules;
    const SearchResult *result = search_result(search);
    if (result->status != HW_OK)
        return 0;
    const int left = area.x + text_width(solution_label(rules));
    const int gap = text_width(rules->type->move_separator);
    int x = left;
    int rows = 1;
    if (scene && result->path.length > 0)
        scene_text(scene, area.x, area.y, plain(INK_MUTED), "%s", solution_label(rules));
    for (size_t i = 0; i < result->path.length; i++) {
        const ShortText move = move_text(rules, result->path.moves[i]);
        const bool cut_off = rows == area.height && i + 1 < result->path.length;
        if (x + text_width(move.text) + cut_off > area.x + area.width) {
            if (rows == area.height) {
                if (scene)
                    scene_glyph(scene, x - gap, area.y + rows - 1, plain(INK_MUTED),
                                GLYPH_ELLIPSIS);
                break;
            }
            x = left;
            rows++;
        }
        if (scene)
            scene_text(scene, x, area.y + rows - 1,
                       side_moves_style(i < result->meeting ? FORWARD : BACKWARD,
                                        look_has_colour(&scene->look)),
                       "%s", move.text);
        x += text_width(move.text) + gap;
    }
    return rows;
}

/* The rows are kept free from the first moment on, so that the picture never jumps. */
static void add_summary(Scene *scene, Rect *area, const SearchView *view)
{
    const bool roomy = area->height >= ROOM_FOR_SUMMARY;
    if (area->height < ROOM_FOR_SOLUTION)
        return;
    Buffer cost = {0};
    story_cost(view->search, view->one_way, &cost);
    const Rect cost_area = rect_take_bottom(
        area, roomy ? min_int(text_rows(buffer_text(&cost), area->width), MAX_SOLUTION_ROWS) : 0);
    const Rect solution_room = {area->x, 0, area->width, roomy ? MAX_SOLUTION_ROWS : 1};
    const Rect solution_area =
        rect_take_bottom(area, add_solution(NULL, solution_room, view->search));
    if (view->moment->at_end) {
        add_solution(scene, solution_area, view->search);
        scene_paragraph(scene, cost_area, plain(INK_TEXT), buffer_text(&cost));
    }
    buffer_free(&cost);
}

static void add_map(Scene *scene, Rect area, const SearchView *view)
{
    const MapScale scale = view->viewpoint->rescaled ? SCALE_AREA : SCALE_DEPTH;
    if (area.height >= ROOM_FOR_SOLUTION)
        map_build_legend(scene, rect_take_bottom(&area, 1), scale,
                         algorithm_is_informed(search_settings(view->search)->algorithm));
    const Rect map = add_panels(scene, area, view);
    map_build_scaled(scene, map, view->search, view->moment, view->layout, scale, 0);
    inspector_build(scene, area, map, view->search, view->moment, view->layout,
                    view->viewpoint->cursor);
}

void search_view_build(Scene *scene, Rect area, const SearchView *view)
{
    const View kind = view->viewpoint->view;
    const int kept_rows = kind == VIEW_MAP ? 0 : ROOM_FOR_CHART;
    if (!view_follows_states(kind) && area.height >= kept_rows)
        add_summary(scene, &area, view);
    switch (kind) {
    case VIEW_LAYERS: layers_build(scene, area, view); break;
    case VIEW_QUEUE: queue_build(scene, area, view); break;
    case VIEW_TREE: tree_build(scene, area, view); break;
    case VIEW_HEAT: heat_build(scene, add_panels(scene, area, view), view); break;
    default: add_map(scene, area, view); break;
    }
}
