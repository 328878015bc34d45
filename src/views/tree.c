/* The two search trees, facing each other, with boards as nodes.
 *
 * Each tree hangs from one path that runs straight across the middle: to the meeting while the
 * tree is small enough to be shown whole, and after that to the state last expanded, with the other
 * branches folded. Every other node takes the nearest free row above or below that path.
 * Where the depths do not all fit, the roots stay, and those next to them give way. */
#include "draw/glyph.h"
#include "draw/side.h"
#include "draw/small_board.h"
#include "views/search_view.h"

#include <stdio.h>

enum { WHOLE_TREE_NODES = 72, LINK_WIDTH = 3, BREAK_WIDTH = 2 };
enum { ABOVE, BELOW };

typedef struct {
    Scene *scene;
    const SearchView *view;
    const Record *record;
    Rect window;
    Rect board; /* its size */
    int pitch_x, pitch_y;
    int root_x[SIDE_COUNT];
    int axis_y;
    uint32_t current; /* the node last expanded */
    int current_row;
    bool drawing; /* false on the pass that only finds where the current node lies */
    size_t hidden[DIRECTION_COUNT]; /* nodes beyond each edge of the window */
    int skipped[SIDE_COUNT]; /* depths between the window and a root that stands outside it */
} Forest;

typedef struct {
    Side side;
    bool folded;
    uint32_t spine[MAX_LAYERS];
    unsigned spine_length;
    int taken[2][MAX_LAYERS + 1]; /* rows used in each column, above and below the spine */
} Tree;

typedef struct {
    uint32_t first, end;
} Children;

/* A node's children were stored together, in the step that expanded it. */
static Children children_of(const Forest *forest, uint32_t node)
{
    const RecordNode *facts = &forest->record->nodes[node];
    if (facts->expanded_at > forest->view->moment->step || facts->depth + 1 >= MAX_LAYERS)
        return (Children){0, 0};
    Children children = {(uint32_t)record_nodes_at(forest->record, facts->expanded_at - 1),
                         (uint32_t)record_nodes_at(forest->record, facts->expanded_at)};
    while (children.first < children.end && forest->record->nodes[children.first].parent != node)
        children.first++;
    while (children.first < children.end && forest->record->nodes[children.end - 1].parent != node)
        children.end--;
    return children;
}

static Rect board_at(const Forest *forest, Side side, unsigned depth, int row)
{
    const int x = forest->root_x[side] + (side == FORWARD ? 1 : -1) * (int)depth * forest->pitch_x;
    return (Rect){x, forest->axis_y + row * forest->pitch_y, forest->board.width,
                  forest->board.height};
}

static void add_line(const Forest *forest, int x0, int y0, int x1, int y1, Style style)
{
    const Rect window = forest->window;
    const int left = max_int(min_int(x0, x1), window.x);
    const int right = min_int(max_int(x0, x1), window.x + window.width - 1);
    const int top = max_int(min_int(y0, y1), window.y);
    const int bottom = min_int(max_int(y0, y1), window.y + window.height - 1);
    if (forest->drawing && left <= right && top <= bottom)
        scene_line(forest->scene, left, top, right, bottom, style);
}

static bool is_solved(const Forest *forest)
{
    return forest->view->moment->at_end && forest->record->meeting[FORWARD] != NO_NODE;
}

/* With the label under it. */
static bool fits_upright(const Forest *forest, Rect board)
{
    return board.y >= forest->window.y &&
           board.y + board.height < forest->window.y + forest->window.height;
}

static void add_link(const Forest *forest, const Tree *tree, unsigned depth, int parent_row,
                     int row)
{
    const Rect parent = board_at(forest, tree->side, depth - 1, parent_row);
    const Rect child = board_at(forest, tree->side, depth, row);
    const int middle = (parent.height - 1) / 2;
    const int from = tree->side == FORWARD ? parent.x + parent.width : parent.x - 1;
    const int to = tree->side == FORWARD ? child.x - 1 : child.x + child.width;
    const int bend = (from + to) / 2;
    const Style style =
        row == 0 && is_solved(forest) ? bold(side_ink(tree->side)) : plain(INK_MUTED);
    if (fits_upright(forest, parent))
        add_line(forest, from, parent.y + middle, bend, parent.y + middle, style);
    add_line(forest, bend, parent.y + middle, bend, child.y + middle, style);
    if (fits_upright(forest, child))
        add_line(forest, bend, child.y + middle, to, child.y + middle, style);
}

