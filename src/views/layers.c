/* The layers: a column for each depth, forward's from the left and backward's from the right, and
 * behind them what one-way search stores at the same distance from the start. */
#include "draw/glyph.h"
#include "draw/side.h"
#include "views/search_view.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { AXIS_WIDTH = 8, GROWTH_WIDTH = 4, TABLE_LABEL_WIDTH = 8 };

typedef struct {
    const SearchView *view;
    int slots[SIDE_COUNT]; /* the columns that each side will come to need */
    uint32_t largest_own;  /* of the search's own layers */
    uint32_t largest;
    Rect plot;
    int pitch;
} Chart;

static const uint32_t *one_way_layers(const SearchView *view)
{
    const bool shown = view->one_way && !view->viewpoint->keeps_secrets;
    return shown ? search_result(view->one_way)->forward_layers : NULL;
}

/* 0 where one-way search has nothing to show. The meeting's layer stands behind forward's only. */
static uint32_t ghost_size(const Chart *chart, Side side, int depth)
{
    const uint32_t *layers = one_way_layers(chart->view);
    const SearchResult *result = search_result(chart->view->search);
    if (!layers)
        return 0;
    if (side == FORWARD)
        return layers[depth];
    const int distance = (int)result->path.length - depth;
    return result->status == HW_OK && distance >= chart->slots[FORWARD] && distance < MAX_LAYERS
               ? layers[distance]
               : 0;
}

static Chart measure(const SearchView *view)
{
    Chart chart = {.view = view, .largest = 1};
    Moment last;
    /* How far the search will go is a secret too, so then there is room for one more layer only. */
    const bool secret = view->viewpoint->keeps_secrets;
    moment_at(view->search, secret ? view->moment->step : SIZE_MAX, &last);
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        chart.slots[side] =
            last.sides[side].stored > 0
                ? max_int((int)last.sides[side].depth, (int)view->moment->sides[side].depth) + 1 +
                      (secret && last.sides[side].depth + 1 < MAX_LAYERS)
                : 0;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        for (int depth = 0; depth < chart.slots[side]; depth++) {
            const int own = max_int((int)last.sides[side].layer_sizes[depth],
                                    (int)view->moment->sides[side].layer_sizes[depth]);
            chart.largest_own = (uint32_t)max_int((int)chart.largest_own, own);
            chart.largest = (uint32_t)max_int((int)chart.largest,
                                              max_int(own, (int)ghost_size(&chart, side, depth)));
        }
    }
    return chart;
}

/* The logarithmic axis begins at a half, so that a single state still has a height. */
static double height_of(const Chart *chart, double size)
{
    if (chart->view->viewpoint->rescaled || size < 1)
        return size / chart->largest;
    return log(2 * size) / log(2.0 * chart->largest);
}

static Rect slot_of(const Chart *chart, Side side, int depth)
{
    const int index =
        side == FORWARD ? depth : chart->slots[FORWARD] + chart->slots[BACKWARD] - 1 - depth;
    return (Rect){chart->plot.x + index * chart->pitch, chart->plot.y,
                  chart->pitch - (chart->pitch > 1), chart->plot.height};
}

/* Empty until the layer is whole, since only then does it mean anything. */
static ShortText growth_text(const SideCounts *counts, int depth, bool at_end)
{
    ShortText text = {{0}};
    if (depth == 0 || counts->layer_sizes[depth - 1] == 0 ||
        (!at_end && counts->layer_expanded[depth - 1] < counts->layer_sizes[depth - 1]))
        return text;
    const double factor = (double)counts->layer_sizes[depth] / counts->layer_sizes[depth - 1];
    snprintf(text.text, sizeof text.text, "×%.*f", factor < 9.95, factor);
    return text;
}

static void add_tick(Scene *scene, const Chart *chart, double size)
{
    const ShortText text = text_grouped((uint64_t)size);
    const int rows_up =
        clamp_int((int)ceil(height_of(chart, size) * chart->plot.height), 1, chart->plot.height);
    scene_text(scene, chart->plot.x - AXIS_WIDTH, chart->plot.y + chart->plot.height - rows_up,
               plain(INK_MUTED), "%*s", AXIS_WIDTH - 1, text.text);
}

