#include "views/map_layout.h"

#include "draw/scene.h"

#include <math.h>

static const double FULL_TURN = 6.283185307179586;

/* Lengths are in units; the forward root is at 0 and the backward one at `apart`. */
typedef struct {
    double radius[SIDE_COUNT][MAX_LAYERS]; /* the outer edge of each layer */
    double apart, meeting;
    double left, right, reach;
} Extent;

/* The moment at which the picture that `step` belongs to is complete. */
static void completed_moment(const Search *search, size_t step, Moment *last)
{
    const Record *record = search_record(search);
    const size_t phases = record_phases_at(record, step);
    const bool starts_afresh = search_settings(search)->algorithm == ALGORITHM_IDASTAR;
    moment_at(search,
              starts_afresh ? record_phase_end(record, phases > 0 ? phases - 1 : 0) : SIZE_MAX,
              last);
}

static void measure(const Search *search, const Moment *last, MapScale scale, Extent *extent)
{
    const SearchResult *result = search_result(search);
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        double stored = 0;
        for (size_t depth = 0; depth < MAX_LAYERS; depth++) {
            stored += last->sides[side].layer_sizes[depth];
            extent->radius[side][depth] = scale == SCALE_AREA ? sqrt(stored) : (double)depth;
        }
    }
    const double forward = extent->radius[FORWARD][last->sides[FORWARD].depth];
    const double backward = extent->radius[BACKWARD][last->sides[BACKWARD].depth];
    extent->meeting = forward;
    extent->apart = forward + backward + fmax(1, (forward + backward) / 8);
    if (result->status == HW_OK && result->path.length < MAX_LAYERS) {
        extent->meeting = extent->radius[FORWARD][result->meeting];
        extent->apart =
            extent->meeting + extent->radius[BACKWARD][result->path.length - result->meeting];
    }
    extent->left = fmin(-forward, extent->apart - backward);
    extent->right = fmax(forward, extent->apart + backward);
    extent->reach = fmax(forward, backward);
}

/* Over all of IDA*'s bounds, so that its scale does not change between them. */
static Extent whole_extent(const Search *search, MapScale scale)
{
    const Record *record = search_record(search);
    Moment last;
    Extent whole;
    moment_at(search, SIZE_MAX, &last);
    measure(search, &last, scale, &whole);
    while (last.first_node > 0 && last.phases > 1) {
        Extent earlier;
        moment_at(search, record->phases[last.phases - 1].begins_at, &last);
        measure(search, &last, scale, &earlier);
        whole.left = fmin(whole.left, earlier.left);
        whole.right = fmax(whole.right, earlier.right);
        whole.reach = fmax(whole.reach, earlier.reach);
    }
    return whole;
}

static int axis_row(MapFrame frame)
{
    return (frame.height - 1) / 2;
}

static double fitting_unit(const Extent *extent, MapFrame frame)
{
    const double room_above = (axis_row(frame) + 0.5) * DOTS_DOWN - 0.5;
    return fmin((frame.width * DOTS_ACROSS - 2) / fmax(extent->right - extent->left, 1),
                room_above / fmax(extent->reach, 1));
}

double map_fitting_unit(const Search *search, MapFrame frame)
{
    const Extent extent = whole_extent(search, frame.scale);
    return fitting_unit(&extent, frame);
}

/* The place of the solution's state in each layer, or 0 where it has none. */
static void find_solution_places(const Search *search, const Moment *last,
                                 uint32_t places[SIDE_COUNT][MAX_LAYERS])
{
    const Record *record = search_record(search);
    const Path *path = &search_result(search)->path;
    const Rules *rules = &record->rules;
    if (search_result(search)->status != HW_OK || path->length >= MAX_LAYERS)
        return;
    KeyWord keys[MAX_LAYERS][MAX_KEY_WORDS];
    for (size_t i = 0; i <= path->length; i++) {
        const Position position = path_position(rules, path, &search_puzzle(search)->start, i);
        rules->type->pack(rules, &position, keys[i]);
    }
    uint32_t seen[SIDE_COUNT][MAX_LAYERS] = {{0}};
    for (size_t i = last->first_node; i < last->end_node; i++) {
        const RecordNode *node = &record->nodes[i];
        if (node->depth > path->length)
            continue;
        const uint32_t place = seen[node->side][node->depth]++;
        if (key_equal(record->keys + i * rules->key_words,
                      keys[node->side == FORWARD ? node->depth : path->length - node->depth],
                      rules->key_words))
            places[node->side][node->depth] = place;
    }
}

/* Puts one layer's states round its ring, one after another. */
typedef struct {
    double cosine, sine;           /* of the next state's angle */
    double turn_cosine, turn_sine; /* of the angle between two states */
    double outer, width;           /* of the ring, in dots */
    uint32_t phase;                /* how far inside the ring the next one lies, of 2^32 */
} Ring;