static ShortText node_label(const Forest *forest, const Tree *tree, uint32_t node, bool opened)
{
    const Record *record = forest->record;
    const uint32_t parent = record->nodes[node].parent;
    const Children children = children_of(forest, node);
    ShortText label;
    if (parent == NO_NODE)
        snprintf(label.text, sizeof label.text, "%s", tree->side == FORWARD ? "start" : "goal");
    else
        snprintf(label.text, sizeof label.text, "%.8s%s",
                 move_text(&record->rules, move_between(&record->rules, record_key(record, parent),
                                                        record_key(record, node)))
                     .text,
                 !opened && children.first < children.end ? " +" : "");
    return label;
}

static void draw_node(const Forest *forest, const Tree *tree, uint32_t node, Rect board,
                      bool opened)
{
    const bool open = node_is_frontier(&forest->record->nodes[node], forest->view->moment->step);
    const bool lit =
        is_solved(forest) ? node == forest->record->meeting[tree->side] : node == forest->current;
    const Style resting = open ? bold(side_ink(tree->side)) : plain(INK_MUTED);
    const Position position = record_position(forest->record, node);
    scene_board(forest->scene, board, &position, side_ink(tree->side));
    if (lit)
        scene_text(forest->scene, board.x, board.y + board.height,
                   on_paper(plain(INK_HINT_TEXT), INK_HINT), "%*s", board.width, "");
    scene_centred(forest->scene, board.x, board.width, board.y + board.height,
                  lit ? on_paper(bold(INK_HINT_TEXT), INK_HINT) : resting,
                  node_label(forest, tree, node, opened).text);
}

static void add_node(Forest *forest, const Tree *tree, uint32_t node, int row, bool opened)
{
    const Rect board = board_at(forest, tree->side, forest->record->nodes[node].depth, row);
    const Rect window = forest->window;
    if (node == forest->current)
        forest->current_row = row;
    if (!forest->drawing)
        return;
    if (board.x < window.x)
        forest->hidden[LEFT] += forest->skipped[FORWARD] == 0;
    else if (board.x + board.width > window.x + window.width)
        forest->hidden[RIGHT] += forest->skipped[BACKWARD] == 0;
    else if (!fits_upright(forest, board))
        forest->hidden[board.y < window.y ? UP : DOWN]++;
    else
        draw_node(forest, tree, node, board, opened);
}

/* A root outside the window, joined to it by a broken line, with the number of depths between. */
static void add_far_root(const Forest *forest, const Tree *tree)
{
    const Rect window = forest->window;
    const int skipped = forest->skipped[tree->side];
    const bool forward = tree->side == FORWARD;
    const int inward = forward ? 1 : -1;
    const int edge = forward ? window.x : window.x + window.width - 1;
    Rect board = board_at(forest, tree->side, 0, 0);
    board.x = forward ? edge - BREAK_WIDTH - board.width : edge + BREAK_WIDTH + 1;
    if (skipped == 0 || tree->spine_length == 0 || !fits_upright(forest, board))
        return;
    draw_node(forest, tree, tree->spine[0], board, true);
    for (int away = 1; away <= BREAK_WIDTH; away++)
        scene_glyph(forest->scene, edge - inward * away, board.y + (board.height - 1) / 2,
                    bold(side_ink(tree->side)), GLYPH_DOT);
    char count[32];
    snprintf(count, sizeof count, "%d depth%s", skipped, plural((size_t)skipped));
    const char *const lines[] = {count, forward ? "hidden →" : "← hidden"};
    for (int i = 0; i < 2 && board.y - 2 >= window.y; i++)
        scene_span(forest->scene, forward ? board.x : board.x + board.width - text_width(lines[i]),
                   board.y - 2 + i, plain(INK_MUTED), span_of(lines[i]));
}

/* Places a branch off the spine, no nearer to it than `least`, and returns its distance from it.
 * A node stands level with the child that is nearest to the spine. */
static int place_branch(Forest *forest, Tree *tree, uint32_t node, int way, int least)
{
    const unsigned depth = forest->record->nodes[node].depth;
    const Children children = tree->folded ? (Children){0, 0} : children_of(forest, node);
    const int sign = way == BELOW ? 1 : -1;
    int distance = max_int(least, tree->taken[way][depth] + 1);
    for (uint32_t i = 0; i < children.end - children.first; i++) {
        const uint32_t child = way == BELOW ? children.first + i : children.end - 1 - i;
        const int child_distance = place_branch(forest, tree, child, way, distance);
        if (i == 0)
            distance = child_distance;
        add_link(forest, tree, depth + 1, sign * distance, sign * child_distance);
    }
    tree->taken[way][depth] = distance;
    add_node(forest, tree, node, sign * distance, !tree->folded);
    return distance;
}

