/* The queues as rows of boards, and the last expansion with each successor marked: what a student
 * would have on paper after the same step. */
#include "draw/glyph.h"
#include "draw/side.h"
#include "draw/small_board.h"
#include "views/pseudocode.h"
#include "views/search_view.h"

#include <stdio.h>

enum { MAX_SHOWN = 64, MAX_QUEUE_LINES = 3, ROOM_FOR_CODE = 72, LIST_PITCH = 11 };

static Style mark_style(SuccessorKind kind, Side side)
{
    if (kind == SUCCESSOR_MET)
        return on_paper(bold(INK_HINT_TEXT), INK_HINT);
    return kind == SUCCESSOR_NEW ? bold(side_ink(side)) : plain(INK_MUTED);
}

static ShortText mark_text(const Search *search, Successor successor)
{
    static const char *const MARKS[SUCCESSOR_KINDS] = {"new", "seen", "cut", "MET"};
    const bool is_goal = successor.kind == SUCCESSOR_MET &&
                         !algorithm_has_two_sides(search_settings(search)->algorithm);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.8s %s",
             move_text(&search_puzzle(search)->rules, successor.move).text,
             is_goal ? "GOAL" : MARKS[successor.kind]);
    return text;
}

/* A depth is spelt out only if the deepest one can be, so that a screen has one form. */
static ShortText node_label(const SearchView *view, uint32_t node, int width)
{
    const SideCounts *sides = view->moment->sides;
    const unsigned depth = search_record(view->search)->nodes[node].depth;
    ShortText label;
    if (algorithm_is_informed(search_settings(view->search)->algorithm)) {
        const unsigned rest = node_estimate(view->search, node) - depth;
        if (snprintf(label.text, sizeof label.text, "f %u+%u", depth, rest) > width || width < 7)
            snprintf(label.text, sizeof label.text, "%u+%u", depth, rest);
        return label;
    }
    const int deepest = max_int((int)sides[FORWARD].depth, (int)sides[BACKWARD].depth);
    const bool spelt = snprintf(NULL, 0, "depth %d", deepest) <= width;
    snprintf(label.text, sizeof label.text, "%s%u", spelt ? "depth " : "d=", depth);
    return label;
}

static void add_node(Scene *scene, Rect board, const SearchView *view, uint32_t node, bool fresh)
{
    const Record *record = search_record(view->search);
    const Position position = record_position(record, node);
    const Ink ink = side_ink(record->nodes[node].side);
    scene_board(scene, board, &position, ink);
    scene_centred(scene, board.x, board.width, board.y + board.height,
                  fresh ? bold(ink) : plain(INK_MUTED), node_label(view, node, board.width).text);
}

/* Thumbnails come in few sizes, but tiles can have any number of rows. They need colour, for the
 * plate that sets one board off from the next. */
static Rect largest_board(const Scene *scene, int width, int height)
{
    const Rules *rules = &scene->rules;
    const int tile_rows = min_int(width / (2 * rules->width), height / rules->height);
    const int least = scene->look.unicode ? 2 : 3;
    if (rules->type->kind == KIND_SLIDING && look_has_colour(&scene->look) && tile_rows >= least)
        return (Rect){0, 0, 2 * tile_rows * rules->width, tile_rows * rules->height};
    return small_board_size(rules, &scene->look, width, height);
}

static int successor_pitch(const Scene *scene, Rect board, const Expansion *expansion)
{
    return max_int(board.width,
                   text_width(move_text(&scene->rules, expansion->successors[0].move).text) + 5) +
           1;
}

static bool successors_fit(const Scene *scene, Rect area, Rect board, const Expansion *expansion)
{
    const int across = (area.width + 1) / successor_pitch(scene, board, expansion);
    return across * (area.height / (board.height + 1)) >= (int)expansion->count;
}

/* Four to a column if there is room. The last place tells of any that have none. */
static void list_successors(Scene *scene, Rect area, const Search *search,
                            const Expansion *expansion)
{
    const int count = (int)expansion->count;
    const int columns = max_int((area.width + 1) / LIST_PITCH, 1);
    const int rows =
        min_int(max_int((count + columns - 1) / columns, DIRECTION_COUNT), area.height);
    const int shown = count <= rows * columns ? count : rows * columns - 1;
    for (int i = 0; i < shown; i++)
        scene_span(scene, area.x + i / rows * LIST_PITCH, area.y + i % rows,
                   mark_style(expansion->successors[i].kind, expansion->side),
                   span_of(mark_text(search, expansion->successors[i]).text));
    if (shown < count)
        scene_text(scene, area.x + (columns - 1) * LIST_PITCH, area.y + rows - 1, plain(INK_MUTED),
                   "+%d more", count - shown);
}

