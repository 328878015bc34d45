#include "search/gauge.h"
#include "search/method.h"
#include "search/solvers.h"

/* Queue orders. On a tie A* takes the deepest state, to reach the goal soon, and MM the shallowest,
 * to raise its bound soon. */

static QueueRank astar_rank(unsigned cost, unsigned estimate)
{
    return (QueueRank){cost + estimate, MAX_PRIORITY - cost};
}

static QueueRank mm_rank(unsigned cost, unsigned estimate)
{
    return (QueueRank){cost + (estimate > cost ? estimate : cost), cost};
}

/* Narration. */

static void two_way_next(const Trace *trace, const Moment *moment, Buffer *out)
{
    const Side side = trace->nodes[trace->steps[moment->step]].side;
    const size_t own = moment->sides[side].frontier;
    const size_t other = moment->sides[side_opposite(side)].frontier;
    if (trace->options.turns == TURNS_LAYER)
        buffer_printf(out, "The sides take turns by layers, so %s goes next.", side_title(side));
    else if (trace->options.turns == TURNS_STATE)
        buffer_printf(out, "The sides take turns state by state; Forward begins depth %u.",
                      moment->sides[side].depth);
    else if (own == other)
        buffer_printf(out, "The frontiers are equal (%s each), and Forward goes on a tie.",
                      text_grouped(own).text);
    else
        buffer_printf(out, "%s's frontier is smaller (%s to %s), so it goes next.",
                      side_title(side), text_grouped(own).text, text_grouped(other).text);
}

static void one_way_next(const Trace *trace, const Moment *moment, Buffer *out)
{
    (void)trace;
    const SideCounts *counts = &moment->sides[FORWARD];
    buffer_printf(out, "Depth %u has %s state%s and no goal, so it is expanded next.",
                  counts->depth, text_grouped(counts->frontier).text, plural(counts->frontier));
}

static void layer_progress(const Trace *trace, const Moment *moment, Buffer *out)
{
    const TraceNode *node = &trace->nodes[trace->steps[moment->step - 1]];
    const LayerCount layer = moment_layer(trace, moment, node->side, node->depth);
    buffer_printf(out, "%s is expanding depth %u: state %s of %s.", side_title(node->side),
                  (unsigned)node->depth, text_grouped(layer.expanded).text,
                  text_grouped(layer.size).text);
}

static void first_estimate(const Trace *trace, Buffer *out)
{
    buffer_printf(out, "The lower bound h says that the goal is at least %u moves away.",
                  trace->estimates[0]);
}

static void next_priority(const Trace *trace, const Moment *moment, const char *formula,
                          Buffer *out)
{
    if (moment->step == 0)
        first_estimate(trace, out);
    else
        buffer_printf(out, "No state with %s = %u is left, so those with %u go next.", formula,
                      moment->level, trace->phases[moment->phases].level);
}

static void astar_next(const Trace *trace, const Moment *moment, Buffer *out)
{
    next_priority(trace, moment, "f = g + h", out);
}

static void astar_progress(const Trace *trace, const Moment *moment, Buffer *out)
{
    (void)trace;
    buffer_printf(out, "A* expands the states whose cost plus lower bound is %u.", moment->level);
}

static void mm_next(const Trace *trace, const Moment *moment, Buffer *out)
{
    next_priority(trace, moment, "max(f, 2g)", out);
}

static void mm_progress(const Trace *trace, const Moment *moment, Buffer *out)
{
    (void)trace;
    buffer_printf(out, "Both sides expand states with max(f, 2g) = %u, so neither passes depth %u.",
                  moment->level, moment->level / 2);
}

static void idastar_next(const Trace *trace, const Moment *moment, Buffer *out)
{
    if (moment->step == 0)
        first_estimate(trace, out);
    else
        buffer_printf(out, "No goal within %u. IDA* forgets %s states and starts again with %u.",
                      moment->level, text_grouped(moment->sides[FORWARD].stored).text,
                      trace->phases[moment->phases].level);
}

static void idastar_progress(const Trace *trace, const Moment *moment, Buffer *out)
{
    (void)trace;
    const SideCounts *counts = &moment->sides[FORWARD];
    buffer_printf(out, "Depth first within the bound %u: %s expanded, %s cut off.", moment->level,
                  text_grouped(counts->expanded).text, text_grouped(counts->cut_off).text);
}

/* Why the shorter lengths are ruled out. */

static void two_way_grounds(const Trace *trace, const Moment *moment, Buffer *out)
{
    buffer_printf(out,
                  moment->step < trace->touched_at ? "No touch at depths %u and %u"
                                                   : "Depths %u and %u are complete",
                  moment->sides[FORWARD].whole_depth, moment->sides[BACKWARD].whole_depth);
}