/* The deepest branches are placed first, so that those nearer the root go round them. */
static void place_tree(Forest *forest, Tree tree)
{
    for (unsigned depth = tree.spine_length; depth-- > 0;) {
        const Children children = children_of(forest, tree.spine[depth]);
        const uint32_t middle = depth + 1 < tree.spine_length
                                    ? tree.spine[depth + 1]
                                    : children.first + (children.end - children.first) / 2;
        for (uint32_t child = middle; child-- > children.first;)
            add_link(forest, &tree, depth + 1, 0, -place_branch(forest, &tree, child, ABOVE, 1));
        for (uint32_t child = middle + 1; child < children.end; child++)
            add_link(forest, &tree, depth + 1, 0, place_branch(forest, &tree, child, BELOW, 1));
        if (depth + 1 < tree.spine_length)
            add_link(forest, &tree, depth + 1, 0, 0);
        add_node(forest, &tree, tree.spine[depth], 0, true);
    }
}

/* The node that a side's spine leads to; NO_NODE if the side has no tree. */
static uint32_t spine_end(const Forest *forest, Side side, bool folded)
{
    const Moment *moment = forest->view->moment;
    const Record *record = forest->record;
    uint32_t node = record->meeting[side];
    if (node != NO_NODE &&
        (moment->at_end || (!folded && !forest->view->viewpoint->keeps_secrets))) {
        while (node != NO_NODE && node >= moment->end_node)
            node = record->nodes[node].parent;
        if (node != NO_NODE)
            return node;
    }
    for (size_t step = moment->step; folded && step > 0; step--)
        if (record->nodes[record->steps[step - 1]].side == side)
            return record->steps[step - 1];
    for (size_t root = moment->first_node; root < moment->end_node; root++)
        if (record->nodes[root].side == side)
            return (uint32_t)root;
    return NO_NODE;
}

static Tree make_tree(const Forest *forest, Side side)
{
    /* Solitaire's second layer alone would be several screens high. */
    const size_t whole =
        forest->record->rules.type->kind == KIND_SOLITAIRE ? 1 + MAX_MOVES : WHOLE_TREE_NODES;
    const Moment *moment = forest->view->moment;
    Tree tree = {.side = side, .folded = moment->sides[side].stored > whole};
    uint32_t node = spine_end(forest, side, tree.folded);
    if (node == NO_NODE || forest->record->nodes[node].depth >= MAX_LAYERS)
        return tree;
    /* It runs on through middle children, down to a leaf. */
    for (Children children = children_of(forest, node); children.first < children.end;
         children = children_of(forest, node))
        node = children.first + (children.end - children.first - 1) / 2;
    tree.spine_length = forest->record->nodes[node].depth + 1U;
    for (; node != NO_NODE; node = forest->record->nodes[node].parent)
        tree.spine[forest->record->nodes[node].depth] = node;
    return tree;
}

/* The right one of the two columns where the action is: the meeting, or a node and its children. */
static int focus_column(const Forest *forest, int columns)
{
    if (is_solved(forest))
        return forest->record->nodes[forest->record->meeting[FORWARD]].depth + 1;
    if (forest->current == NO_NODE)
        return 0;
    const RecordNode *node = &forest->record->nodes[forest->current];
    return node->side == FORWARD ? node->depth + 1 : columns - 1 - node->depth;
}

static int columns_within(const Forest *forest, int width)
{
    return max_int((width + LINK_WIDTH) / forest->pitch_x, 1);
}

/* The roots stand at the window's edges while both trees fit. After that it follows the action, and
 * gives up its outer columns to the roots, unless that leaves too few. */
static void place_roots(Forest *forest)
{
    const SideCounts *sides = forest->view->moment->sides;
    Rect *window = &forest->window;
    const int roots = sides[BACKWARD].stored > 0 ? 2 : 1;
    const int columns = (int)sides[FORWARD].depth + (int)sides[BACKWARD].depth + roots;
    const bool keeps_roots =
        columns > columns_within(forest, window->width) &&
        columns_within(forest, window->width - roots * BREAK_WIDTH) >= roots + 2;
    const int breaks = keeps_roots ? roots * BREAK_WIDTH : 0;
    const int visible = columns_within(forest, window->width - breaks);
    const int spread = is_solved(forest) ? columns : max_int(columns, visible);
    const int wanted = focus_column(forest, columns) - (visible + (keeps_roots && roots == 1)) / 2;
    const int first =
        clamp_int(wanted + forest->view->viewpoint->scroll_x, 0, max_int(columns - visible, 0));
    const int width = min_int(spread, visible) * forest->pitch_x - LINK_WIDTH;
    const int left =
        window->x + (window->width - breaks - width) / 2 + (keeps_roots ? BREAK_WIDTH : 0);
    forest->root_x[FORWARD] = left - first * forest->pitch_x;
    forest->root_x[BACKWARD] = forest->root_x[FORWARD] + (spread - 1) * forest->pitch_x;
    if (!keeps_roots)
        return;
    forest->skipped[FORWARD] = first;
    forest->skipped[BACKWARD] = roots == 2 ? columns - visible - first : 0;
    if (forest->skipped[BACKWARD] > 0)
        window->width = left + width - forest->board.width - window->x;
    if (forest->skipped[FORWARD] > 0)
        rect_take_left(window, left + forest->board.width - window->x);
}

