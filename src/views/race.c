/* A race: several searches on one puzzle, side by side at one scale, over a table of their costs.
 * All expand one state a step, so the first to finish is the one that did the least work. */
#include "draw/glyph.h"
#include "views/playback.h"

#include <math.h>
#include <stdio.h>

enum {
    NAME_WIDTH = 8,
    FIGURE_WIDTH = 11,
    NARROW_FIGURE_WIDTH = 8,
    MOVES_WIDTH = 9,
    ROOM_FOR_BARS = 60,
    ROOM_FOR_TWO_TIERS = 12
};

typedef struct {
    const Trace *trace;
    const char *name;
    bool finished;
    bool past_cap;
    uint64_t expanded, stored;
    size_t memory; /* 0 where it was not measured */
} Standing;

static MapScale scale_of(const Playback *playback)
{
    return playback->viewpoint.rescaled ? SCALE_DEPTH : SCALE_AREA;
}

static double common_unit(Playback *playback, int width, int height)
{
    MapFrame *kept = &playback->race_frame;
    if (kept->width == width && kept->height == height && kept->scale == scale_of(playback))
        return kept->unit;
    *kept = (MapFrame){width, height, scale_of(playback), HUGE_VAL};
    for (size_t i = 0; i < playback->set.count; i++)
        kept->unit = fmin(kept->unit, map_fitting_unit(playback->set.traces[i], *kept));
    return kept->unit;
}

static Standing add_lane(Scene *scene, Rect lane, Playback *playback, size_t racer,
                         const Moment *moment)
{
    const Trace *trace = playback->set.traces[racer];
    const SearchResult *unrecorded = playback->set.unrecorded[racer];
    const ViewType *view = playback->viewpoint.view;
    const SearchResult *result = &trace->result;
    const Standing standing = {
        .trace = trace,
        .name = trace->algorithm->short_title,
        .finished = moment->at_end,
        .past_cap = !moment->at_end && playback->step > moment->step,
        .expanded = moment->at_end ? result->expanded : playback->step,
        .stored = moment->at_end ? result->stored : moment->total_stored,
        .memory = unrecorded ? unrecorded->peak_memory : 0,
    };
    char title[48];
    snprintf(title, sizeof title, "%s%s", standing.name,
             standing.finished && result->status == HW_OK ? " ✓" : "");
    scene_centred(scene, lane.x, lane.width, rect_take_top(&lane, 1).y, bold(INK_TEXT), title);
    const SearchView lane_view = {
        .trace = trace, .moment = moment, .viewpoint = &playback->viewpoint};
    gauge_build_in_lane(scene, &lane, &lane_view);
    if (lane.width < 3 || lane.height < 1)
        return standing;
    if (view->build_lane)
        view->build_lane(scene, lane, &lane_view);
    else
        map_build(scene, lane, trace, moment, &playback->layouts[racer], scale_of(playback),
                  common_unit(playback, lane.width, lane.height));
    return standing;
}

static ShortText moves_text(const Standing *standing)
{
    const SearchResult *result = &standing->trace->result;
    ShortText text = {{0}};
    if (!standing->finished)
        return text;
    switch (result->status) {
    case HW_OK: return text_grouped(result->path.length);
    case HW_UNSOLVABLE:
        return standing->trace->result.stopped ? (ShortText){"stopped"} : (ShortText){"none"};
    case HW_TOO_LONG:
        snprintf(text.text, sizeof text.text, "over %u", standing->trace->options.max_moves);
        return text;
    default: return (ShortText){"gave up"};
    }
}

static int add_row(Scene *scene, Rect row, Style name_style, Style style,
                   const char *const cells[5])
{
    const int figure = row.width >= NAME_WIDTH + 3 * FIGURE_WIDTH + MOVES_WIDTH
                           ? FIGURE_WIDTH
                           : NARROW_FIGURE_WIDTH;
    const int widths[] = {figure, figure, figure,
                          min_int(MOVES_WIDTH, row.width - NAME_WIDTH - 3 * figure)};
    int x = row.x + NAME_WIDTH;
    scene_span(scene, row.x, row.y, name_style, span_of(cells[0]));
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        x += widths[i];
        scene_span(scene, x - text_width(cells[i + 1]), row.y, style, span_of(cells[i + 1]));
    }
    return x;
}

