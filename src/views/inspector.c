#include "views/inspector.h"

#include "draw/glyph.h"
#include "draw/side.h"
#include "draw/small_board.h"

enum { CARD_WIDTH = 32 };

static bool points_at_state(Cursor cursor, const MapLayout *layout, const Moment *moment)
{
    return cursor.shown && layout->dots && layout->first_node == moment->first_node &&
           cursor.node >= moment->first_node && cursor.node < moment->end_node;
}

/* With a direction, only what lies that way counts, and straight ahead counts as nearer. */
static Cursor nearest(Cursor fallback, const MapLayout *layout, const Moment *moment, int cell,
                      Direction direction)
{
    const int width = layout->frame.width;
    int best = INT_MAX;
    for (size_t node = moment->first_node; node < moment->end_node; node++) {
        const int other = map_layout_cell(layout, node);
        const int across = other % width - cell % width;
        const int down = 2 * (other / width - cell / width);
        const int ahead[DIRECTION_COUNT + 1] = {
            [DOWN] = down, [LEFT] = -across, [RIGHT] = across, [UP] = -down, 1};
        const int aside[DIRECTION_COUNT + 1] = {across, down, down, across, 0};
        const int distance =
            across * across + down * down + 4 * aside[direction] * aside[direction];
        if (ahead[direction] > 0 && distance < best) {
            best = distance;
            fallback = (Cursor){true, (uint32_t)node};
        }
    }
    return fallback;
}

Cursor cursor_near(const MapLayout *layout, const Moment *moment, int cell)
{
    if (!layout->dots || layout->first_node != moment->first_node)
        return (Cursor){0};
    return nearest((Cursor){0}, layout, moment, cell, DIRECTION_COUNT);
}

Cursor cursor_moved(Cursor cursor, const MapLayout *layout, const Moment *moment,
                    Direction direction)
{
    if (!points_at_state(cursor, layout, moment))
        return cursor;
    return nearest(cursor, layout, moment, map_layout_cell(layout, cursor.node), direction);
}

Cursor cursor_paged(Cursor cursor, const MapLayout *layout, const Moment *moment, bool forward)
{
    if (!points_at_state(cursor, layout, moment))
        return cursor;
    const size_t count = moment->end_node - moment->first_node;
    const int cell = map_layout_cell(layout, cursor.node);
    do
        cursor.node =
            (uint32_t)(moment->first_node +
                       (cursor.node - moment->first_node + (forward ? 1 : count - 1)) % count);
    while (map_layout_cell(layout, cursor.node) != cell);
    return cursor;
}

static void add_heading(Scene *scene, Rect row, const Moment *moment, const MapLayout *layout,
                        uint32_t node)
{
    const int cell = map_layout_cell(layout, node);
    size_t place = 0;
    size_t count = 0;
    for (size_t other = moment->first_node; other < moment->end_node; other++) {
        count += map_layout_cell(layout, other) == cell;
        place = other == node ? count : place;
    }
    const int end = scene_text(scene, row.x, row.y, bold(INK_TEXT), " State %s of %s here ",
                               text_grouped(place).text, text_grouped(count).text);
    scene_spot(scene, (Rect){row.x, row.y, end - row.x, 1}, HIT_KEY, '\t');
}

static void describe_path(const Record *record, uint32_t node, Buffer *out)
{
    const char *root = record->nodes[node].side == FORWARD ? "start" : "goal";
    Path path = {0};
    if (record->nodes[node].parent == NO_NODE)
        buffer_printf(out, "This is the %s itself.", root);
    else if (record_path(record, node, &path))
        buffer_printf(out,
                      record->rules.type->kind == KIND_SLIDING ? "From the %s the blank goes "
                                                               : "From the %s: ",
                      root);
    path_print(&record->rules, &path, 0, path.length, out);
    path_free(&path);
}

static void add_facts(Scene *scene, Rect area, const Record *record, const Moment *moment,
                      uint32_t node)
{
    const RecordNode *facts = &record->nodes[node];
    scene_text(scene, area.x, area.y, bold(side_ink(facts->side)), "%s", side_title(facts->side));
    scene_text(scene, area.x, area.y + 1, plain(INK_TEXT), "depth %u", facts->depth);
    const char *waiting = facts->cut_off ? "over the bound" : "in the frontier";
    const char *idle =
        node_is_frontier(&record->nodes[node], moment->step) ? waiting : "superseded";
    scene_text(scene, area.x, area.y + 2, plain(INK_TEXT), "%s",
               facts->expanded_at <= moment->step ? "expanded" : idle);
}

void inspector_build(Scene *scene, Rect area, Rect map, const Search *search, const Moment *moment,
                     const MapLayout *layout, Cursor cursor)
{
    enum { FACTS_WIDTH = 17, FACT_ROWS = 3 };
    if (!points_at_state(cursor, layout, moment))
        return;
    const Record *record = search_record(search);
    const int cell = map_layout_cell(layout, cursor.node);
    const int x = map.x + cell % map.width;
    scene_text(scene, x - 1, map.y + cell / map.width, bold(INK_MEETING), "[●]");

    Buffer path = {0};
    describe_path(record, cursor.node, &path);
    const Rect board = small_board_size(&scene->rules, &scene->look,
                                        area.width / 2 - FACTS_WIDTH - 6, area.height / 2);
    const int width = min_int(max_int(CARD_WIDTH, board.width + FACTS_WIDTH + 4), area.width);
    const int head = max_int(board.height, FACT_ROWS) + 1;
    Rect card = rect_centred(
        area, width, min_int(2 + head + text_rows(buffer_text(&path), width - 4), area.height));
    card.x = x - area.x < area.width / 2 ? area.x + area.width - width : area.x;
    scene_fill(scene, SHAPE_CARD, card, plain(side_ink(record->nodes[cursor.node].side)), 1);
    Rect inside = rect_inset(card, 2, 1);
    add_heading(scene, (Rect){inside.x, card.y, inside.width, 1}, moment, layout, cursor.node);
    const Position position = record_position(record, cursor.node);
    Rect top = rect_take_top(&inside, head);
    scene_board(scene, (Rect){top.x, top.y, board.width, board.height}, &position,
                side_ink(record->nodes[cursor.node].side));
    rect_take_left(&top, board.width + 2);
    add_facts(scene, top, record, moment, cursor.node);
    scene_paragraph(scene, inside, plain(INK_TEXT), buffer_text(&path));
    buffer_free(&path);
}