static void add_meeting(const Forest *forest)
{
    const uint32_t *meeting = forest->record->meeting;
    if (!is_solved(forest) || meeting[BACKWARD] == NO_NODE)
        return;
    const Rect left = board_at(forest, FORWARD, forest->record->nodes[meeting[FORWARD]].depth, 0);
    const int x = left.x + left.width + LINK_WIDTH / 2;
    const int y = left.y + (left.height - 1) / 2;
    if (rect_contains(forest->window, x, y))
        scene_glyph(forest->scene, x, y, bold(INK_MEETING), '=');
}

/* On a screen the arrows are the ways to scroll. */
static void tell_hidden(const Forest *forest, Buffer *out)
{
    static const Direction ORDER[] = {LEFT, UP, DOWN, RIGHT};
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        const size_t hidden = forest->hidden[ORDER[i]];
        total += hidden;
        if (hidden == 0 || forest->scene->still)
            continue;
        buffer_put_character(out, glyph_arrow(ORDER[i]));
        buffer_printf(out, "%zu ", hidden);
    }
    if (total > 0 && forest->scene->still)
        buffer_printf(out, "%zu more board%s outside the picture", total, plural(total));
    else if (total > 0)
        buffer_put(out, "more");
}

static void add_legend(const Forest *forest, Rect row)
{
    const char *const parts[] = {forest->record->rules.type->kind == KIND_SLIDING
                                     ? "Under each board: the blank's move."
                                     : "Under each board: its move.",
                                 "Bold: frontier. +: folded."};
    Buffer hidden = {0};
    tell_hidden(forest, &hidden);
    const int end = row.x + row.width - span_width(buffer_span(&hidden));
    scene_span(forest->scene, end, row.y, plain(INK_MUTED), buffer_span(&hidden));
    buffer_free(&hidden);
    int x = row.x;
    for (size_t i = 0; i < COUNT_OF(parts) && row.width >= 70 && x + text_width(parts[i]) < end;
         i++)
        x = scene_span(forest->scene, x, row.y, plain(INK_MUTED), span_of(parts[i])) + 1;
}

void tree_build(Scene *scene, Rect area, const SearchView *view)
{
    const Record *record = search_record(view->search);
    counts_build(scene, rect_take_top(&area, 1), view);
    const Rect legend = rect_take_bottom(&area, 1);
    const int columns = clamp_int((int)search_result(view->search)->bound + 2, 6, 10);
    const Rect board =
        small_board_size(&scene->rules, &scene->look,
                         (area.width + LINK_WIDTH) / columns - LINK_WIDTH, area.height / 5);
    Forest forest = {
        .scene = scene,
        .view = view,
        .record = record,
        .window = area,
        .board = board,
        .pitch_x = board.width + LINK_WIDTH,
        .pitch_y = board.height + 1,
        .current = view->moment->step > 0 ? record->steps[view->moment->step - 1] : NO_NODE,
    };
    const Tree trees[SIDE_COUNT] = {make_tree(&forest, FORWARD), make_tree(&forest, BACKWARD)};
    place_roots(&forest);
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        place_tree(&forest, trees[side]);
    const int rows = max_int(area.height / forest.pitch_y, 1);
    const int middle = (rows - 1) / 2;
    /* The spine stays in the middle until the current node would leave the window. */
    const int wanted = is_solved(&forest) ? 0 : forest.current_row;
    const int centre =
        wanted - clamp_int(wanted, -max_int(middle - 1, 0), max_int(rows - 2 - middle, 0));
    forest.axis_y = area.y + (area.height - rows * forest.pitch_y) / 2 +
                    (middle - centre - view->viewpoint->scroll_y) * forest.pitch_y;
    forest.drawing = true;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        place_tree(&forest, trees[side]);
        add_far_root(&forest, &trees[side]);
    }
    add_meeting(&forest);
    add_legend(&forest, legend);
}