static void add_axis(Scene *scene, const Chart *chart)
{
    if (chart->view->viewpoint->rescaled) {
        add_tick(scene, chart, floor(chart->largest / 2.0));
        add_tick(scene, chart, chart->largest);
        return;
    }
    for (uint64_t size = 1; size <= chart->largest; size *= 10)
        add_tick(scene, chart, (double)size);
}

static void add_columns(Scene *scene, const Chart *chart, Side side, bool labelled)
{
    const Moment *moment = chart->view->moment;
    const SideCounts *counts = &moment->sides[side];
    const int foot = chart->plot.y + chart->plot.height;
    for (int depth = 0; depth < chart->slots[side]; depth++) {
        const Rect slot = slot_of(chart, side, depth);
        const uint32_t size = counts->layer_sizes[depth];
        const bool open = counts->layer_expanded[depth] < size;
        scene_fill(scene, SHAPE_COLUMN, slot, plain(INK_FAINT),
                   height_of(chart, ghost_size(chart, side, depth)));
        scene_fill(scene, SHAPE_COLUMN, slot, plain(open ? side_ink(side) : side_soft_ink(side)),
                   height_of(chart, size));
        if (chart->pitch > 2 || (depth % 5 == 0 && depth + 2 < chart->slots[side]))
            scene_centred(scene, slot.x, slot.width, foot,
                          size > 0 ? bold(side_ink(side)) : plain(INK_MUTED),
                          text_grouped((uint64_t)depth).text);
        if (!labelled || size == 0)
            continue;
        const int top =
            foot - max_int((int)ceil(height_of(chart, size) * slot.height - 1.0 / 16), 1);
        scene_centred(scene, slot.x, slot.width, top - 1, bold(side_ink(side)),
                      text_grouped(size).text);
        const ShortText growth = growth_text(counts, depth, moment->at_end);
        const size_t sign = text_width(growth.text) > slot.width ? strlen("×") : 0;
        scene_centred(scene, slot.x, slot.width, foot + 1, plain(INK_MUTED), growth.text + sign);
    }
}

static int table_column_width(const Moment *moment, int depth)
{
    int width = depth > 0 ? GROWTH_WIDTH : 1;
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        width =
            max_int(width, text_width(text_grouped(moment->sides[side].layer_sizes[depth]).text));
    return width + 1;
}

static void add_table_cell(Scene *scene, int end, int y, Style style, ShortText text)
{
    scene_span(scene, end - text_width(text.text), y, style, span_of(text.text));
}

static uint64_t states_before(const SideCounts *counts, int depth)
{
    uint64_t states = 0;
    while (depth-- > 0)
        states += counts->layer_sizes[depth];
    return states;
}

static ShortText depths_before(int depth)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "0–%d", depth - 1);
    return text;
}

/* Of the column that adds up the layers before `first`; 0 if there are none. */
static int sum_column_width(const Moment *moment, int first)
{
    int width = text_width(depths_before(first).text);
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        width = max_int(width,
                        text_width(text_grouped(states_before(&moment->sides[side], first)).text));
    return first > 0 ? width + 1 : 0;
}

/* The first depth that has a column of its own. A sum is of two layers at least. */
static int first_listed_depth(const Moment *moment, int last, int room)
{
    int first = 0;
    for (int depth = 0; depth <= last; depth++)
        room -= table_column_width(moment, depth);
    while (first < last && (first == 1 || sum_column_width(moment, first) > room))
        room += table_column_width(moment, first++);
    return first;
}

/* For columns that are too narrow for their numbers. It does not line up with them, so it stands
 * above the chart's title: whatever stands under a column is read as that column's. */