static void one_way_grounds(const Trace *trace, const Moment *moment, Buffer *out)
{
    buffer_printf(out, "No goal down to depth %u", gauge_at(trace, moment).at_least - 1);
}

static void astar_grounds(const Trace *trace, const Moment *moment, Buffer *out)
{
    buffer_printf(out, "No f in the queue is below %u", gauge_at(trace, moment).at_least);
}

static void mm_grounds(const Trace *trace, const Moment *moment, Buffer *out)
{
    buffer_printf(out, "The queues' least g and f demand %u", gauge_at(trace, moment).at_least);
}

static void idastar_grounds(const Trace *trace, const Moment *moment, Buffer *out)
{
    const unsigned bound = gauge_at(trace, moment).at_least;
    if (bound == trace->estimates[0])
        buffer_printf(out, "The start's lower bound h is %u", bound);
    else
        buffer_printf(out, "Every bound below %u has failed", bound);
}

/* The rows. */

static const AlgorithmType TWO_WAY = {
    .name = "two-way",
    .short_title = "Two-way",
    .title = "Two-way breadth-first search",
    .method = &BREADTH_FIRST,
    .optimal = true,
    .canonical = true,
    .two_sided = true,
    .takes_turns = true,
    .by_hand = true,
    .first_path_is_shortest = true,
    .pseudocode =
        {
            {CODE_BEGIN, .text = "queue the start and the goal"},
            {CODE_NOTHING, .text = "until met, and layers whole:",
             .by_stop = {[STOP_TOUCH] = "until the first touch:"}},
            {CODE_CHOICE, .text = " take the smaller frontier",
             .by_turns = {[TURNS_LAYER] = " take the other side",
                          [TURNS_STATE] = " other side, unless it's done"}},
            {CODE_NOTHING, .text = " for each state in it:",
             .by_turns = {[TURNS_STATE] = " for its first state only:"}},
            {CODE_NOTHING, .text = "  for each move, in order:"},
            {CODE_SEEN, .text = "   seen on this side? skip"},
            {CODE_NEW, .text = "   store it and queue it"},
            {CODE_MET, .text = "   other side has it? met"},
            {CODE_END, .text = "join the best path's halves",
             .by_stop = {[STOP_TOUCH] = "join the two halves"}},
        },
    .narration = {two_way_next, layer_progress, .subject = "Both ends", .grounds = two_way_grounds,
                  .after_proof = "The steps left only find the canonical path.",
                  .after_touch =
                      "The frontiers have touched. The layers under way are finished first."},
};

static const AlgorithmType ONE_WAY = {
    .name = "one-way",
    .short_title = "One-way",
    .title = "One-way breadth-first search",
    .method = &BREADTH_FIRST_ONE_WAY,
    .by_hand = true,
    .first_path_is_shortest = true,
    .optimal = true,
    .canonical = true,
    .pseudocode =
        {
            {CODE_BEGIN, .text = "queue the start"},
            {CODE_CHOICE, .text = "until a whole layer has goal:",
             .by_stop = {[STOP_TOUCH] = "until the goal is stored:"}},
            {CODE_NOTHING, .text = " for each state in the layer:"},
            {CODE_NOTHING, .text = "  for each move, in order:"},
            {CODE_SEEN, .text = "   seen before? skip"},
            {CODE_NEW, .text = "   store it and queue it"},
            {CODE_MET, .text = "   is it the goal? found"},
            {CODE_END, .text = "follow the parents back"},
        },
    .narration = {one_way_next, layer_progress, .grounds = one_way_grounds,
                  .after_proof = "The steps left only complete the layer.",
                  .after_touch = "The goal is stored. Its layer is finished, so that the counts "
                                 "are whole."},
};

static const AlgorithmType ASTAR = {
    .name = "astar",
    .short_title = "A*",
    .title = "A* search",
    .method = &BEST_FIRST,
    .queue_rank = astar_rank,
    .by_hand = true,
    .optimal = true,
    .informed = true,
    .pseudocode =
        {
            {CODE_BEGIN, .text = "queue the start"},
            {CODE_NOTHING, .text = "until the goal comes first:",
             .by_stop = {[STOP_TOUCH] = "until the goal is queued:"}},
            {CODE_CHOICE, .text = " take the least f = g + h"},
            {CODE_NOTHING, .text = " for each move:"},
            {CODE_SEEN, .text = "  seen as cheaply? skip"},
            {CODE_NEW, .text = "  store it and queue it"},
            {CODE_MET, .text = "  (the goal is queued too)"},
            {CODE_END, .text = "follow the parents back"},
        },
    .narration = {astar_next, astar_progress, .grounds = astar_grounds,
                  .queue_order = "by f, and then the deepest"},
};