static void add_table(Scene *scene, Rect area, const Standing *standings, size_t count)
{
    static const char *const HEADINGS[] = {"", "expanded", "stored", "memory", "moves"};
    uint64_t most = 1;
    for (size_t i = 0; i < count; i++)
        most = standings[i].trace->result.stored > most ? standings[i].trace->result.stored : most;
    const int end =
        add_row(scene, rect_take_top(&area, 1), plain(INK_MUTED), plain(INK_MUTED), HEADINGS) + 3;
    if (area.width >= ROOM_FOR_BARS)
        scene_text(scene, end, area.y - 1, plain(INK_MUTED), "stored");
    for (size_t i = 0; i < count && area.height > 0; i++) {
        const Standing *standing = &standings[i];
        const Rect row = rect_take_top(&area, 1);
        const ShortText expanded = text_grouped(standing->expanded);
        const ShortText memory = standing->finished && standing->memory > 0
                                     ? text_bytes(standing->memory)
                                     : (ShortText){""};
        const ShortText moves = moves_text(standing);
        char stored[48];
        snprintf(stored, sizeof stored, "%s%s", standing->past_cap ? "≥" : "",
                 text_grouped(standing->stored).text);
        add_row(
            scene, row, bold(INK_TEXT), standing->finished ? bold(INK_TEXT) : plain(INK_TEXT),
            (const char *const[]){standing->name, expanded.text, stored, memory.text, moves.text});
        if (area.width >= ROOM_FOR_BARS)
            scene_fill(scene, SHAPE_BAR, (Rect){end, row.y, row.x + row.width - end, 1},
                       plain(i % 2 ? INK_FORWARD_SOFT : INK_FORWARD),
                       (double)standing->stored / (double)most);
    }
}

/* Only a search that reached an answer has a place in the order. */
typedef struct {
    const Standing *first, *last;
    const Standing *stopped;
    size_t running;
} Placings;

static Placings placings_of(const Standing *standings, size_t count)
{
    Placings placings = {0};
    for (const Standing *standing = standings; standing < standings + count; standing++) {
        if (!standing->finished) {
            placings.running++;
        } else if (standing->trace->result.stopped) {
            placings.stopped = standing;
        } else if (!status_is_limit(standing->trace->result.status)) {
            if (!placings.first || standing->expanded < placings.first->expanded)
                placings.first = standing;
            if (!placings.last || standing->expanded > placings.last->expanded)
                placings.last = standing;
        }
    }
    return placings;
}

static ShortText expansions_of(const Standing *standing)
{
    ShortText text;
    snprintf(text.text, sizeof text.text, "%.20s expansion%s",
             text_grouped(standing->expanded).text, plural(standing->expanded));
    return text;
}

static void tell_progress(Placings placings, size_t step, Buffer *out)
{
    if (placings.last)
        buffer_printf(out, "%s is done after %s; %zu still searching.", placings.last->name,
                      expansions_of(placings.last).text, placings.running);
    else if (placings.stopped)
        buffer_printf(out, "%s was stopped after %s; %zu still searching.", placings.stopped->name,
                      expansions_of(placings.stopped).text, placings.running);
    else
        buffer_printf(out, "All expand states at the same pace: %s each so far.",
                      text_grouped(step).text);
}

static void tell_result(Placings placings, Buffer *out)
{
    const Standing *first = placings.first;
    const Standing *last = placings.last;
    if (first && last && first != last && first->expanded > 0) {
        buffer_printf(out, "%s was first, with %s. %s needed %.1f× as many.", first->name,
                      expansions_of(first).text, last->name,
                      (double)last->expanded / (double)first->expanded);
        return;
    }
    if (placings.stopped)
        buffer_printf(out, "%s was stopped without an answer. ", placings.stopped->name);
    if (first)
        buffer_printf(out, "%s needed %s.", first->name, expansions_of(first).text);
    else
        buffer_printf(out, "Every %ssearch gave up at its limit.",
                      placings.stopped ? "other " : "");
}

void race_build(Scene *scene, Rect area, Playback *playback, const Moment *moments,
                Buffer *sentence)
{
    const size_t count = playback->set.count;
    const Rect table = rect_take_bottom(&area, (int)count + 1);
    if (area.height >= 10 && !playback->viewpoint.view->build_lane)
        map_build_legend(scene, rect_take_bottom(&area, 1), scale_of(playback), false);
    /* Boards that would be cramped in one row stand in two. */
    const bool two_tiers = playback->viewpoint.view->is_board && count > 2 &&
                           area.height >= ROOM_FOR_TWO_TIERS &&
                           2 * scene->rules.width * (int)count > area.width;
    const int across = two_tiers ? 2 : (int)count;
    const int pitch = (area.width + 1) / across;
    const int height = two_tiers ? area.height / 2 : area.height;
    Standing standings[MAX_RACERS];
    for (size_t i = 0; i < count; i++)
        standings[i] = add_lane(scene,
                                (Rect){area.x + (int)i % across * pitch,
                                       area.y + (int)i / across * height, pitch - 1, height},
                                playback, i, &moments[i]);
    add_table(scene, table, standings, count);
    const Placings placings = placings_of(standings, count);
    if (placings.running > 0)
        tell_progress(placings, playback->step, sentence);
    else
        tell_result(placings, sentence);
}