static Ring make_ring(const Extent *extent, MapFrame frame, Side side, size_t layer, uint32_t size,
                      uint32_t facing)
{
    const double turn = FULL_TURN / size;
    const double outer = layer > 0 ? extent->radius[side][layer] * frame.unit : 0;
    const double whole = layer > 0 ? outer - extent->radius[side][layer - 1] * frame.unit : 0;
    /* On the depth scale a crowded ring grows inward, but keeps a gap to the next. */
    const double crowded = fmin(size / fmax(FULL_TURN * outer, 1), whole * 0.6);
    const double by_depth = crowded >= 2.5 ? crowded : 0;
    return (Ring){cos(turn * facing),
                  -sin(turn * facing),
                  cos(turn),
                  sin(turn),
                  outer,
                  frame.scale == SCALE_AREA ? whole : by_depth,
                  0};
}

static void place_nodes(MapLayout *layout, const Search *search, const Moment *last,
                        const Extent *extent, MapFrame frame, const double centre_x[SIDE_COUNT])
{
    static const uint32_t GOLDEN_STEP = 0x9E3779B9U; /* spreads any run of states evenly */
    const Record *record = search_record(search);
    const int across = frame.width * DOTS_ACROSS;
    const int down = frame.height * DOTS_DOWN;
    const double centre_y = (layout->axis_y + 0.5) * DOTS_DOWN;
    uint32_t facing[SIDE_COUNT][MAX_LAYERS] = {{0}};
    Ring rings[SIDE_COUNT][MAX_LAYERS] = {{{0}}};
    find_solution_places(search, last, facing);
    uint32_t sizes[SIDE_COUNT][MAX_LAYERS] = {{0}}; /* with the nodes that were superseded */
    for (size_t i = last->first_node; i < last->end_node; i++)
        sizes[record->nodes[i].side][layer_of(&record->nodes[i])]++;
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        for (size_t layer = 0; layer < MAX_LAYERS && sizes[side][layer] > 0; layer++)
            rings[side][layer] =
                make_ring(extent, frame, side, layer, sizes[side][layer], facing[side][layer]);
    for (size_t i = last->first_node; i < last->end_node; i++) {
        const Side side = record->nodes[i].side;
        Ring *ring = &rings[side][layer_of(&record->nodes[i])];
        const double radius = ring->outer - ring->width * ldexp(1, -32) * ring->phase;
        const double x = centre_x[side] + (side == FORWARD ? radius : -radius) * ring->cosine;
        const double y = centre_y + radius * ring->sine;
        layout->dots[i - last->first_node] =
            (uint32_t)(clamp_int((int)y, 0, down - 1) * across + clamp_int((int)x, 0, across - 1));
        const double cosine = ring->cosine * ring->turn_cosine - ring->sine * ring->turn_sine;
        ring->sine = ring->sine * ring->turn_cosine + ring->cosine * ring->turn_sine;
        ring->cosine = cosine;
        ring->phase += GOLDEN_STEP;
    }
}

static bool serves(const MapLayout *layout, const Moment *moment, MapFrame frame)
{
    const MapFrame made = layout->frame;
    return layout->dots && layout->first_node == moment->first_node && made.width == frame.width &&
           made.height == frame.height && made.scale == frame.scale &&
           fabs(made.unit - frame.unit) < 1e-9;
}

bool map_layout_update(MapLayout *layout, const Search *search, const Moment *moment,
                       MapFrame frame)
{
    enum { ROOM_FOR_A_LARGE_DOT = 8 }; /* places in the raster to a state */
    if (serves(layout, moment, frame))
        return true;
    map_layout_free(layout);
    if (frame.width < 3 || frame.height < 1)
        return false;
    Moment last;
    completed_moment(search, moment->step, &last);
    *layout = (MapLayout){.frame = frame, .first_node = last.first_node, .axis_y = axis_row(frame)};
    layout->dots = memory_alloc(NULL, last.end_node - last.first_node, sizeof *layout->dots);
    if (!layout->dots)
        return false;
    const Extent whole = whole_extent(search, frame.scale);
    if (frame.unit <= 0)
        frame.unit = fitting_unit(&whole, frame);
    const double disc_area = FULL_TURN / 2 * pow(whole.reach * frame.unit, 2);
    const size_t fuller =
        last.sides[last.sides[BACKWARD].stored > last.sides[FORWARD].stored].stored;
    layout->dot_size = disc_area > ROOM_FOR_A_LARGE_DOT * (double)fuller ? 2 : 1;
    const double origin = (frame.width * DOTS_ACROSS - (whole.right + whole.left) * frame.unit) / 2;
    const double centre_x[SIDE_COUNT] = {origin, origin + whole.apart * frame.unit};
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        layout->root_x[side] = (int)(centre_x[side] / DOTS_ACROSS);
    layout->meeting_x = (int)((origin + whole.meeting * frame.unit) / DOTS_ACROSS);
    layout->left_x = (int)((origin + whole.left * frame.unit) / DOTS_ACROSS);
    layout->right_x = (int)((origin + whole.right * frame.unit) / DOTS_ACROSS);
    Extent extent;
    measure(search, &last, frame.scale, &extent);
    place_nodes(layout, search, &last, &extent, frame, centre_x);
    return true;
}

int map_layout_cell(const MapLayout *layout, size_t node)
{
    const int across = layout->frame.width * DOTS_ACROSS;
    const int dot = (int)layout->dots[node - layout->first_node];
    return dot / across / DOTS_DOWN * layout->frame.width + dot % across / DOTS_ACROSS;
}

void map_layout_free(MapLayout *layout)
{
    memory_free(NULL, layout->dots);
    *layout = (MapLayout){0};
}