/* Boards where they all fit, smaller ones if need be, and otherwise only their moves. */
static void add_successors(Scene *scene, Rect area, Rect board, const Search *search,
                           const Expansion *expansion)
{
    if (!successors_fit(scene, area, board, expansion))
        board = small_board_size(&scene->rules, &scene->look, board.width - 1, board.height);
    if (!successors_fit(scene, area, board, expansion)) {
        list_successors(scene, area, search, expansion);
        return;
    }
    const int pitch = successor_pitch(scene, board, expansion);
    const int across = max_int((area.width + 1) / pitch, 1);
    for (int i = 0; i < (int)expansion->count; i++) {
        const Successor successor = expansion->successors[i];
        const Style style = mark_style(successor.kind, expansion->side);
        Position child = expansion->position;
        position_apply(&search_puzzle(search)->rules, &child, successor.move);
        const Rect slot = {area.x + i % across * pitch, area.y + i / across * (board.height + 1),
                           pitch - 1, board.height};
        scene_board(scene, rect_centred(slot, board.width, board.height), &child,
                    successor.kind == SUCCESSOR_SEEN ? INK_MUTED : side_ink(expansion->side));
        scene_centred(scene, slot.x, slot.width, slot.y + slot.height, style,
                      mark_text(search, successor).text);
    }
}

static void add_expansion(Scene *scene, Rect area, Rect board, const SearchView *view,
                          const Expansion *expansion)
{
    const Rect heading = rect_take_top(&area, 1);
    if (!expansion) {
        scene_text(scene, heading.x, heading.y, plain(INK_MUTED), "Nothing has been expanded yet.");
        return;
    }
    const int x = scene_text(scene, heading.x, heading.y, bold(INK_TEXT),
                             "Step %s: ", text_grouped(view->moment->step).text);
    const int end = scene_text(scene, x, heading.y, bold(side_ink(expansion->side)), "%s expands",
                               side_title(expansion->side));
    const PositionText text = position_text(&scene->rules, &expansion->position);
    if (end + 1 + text_width(text.text) <= heading.x + heading.width)
        scene_span(scene, end + 1, heading.y, plain(INK_TEXT), span_of(text.text));
    if (area.height <= board.height)
        return;
    add_node(scene, (Rect){area.x, area.y, board.width, board.height}, view, expansion->node,
             false);
    scene_glyph(scene, area.x + board.width + 1, area.y + (board.height - 1) / 2, plain(INK_MUTED),
                glyph_arrow(RIGHT));
    rect_take_left(&area, board.width + 3);
    add_successors(scene, area, board, view->search, expansion);
}

/* IDA* has no queue, only the path that it is on; the deepest states come first. */
static size_t list_stack(const SearchView *view, const Expansion *expansion, uint32_t *nodes,
                         size_t limit)
{
    const Record *record = search_record(view->search);
    size_t count = 0;
    for (uint32_t node = expansion ? expansion->node : 0;
         node != NO_NODE && count < limit && record->node_count > 0;
         node = record->nodes[node].parent)
        nodes[count++] = node;
    return count;
}

static const char *order_text(Algorithm algorithm)
{
    switch (algorithm) {
    case ALGORITHM_ASTAR: return ", by f, and then the deepest";
    case ALGORITHM_IDASTAR: return ", the deepest at the left";
    case ALGORITHM_MM: return ", by max(f, 2g), then g";
    default: return ", the next at the left";
    }
}

/* For a queue that has no room for boards. */
static void list_nodes(Scene *scene, Rect row, const Record *record, const uint32_t *nodes,
                       size_t count, size_t total)
{
    int x = row.x;
    size_t shown = 0;
    for (; shown < count; shown++) {
        const Position position = record_position(record, nodes[shown]);
        const PositionText text = position_text(&scene->rules, &position);
        if (x + text_width(text.text) + 3 > row.x + row.width)
            break;
        x = scene_span(scene, x, row.y, plain(INK_TEXT), span_of(text.text)) + 2;
    }
    if (shown < total)
        scene_glyph(scene, x, row.y, plain(INK_MUTED), GLYPH_ELLIPSIS);
}