static void add_table(Scene *scene, Rect *area, const Moment *moment, int sides)
{
    const int rows_a_side = area->height >= 8 + 2 * sides ? 2 : 1;
    const Rect table = rect_take_top(area, 1 + sides * rows_a_side);
    const int last = max_int((int)moment->sides[FORWARD].depth, (int)moment->sides[BACKWARD].depth);
    const int first = first_listed_depth(moment, last, table.width - TABLE_LABEL_WIDTH);
    const Style heading = on_paper(plain(INK_SMALL_BOARD_TEXT), INK_SMALL_BOARD);
    const int sum_end = table.x + TABLE_LABEL_WIDTH + sum_column_width(moment, first);
    scene_text(scene, table.x, table.y, heading, "%-*s", table.width, "Depth");
    if (first > 0)
        add_table_cell(scene, sum_end, table.y, heading, depths_before(first));
    for (Side side = FORWARD; (int)side < sides; side++) {
        const SideCounts *counts = &moment->sides[side];
        const int y = table.y + 1 + (int)side * rows_a_side;
        scene_text(scene, table.x, y, bold(side_ink(side)), "%s", side_title(side));
        scene_text(scene, table.x, y + 1, plain(INK_MUTED), "%s", rows_a_side > 1 ? "growth" : "");
        if (first > 0)
            add_table_cell(scene, sum_end, y, plain(side_ink(side)),
                           text_grouped(states_before(counts, first)));
        int end = sum_end;
        for (int depth = first; depth <= last; depth++) {
            end += table_column_width(moment, depth);
            if (side == FORWARD)
                add_table_cell(scene, end, table.y, heading, text_grouped((uint64_t)depth));
            if (depth > (int)counts->depth)
                continue;
            add_table_cell(scene, end, y, bold(side_ink(side)),
                           text_grouped(counts->layer_sizes[depth]));
            if (rows_a_side > 1)
                add_table_cell(scene, end, y + 1, plain(INK_MUTED),
                               growth_text(counts, depth, moment->at_end));
        }
    }
}

static void add_legend(Scene *scene, Rect row, const SearchView *view)
{
    int x = scene_text(scene, row.x, row.y, plain(INK_MUTED), "States at each depth, %s scale",
                       view->viewpoint->rescaled ? "linear" : "log");
    if (!one_way_layers(view) || row.width < 70)
        return;
    const char *const meaning = " what one-way search stores";
    x = max_int(x, row.x + row.width - text_width(meaning) - 2);
    scene_fill(scene, SHAPE_COLUMN, (Rect){x, row.y, 2, 1}, plain(INK_FAINT), 1);
    scene_span(scene, x + 2, row.y, plain(INK_MUTED), span_of(meaning));
}

void layers_build(Scene *scene, Rect area, const SearchView *view)
{
    Chart chart = measure(view);
    const int slots = max_int(chart.slots[FORWARD] + chart.slots[BACKWARD], 1);
    const bool has_axis = area.width - AXIS_WIDTH >= 2 * slots;
    const int room = area.width - (has_axis ? AXIS_WIDTH : 0);
    chart.pitch = clamp_int((room + 1) / slots, 1, 12);
    const bool labelled =
        chart.pitch > max_int(text_width(text_grouped(chart.largest_own).text), GROWTH_WIDTH - 1);

    if (area.height >= 12)
        counts_build(scene, rect_take_top(&area, 1), view);
    if (!labelled && area.height > 6)
        add_table(scene, &area, view->moment, chart.slots[BACKWARD] > 0 ? 2 : 1);
    add_legend(scene, rect_take_top(&area, 1), view);
    rect_take_top(&area, labelled);
    const Rect foot = rect_take_bottom(&area, 1 + labelled);
    if (area.height < 1)
        return;
    chart.plot = (Rect){area.x + area.width - room + max_int(room + 1 - slots * chart.pitch, 0) / 2,
                        area.y, room, area.height};
    if (has_axis) {
        add_axis(scene, &chart);
        scene_text(scene, chart.plot.x - AXIS_WIDTH, foot.y, plain(INK_MUTED), "%*s",
                   AXIS_WIDTH - 1, "depth");
        scene_text(scene, chart.plot.x - AXIS_WIDTH, foot.y + 1, plain(INK_MUTED), "%*s",
                   labelled ? AXIS_WIDTH - 1 : 0, labelled ? "growth" : "");
    }
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        add_columns(scene, &chart, side, labelled);
}
