#include "views/map.h"

#include "draw/glyph.h"
#include "draw/side.h"
#include "views/search_view.h"

static void add_dots(Scene *scene, Rect area, const Trace *trace, const Moment *moment,
                     const MapLayout *layout)
{
    uint8_t *dots = scene_dots(scene, area, scene->look.theme.solid_dots ? 1 : layout->dot_size);
    for (size_t i = moment->first_node; dots && i < moment->end_node; i++) {
        const TraceNode *node = &trace->nodes[i];
        const uint8_t kind =
            (uint8_t)((node_is_frontier(&trace->nodes[i], moment->step) ? DOT_FORWARD_FRONTIER
                                                                        : DOT_FORWARD) +
                      node->side);
        uint8_t *dot = &dots[layout->dots[i - layout->first_node]];
        *dot = kind > *dot ? kind : *dot;
    }
}

/* Discs so small that the markers and the path would hide them get S and G at their sides. */
static bool add_markers_aside(Scene *scene, Rect area, const MapLayout *layout)
{
    enum { ROOM_BETWEEN_ROOTS = 6, CLEARANCE = 2 };
    const int left = layout->left_x - CLEARANCE;
    const int right = layout->right_x + CLEARANCE;
    if (layout->root_x[BACKWARD] - layout->root_x[FORWARD] >= ROOM_BETWEEN_ROOTS || left < 0 ||
        right >= area.width)
        return false;
    scene_glyph(scene, area.x + left, area.y + layout->axis_y, bold(INK_FORWARD), 'S');
    scene_glyph(scene, area.x + right, area.y + layout->axis_y, bold(INK_BACKWARD), 'G');
    return true;
}

void map_build(Scene *scene, Rect area, const Trace *trace, const Moment *moment, MapLayout *layout,
               MapScale scale, double unit)
{
    if (!map_layout_update(layout, trace, moment, (MapFrame){area.width, area.height, scale, unit}))
        return;
    add_dots(scene, area, trace, moment, layout);
    if (add_markers_aside(scene, area, layout))
        return;
    const int y = area.y + layout->axis_y;
    const int start_x = area.x + layout->root_x[FORWARD];
    const bool apart =
        !position_equal(&trace->puzzle.rules, &trace->puzzle.start, &trace->puzzle.goal);
    const int goal_x = area.x + max_int(layout->root_x[BACKWARD], layout->root_x[FORWARD] + apart);
    const int meeting_x = area.x + layout->meeting_x;
    if (moment->at_end && trace->result.status == HW_OK) {
        scene_line(scene, start_x, y, meeting_x, y, bold(INK_FORWARD));
        scene_line(scene, meeting_x, y, goal_x, y, bold(INK_BACKWARD));
        scene_glyph(scene, meeting_x, y, bold(INK_MEETING), GLYPH_DIAMOND);
    }
    scene_glyph(scene, start_x, y, bold(INK_FORWARD), 'S');
    scene_glyph(scene, goal_x, y, bold(INK_BACKWARD), 'G');
}

static int add_sample(Scene *scene, int x, int y, DotKind forward, const char *meaning)
{
    for (DotKind kind = forward; kind <= forward + BACKWARD; kind++)
        x = scene_glyph(scene, x, y, dot_style(kind), dot_sample(&scene->look, kind));
    return scene_text(scene, x + 1, y, plain(INK_MUTED), "%s", meaning) + 2;
}

void map_build_legend(Scene *scene, Rect area, MapScale scale, bool informed)
{
    enum { SAMPLES_WIDTH = 26 };
    const char *note = informed ? "A ring is a cost so far; a dot may be many states."
                                : "A ring is a depth; outer dots hold many states.";
    if (scale == SCALE_AREA)
        note = "Area is the number of states stored.";
    if (SAMPLES_WIDTH + text_width(note) > area.width)
        note = scale == SCALE_AREA ? "area = states" : "ring = depth";
    int x = rect_centred(area, SAMPLES_WIDTH + text_width(note), 1).x;
    x = add_sample(scene, x, area.y, DOT_FORWARD_FRONTIER, "frontier");
    x = add_sample(scene, x, area.y, DOT_FORWARD, "expanded");
    scene_text(scene, x, area.y, plain(INK_MUTED), "%s", note);
}

static void build(Scene *scene, Rect area, const SearchView *view)
{
    enum { ROOM_FOR_LEGEND = 12 };
    const MapScale scale = view->viewpoint->rescaled ? SCALE_AREA : SCALE_DEPTH;
    if (area.height >= ROOM_FOR_LEGEND)
        map_build_legend(scene, rect_take_bottom(&area, 1), scale,
                         !is_breadth_first(view->trace->algorithm));
    const Rect map = panels_build(scene, area, view);
    map_build(scene, map, view->trace, view->moment, view->layout, scale, 0);
    inspector_build(scene, area, map, view->trace, view->moment, view->layout,
                    view->viewpoint->cursor);
}

#define ABOUT(solution)                                                                            \
    "Each dot is a state that the search stored. Forward grows from the start S and Backward "     \
    "from the goal G, a ring for each depth. Where they touch, the two halves join into " solution \
    ". Click a dot to see its boards."

const ViewType MAP_VIEW = {
    .name = "map",
    .about = ABOUT("a shortest solution"),
    .about_unproved = ABOUT("a solution"),
    .build = build,
    .scales = {"depth", "area"},
    .scales_owner = "a map's",
    .has_inspector = true,
};
