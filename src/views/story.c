#include "views/story.h"

#include "draw/side.h"
#include "search/expansion.h"
#include "search/search_set.h"

static Algorithm algorithm_of(const Search *search)
{
    return search_settings(search)->algorithm;
}

static bool has_two_sides(const Search *search)
{
    return algorithm_has_two_sides(algorithm_of(search));
}

static void tell_success(const Search *search, Buffer *out)
{
    const Puzzle *puzzle = search_puzzle(search);
    const SearchResult *result = search_result(search);
    const size_t length = result->path.length;
    if (length == 0) {
        buffer_put(out, "Met at once: the start is the goal, so the answer is 0 moves.");
    } else if (!has_two_sides(search)) {
        buffer_printf(out, "Found the goal, %zu move%s from the start.", length, plural(length));
    } else {
        const Position meeting =
            path_position(&puzzle->rules, &result->path, &puzzle->start, result->meeting);
        const PositionText text = position_text(&puzzle->rules, &meeting);
        const bool fits = span_of(text.text).length < 20;
        buffer_printf(out, "Met%s%s: %zu move%s from the start + %zu from the goal = %zu.",
                      fits ? " at " : "", fits ? text.text : "", result->meeting,
                      plural(result->meeting), length - result->meeting, length);
    }
}

static void tell_unsolvable(const Search *search, const Moment *moment, Buffer *out)
{
    const Side spent = moment->sides[FORWARD].frontier == 0 ? FORWARD : BACKWARD;
    if (search_was_stopped(search))
        buffer_put(out,
                   "Stopped: by parity there is no solution, but IDA* would never find that out.");
    else
        buffer_printf(out, "No solution: %s stored all %s states in its reach without a touch.",
                      side_title(spent), text_grouped(moment->sides[spent].stored).text);
}

static void tell_ending(const Search *search, const Moment *moment, Buffer *out)
{
    const SearchResult *result = search_result(search);
    const unsigned limit = search_settings(search)->max_moves;
    switch (result->status) {
    case HW_OK: tell_success(search, out); break;
    case HW_UNSOLVABLE: tell_unsolvable(search, moment, out); break;
    case HW_TOO_LONG:
        buffer_printf(out, "NO: the goal is more than %u move%s away.", limit, plural(limit));
        break;
    default:
        if (puzzle_solvable(search_puzzle(search)))
            buffer_printf(out, "Gave up at a limit. The goal is at least %u moves away.",
                          result->bound);
        else
            buffer_put(out,
                       "Gave up at a limit. More would not help: by parity there is no solution.");
        break;
    }
}

static void tell_turn(const Search *search, const Moment *moment, Side side, Buffer *out)
{
    const size_t own = moment->sides[side].frontier;
    const size_t other = moment->sides[side_opposite(side)].frontier;
    if (!has_two_sides(search))
        buffer_printf(out, "Depth %u has %s state%s and no goal, so it is expanded next.",
                      moment->sides[side].depth, text_grouped(own).text, plural(own));
    else if (search_settings(search)->turns == TURNS_LAYER)
        buffer_printf(out, "The sides take turns by layers, so %s goes next.", side_title(side));
    else if (search_settings(search)->turns == TURNS_STATE)
        buffer_printf(out, "The sides take turns state by state; Forward begins depth %u.",
                      moment->sides[side].depth);
    else if (own == other)
        buffer_printf(out, "The frontiers are equal (%s each), and Forward goes on a tie.",
                      text_grouped(own).text);
    else
        buffer_printf(out, "%s's frontier is smaller (%s to %s), so it goes next.",
                      side_title(side), text_grouped(own).text, text_grouped(other).text);
}

static void tell_next_level(const Search *search, const Moment *moment, Buffer *out)
{
    const Record *record = search_record(search);
    const unsigned next = record->phases[moment->phases].level;
    if (moment->step == 0)
        buffer_printf(out, "The lower bound h says that the goal is at least %u moves away.",
                      node_estimate(search, 0));
    else if (moment->step == record->capped_at)
        buffer_put(out,
                   "The record is full. IDA* went on unseen; next comes the path that it found.");
    else if (algorithm_of(search) == ALGORITHM_IDASTAR)
        buffer_printf(out, "No goal within %u. IDA* forgets %s states and starts again with %u.",
                      moment->level, text_grouped(moment->sides[FORWARD].stored).text, next);
    else if (algorithm_of(search) == ALGORITHM_MM)
        buffer_printf(out, "No state with max(f, 2g) = %u is left, so those with %u go next.",
                      moment->level, next);
    else
        buffer_printf(out, "No state with f = g + h = %u is left, so those with %u go next.",
                      moment->level, next);
}

static void tell_progress(const Search *search, const Moment *moment, Buffer *out)
{
    const Record *record = search_record(search);
    const RecordNode *node = &record->nodes[record->steps[moment->step - 1]];
    const SideCounts *counts = &moment->sides[node->side];
    if (algorithm_of(search) == ALGORITHM_IDASTAR)
        buffer_printf(out, "Depth first within the bound %u: %s expanded, %s cut off.",
                      moment->level, text_grouped(counts->expanded).text,
                      text_grouped(counts->cut_off).text);
    else if (algorithm_of(search) == ALGORITHM_MM)
        buffer_printf(out,
                      "Both sides expand states with max(f, 2g) = %u, so neither passes depth %u.",
                      moment->level, moment->level / 2);
    else if (algorithm_of(search) == ALGORITHM_ASTAR)
        buffer_printf(out, "A* expands the states whose cost plus lower bound is %u.",
                      moment->level);
    else
        buffer_printf(out, "%s is expanding depth %u: state %s of %s.", side_title(node->side),
                      node->depth, text_grouped(counts->layer_expanded[layer_of(node)]).text,
                      text_grouped(counts->layer_sizes[layer_of(node)]).text);
}