static const AlgorithmType IDASTAR = {
    .name = "idastar",
    .short_title = "IDA*",
    .title = "Iterative-deepening A*",
    .method = &DEEPENING,
    .optimal = true,
    .canonical = true,
    .informed = true,
    .restarts = true,
    .uses_stack = true,
    .first_path_is_shortest = true,
    .pseudocode =
        {
            {CODE_BEGIN, .text = "bound = h of the start"},
            {CODE_NOTHING, .text = "go depth first from the start:"},
            {CODE_NOTHING, .text = " for each move, in order:"},
            {CODE_SEEN, .text = "  been there? skip"},
            {CODE_CUT, .text = "  g + h over the bound? cut"},
            {CODE_MET, .text = "  is it the goal? found"},
            {CODE_NEW, .text = "  go on from it"},
            {CODE_CHOICE, .text = "none? raise the bound, again"},
            {CODE_END, .text = "the stack holds the path"},
        },
    .narration = {.between_phases = idastar_next,
                  .within_phase = idastar_progress,
                  .grounds = idastar_grounds},
};

static const AlgorithmType MM = {
    .name = "mm",
    .short_title = "MM",
    .title = "MM, two-way heuristic search",
    .method = &BEST_FIRST,
    .queue_rank = mm_rank,
    .optimal = true,
    .two_sided = true,
    .informed = true,
    .pseudocode =
        {
            {CODE_BEGIN, .text = "queue the start and the goal"},
            {CODE_NOTHING, .text = "until no path can be shorter:",
             .by_stop = {[STOP_TOUCH] = "until the first touch:"}},
            {CODE_CHOICE, .text = " take the least max(f, 2g)"},
            {CODE_NOTHING, .text = " for each move:"},
            {CODE_SEEN, .text = "  seen as cheaply? skip"},
            {CODE_NEW, .text = "  store it and queue it"},
            {CODE_MET, .text = "  other side has it? a path"},
            {CODE_END, .text = "join the best path's halves"},
        },
    .narration = {mm_next, mm_progress, .grounds = mm_grounds,
                  .queue_order = "by max(f, 2g), then g"},
};

static const AlgorithmType AUTO = {
    .name = "auto",
    .short_title = "Auto",
    .title = "The fastest search for the puzzle",
    .method = &AUTOMATIC,
    .optimal = true,
    .canonical = true,
};

const AlgorithmType *algorithm_type(Algorithm algorithm)
{
    static const AlgorithmType *const ALGORITHMS[ALGORITHM_COUNT] = {
        [ALGORITHM_TWO_WAY] = &TWO_WAY, [ALGORITHM_ONE_WAY] = &ONE_WAY, [ALGORITHM_ASTAR] = &ASTAR,
        [ALGORITHM_IDASTAR] = &IDASTAR, [ALGORITHM_MM] = &MM,           [ALGORITHM_AUTO] = &AUTO,
    };
    return ALGORITHMS[algorithm];
}

bool search_is_optimal(const SearchOptions *options)
{
    const AlgorithmType *algorithm = algorithm_type(options->algorithm);
    const bool layers_overlap = algorithm->takes_turns && options->turns == TURNS_STATE;
    return algorithm->optimal && !options->quick &&
           (options->stop != STOP_TOUCH || (algorithm->first_path_is_shortest && !layers_overlap));
}

/* Overlapping layers make a first touch at most one move too long, which takes an odd cycle. */
bool search_is_optimal_for(const SearchOptions *options, const Rules *rules)
{
    SearchOptions by_layers = *options;
    by_layers.turns = TURNS_LAYER;
    return search_is_optimal(solvers_know_cycles_are_even(rules) ? &by_layers : options);
}

bool search_is_canonical(const SearchOptions *options)
{
    const AlgorithmType *algorithm = algorithm_type(options->algorithm);
    return algorithm->canonical && !options->quick &&
           (options->stop != STOP_TOUCH || !algorithm->two_sided);
}

const char *code_line_text(const CodeLine *line, const SearchOptions *options)
{
    if (line->by_stop[options->stop])
        return line->by_stop[options->stop];
    return line->by_turns[options->turns] ? line->by_turns[options->turns] : line->text;
}

const char *stop_rule_name(StopRule stop)
{
    static const char *const NAMES[STOP_COUNT] = {"proved", "touch"};
    return NAMES[stop];
}

const char *turns_name(Turns turns)
{
    static const char *const NAMES[TURNS_COUNT] = {"smaller", "layer", "state"};
    return NAMES[turns];
}