static void add_queue(Scene *scene, Rect area, Rect board, const SearchView *view,
                      const Expansion *expansion, Side side)
{
    const Record *record = search_record(view->search);
    const Algorithm algorithm = search_settings(view->search)->algorithm;
    const bool is_stack = algorithm == ALGORITHM_IDASTAR;
    /* Without colour, only the gap tells where a board ends. */
    const int gap = 1 + board.width / (look_has_colour(&scene->look) ? 18 : 4);
    const int pitch = max_int(board.width, 6) + gap;
    const int across = max_int((area.width - 1) / pitch, 1);
    const int lines = max_int((area.height - 1) / (board.height + 1), 1);
    const size_t limit = (size_t)min_int(across * lines, MAX_SHOWN);
    uint32_t nodes[MAX_SHOWN];
    const size_t count = is_stack ? list_stack(view, expansion, nodes, limit)
                                  : queue_at(view->search, view->moment, side, nodes, limit);
    size_t total = view->moment->sides[side].frontier;
    if (is_stack)
        total = count > 0 ? record->nodes[nodes[0]].depth + 1U : 0;
    const int x = scene_text(scene, area.x, area.y, bold(side_ink(side)), "%s %s", side_title(side),
                             is_stack ? "stack" : "queue");
    scene_text(scene, x + 2, area.y, plain(INK_MUTED), "%s state%s%s", text_grouped(total).text,
               plural(total), area.width < 56 ? "" : order_text(algorithm));
    if (area.height < board.height + 2) {
        if (area.height > 1)
            list_nodes(scene, (Rect){area.x, area.y + 1, area.width, 1}, record, nodes, count,
                       total);
        return;
    }
    for (int i = 0; i < (int)count; i++) {
        board.x = area.x + i % across * pitch;
        board.y = area.y + 1 + i / across * (board.height + 1);
        add_node(scene, board, view, nodes[i],
                 record->nodes[nodes[i]].stored_at == view->moment->step);
    }
    if (count > 0 && count < total)
        scene_glyph(scene, board.x + pitch, board.y + board.height / 2, plain(INK_MUTED),
                    GLYPH_ELLIPSIS);
}

/* Spare rows go to further lines of boards, and then to a gap below the queue. */
static int rows_gained(Rect board, int spare_rows)
{
    const int lines = clamp_int(spare_rows / (board.height + 1), 0, MAX_QUEUE_LINES - 1);
    const int rows = lines * (board.height + 1);
    return rows + (spare_rows > rows);
}

void queue_build(Scene *scene, Rect area, const SearchView *view)
{
    Expansion found;
    const Expansion *expansion = expansion_at(view->search, view->moment, &found) ? &found : NULL;
    const int queues = view->moment->sides[BACKWARD].stored > 0 ? 2 : 1;
    const int code_width = area.width >= ROOM_FOR_CODE ? PSEUDOCODE_WIDTH + 2 : 0;
    const bool many_moves = scene->rules.type->kind == KIND_SOLITAIRE;
    const int widest = (area.width - code_width - 6) / (1 + DIRECTION_COUNT);
    const Rect board = largest_board(scene, widest, area.height / (queues + 1 + many_moves) - 2);
    const int band = board.height + 2;
    const int queue_rows =
        area.height >= (queues + 1) * band ? band : clamp_int((area.height - band) / queues, 1, 2);
    const int rows_left = area.height - queues * queue_rows;
    const Rect expanded = many_moves ? board : largest_board(scene, widest, rows_left - 2);
    const int spare_rows =
        rows_left - max_int(expanded.height + 2, code_width > 0 ? PSEUDOCODE_ROWS : 0);
    /* Solitaire's many successors need the spare rows more than its queues do. */
    const int gained = many_moves ? spare_rows >= queues : rows_gained(board, spare_rows / queues);
    /* The code stands beside the expansion if it fits there, and otherwise beside everything. */
    Rect code = rect_take_right(&area, spare_rows < 0 ? code_width : 0);
    for (Side side = FORWARD; (int)side < queues; side++)
        add_queue(scene, rect_take_top(&area, queue_rows + gained), board, view, expansion, side);
    if (spare_rows >= 0) {
        const int needed = (1 + DIRECTION_COUNT) * (max_int(expanded.width, LIST_PITCH) + 1) + 2;
        code = area;
        area = rect_take_left(&code,
                              min_int(area.width - code_width, many_moves ? area.width : needed));
    }
    if (code_width > 0)
        pseudocode_build(scene, (Rect){code.x + 2, code.y, PSEUDOCODE_WIDTH, code.height},
                         view->search, view->moment, expansion);
    add_expansion(scene, area, expanded, view, expansion);
}