static const char *after_touch(const Search *search)
{
    switch (algorithm_of(search)) {
    case ALGORITHM_TWO_WAY:
        return "The frontiers have touched. The layer is finished, to find the first answer.";
    case ALGORITHM_ONE_WAY:
        return "The goal is stored. Its layer is finished, so that the counts are whole.";
    default: return "A path is known. The search goes on until no shorter one can exist.";
    }
}

static void tell_expansion(const Search *search, const Expansion *expansion, Buffer *out)
{
    const size_t *counts = expansion->counts;
    buffer_printf(out, "%s expands a state at depth %u: %zu new, %zu seen before",
                  side_title(expansion->side), search_record(search)->nodes[expansion->node].depth,
                  counts[SUCCESSOR_NEW], counts[SUCCESSOR_SEEN]);
    if (counts[SUCCESSOR_CUT] > 0)
        buffer_printf(out, ", %zu cut off", counts[SUCCESSOR_CUT]);
    if (counts[SUCCESSOR_MET] > 0 && has_two_sides(search))
        buffer_printf(out, ", %zu met", counts[SUCCESSOR_MET]);
    else if (counts[SUCCESSOR_MET] > 0)
        buffer_put(out, ", and the goal");
    buffer_put(out, ".");
}

void story_sentence(const Search *search, const Moment *moment, bool by_state, Buffer *out)
{
    const Record *record = search_record(search);
    const bool between_phases = moment->phases < record->phase_count &&
                                record->phases[moment->phases].begins_at == moment->step;
    Expansion expansion;
    if (moment->at_end)
        tell_ending(search, moment, out);
    else if (between_phases && algorithm_is_informed(algorithm_of(search)))
        tell_next_level(search, moment, out);
    else if (between_phases)
        tell_turn(search, moment, record->nodes[record->steps[moment->step]].side, out);
    else if (by_state && expansion_at(search, moment, &expansion))
        tell_expansion(search, &expansion, out);
    else if (moment->step >= record->touched_at)
        buffer_put(out, after_touch(search));
    else
        tell_progress(search, moment, out);
}

static unsigned whole_depth(const SideCounts *counts)
{
    const unsigned depth = counts->depth;
    return depth -
           (depth > 0 && counts->layer_expanded[depth - 1] < counts->layer_sizes[depth - 1]);
}

/* How far each side got, and the next whole layer at the rate at which the last ones grew. */
static void tell_limit(const Search *search, Buffer *out)
{
    Moment last;
    moment_at(search, SIZE_MAX, &last);
    const Record *record = search_record(search);
    const Side side = record->step_count > 0
                          ? record->nodes[record->steps[record->step_count - 1]].side
                          : FORWARD;
    const SideCounts *counts = &last.sides[side];
    const size_t memory = search_result(search)->peak_memory;
    const bool informed = algorithm_is_informed(algorithm_of(search));
    buffer_printf(out, "With %s, Forward %s depth %u", text_bytes(memory).text,
                  informed ? "reached" : "finished",
                  informed ? last.sides[FORWARD].depth : whole_depth(&last.sides[FORWARD]));
    if (has_two_sides(search))
        buffer_printf(out, " and Backward %u",
                      informed ? last.sides[BACKWARD].depth : whole_depth(&last.sides[BACKWARD]));
    buffer_put(out, ".");
    const unsigned whole = whole_depth(counts);
    if (informed || whole < 2)
        return;
    const double next = (double)counts->layer_sizes[whole] * counts->layer_sizes[whole] /
                        counts->layer_sizes[whole - 1];
    buffer_printf(out, " %s's depth %u would hold about %s states and cost %s.", side_title(side),
                  whole + 1, text_grouped((uint64_t)(next / 1000 + 1) * 1000).text,
                  text_bytes((uint64_t)(next * (double)memory / (double)last.total_stored)).text);
}

static void tell_comparison(uint64_t stored, const SearchResult *rival, Buffer *out)
{
    if (status_is_limit(rival->status)) {
        buffer_printf(out, " One-way search gave up at %s.", text_grouped(rival->stored).text);
        return;
    }
    const double ratio = (double)rival->stored / (double)(stored > 0 ? stored : 1);
    buffer_printf(out, " One-way search stores %s", text_grouped(rival->stored).text);
    if (ratio >= 1.5)
        buffer_printf(out, ", %.*f× as many", ratio < 10, ratio);
    buffer_put(out, ".");
}

void story_cost(const Search *search, const Search *one_way, Buffer *out)
{
    const SearchResult *result = search_result(search);
    if (status_is_limit(result->status)) {
        tell_limit(search, out);
        return;
    }
    const char *verb = algorithm_of(search) == ALGORITHM_IDASTAR ? "made" : "stored";
    buffer_printf(out, "%s %s %s state%s",
                  algorithm_of(search) == ALGORITHM_TWO_WAY
                      ? "Both ends"
                      : algorithm_short_title(algorithm_of(search)),
                  verb, text_grouped(result->stored).text, plural(result->stored));
    const size_t rounds = search_record(search)->round_count;
    if (rounds > 1)
        buffer_printf(out, " in %zu rounds", rounds);
    buffer_put(out, ".");
    if (one_way)
        tell_comparison(result->stored, search_result(one_way), out);
    if (result->status == HW_OK && !algorithm_is_canonical(algorithm_of(search)))
        buffer_put(out, " Its path is a shortest one, but may not be the canonical one.");
}
