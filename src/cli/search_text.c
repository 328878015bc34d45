#include "cli/search_text.h"

#include "puzzles/sliding/sliding.h"
#include "search/search_set.h"

static const char *const SIDE_NAMES[SIDE_COUNT] = {"forward", "backward"};

typedef struct {
    uint32_t sizes[SIDE_COUNT][MAX_LAYERS];
    uint32_t stored[SIDE_COUNT];
} Layers;

static void count_layers(const Record *record, Layers *layers)
{
    *layers = (Layers){0};
    for (const RecordNode *node = record->nodes; node < record->nodes + record->node_count;
         node++) {
        layers->stored[node->side]++;
        if (node->depth < MAX_LAYERS)
            layers->sizes[node->side][node->depth]++;
    }
}

/* In the order in which they were begun. */
static void put_layers(const Record *record, const Layers *layers, Buffer *out)
{
    buffer_printf(out, "%-8s %6s %11s %11s\n", "Side", "Depth", "States", "Stored");
    unsigned begun[SIDE_COUNT] = {0, 0};
    uint64_t stored = 0;
    for (const RecordNode *node = record->nodes; node < record->nodes + record->node_count;
         node++) {
        if (node->depth < begun[node->side] || node->depth >= MAX_LAYERS)
            continue;
        const uint32_t size = layers->sizes[node->side][begun[node->side]++];
        stored += size;
        buffer_printf(out, "%-8s %6d %11s %11s\n", SIDE_NAMES[node->side], node->depth,
                      text_grouped(size).text, text_grouped(stored).text);
    }
}

static void put_bounds(const Record *record, Buffer *out)
{
    buffer_printf(out, "%5s %11s %15s\n", "Bound", "Expanded", "Reached in all");
    for (size_t phase = 0; phase < record->phase_count; phase++) {
        const size_t end = record_phase_end(record, phase);
        buffer_printf(out, "%5u %11s %15s\n", record->phases[phase].level,
                      text_grouped(end - record->phases[phase].begins_at).text,
                      text_grouped(record_nodes_at(record, end)).text);
    }
}

static void put_solution(const Puzzle *puzzle, const SearchResult *result, bool two_sided,
                         Buffer *out)
{
    const Rules *rules = &puzzle->rules;
    const Path *path = &result->path;
    if (path->length == 0) {
        buffer_put(out, "The start is the goal: 0 moves.\n");
        return;
    }
    const size_t half = two_sided ? result->meeting : 0;
    if (two_sided) {
        const Position meeting = path_position(rules, path, &puzzle->start, half);
        buffer_printf(out, "Met at %s, %zu move%s from the start and %zu from the goal.\n",
                      position_text(rules, &meeting).text, half, plural(half), path->length - half);
    }
    buffer_printf(out, "%zu move%s%s: ", path->length, plural(path->length),
                  rules->type->kind == KIND_SLIDING ? ", as the blank goes" : "");
    path_print(rules, path, 0, half, out);
    if (half > 0 && half < path->length)
        buffer_put(out, " + ");
    path_print(rules, path, half, path->length, out);
    buffer_put(out, "\n");
}

static void put_failure(const Puzzle *puzzle, const SearchOptions *options,
                        const SearchResult *result, Buffer *out)
{
    if (result->status == HW_TOO_LONG)
        buffer_printf(out, "No solution within %u move%s.\n", options->max_moves,
                      plural(options->max_moves));
    else if (result->status != HW_UNSOLVABLE)
        buffer_printf(out,
                      "Gave up at a limit of memory or time: no solution has under %u moves.\n",
                      result->bound);
    if (puzzle_solvable(puzzle))
        return;
    buffer_put(out, "Unsolvable: ");
    sliding_explain_parity(puzzle, out);
    buffer_put(out, ".\n");
}

static void put_search(const Puzzle *puzzle, const SearchOptions *options, const Search *search,
                       Buffer *out)
{
    const Record *record = search_record(search);
    const SearchResult *result = search_result(search);
    Layers layers;
    count_layers(record, &layers);
    const bool two_sided = layers.stored[BACKWARD] > 0;
    buffer_printf(out, "\n%s\n\n", algorithm_title(options->algorithm));
    if (algorithm_is_informed(options->algorithm))
        put_bounds(record, out);
    else
        put_layers(record, &layers, out);
    buffer_put(out, "\n");
    if (search_was_stopped(search))
        buffer_put(out,
                   "Stopped without an answer: IDA* would never find out that there is none.\n");
    if (result->status == HW_OK)
        put_solution(puzzle, result, two_sided, out);
    else
        put_failure(puzzle, options, result, out);
    if (result->status == HW_OK && !algorithm_is_canonical(options->algorithm))
        buffer_put(out, "That is a shortest solution, though not always the canonical one.\n");
    buffer_put(out, "Stored ");
    /* A state that is reached again by a better path is in the record twice, and stored once. */
    if (two_sided && record->node_count == result->stored)
        buffer_printf(out, "%s + %s = ", text_grouped(layers.stored[FORWARD]).text,
                      text_grouped(layers.stored[BACKWARD]).text);
    buffer_printf(out, "%s state%s and expanded %s.\n", text_grouped(result->stored).text,
                  plural(result->stored), text_grouped(result->expanded).text);
}

static void put_comparison(const Puzzle *puzzle, const SearchPlan *plan, uint64_t stored,
                           Buffer *out)
{
    SearchOptions options = plan->options;
    options.algorithm = ALGORITHM_ONE_WAY;
    options.recorded = false;
    Search *search = search_run(puzzle, &options, plan->timeout);
    if (!search)
        return;
    const SearchResult *result = search_result(search);
    const char *over = status_is_limit(result->status) ? "over " : "";
    const double ratio = (double)result->stored / (double)stored;
    buffer_printf(out, "One-way search stores %s%s", over, text_grouped(result->stored).text);
    if (ratio >= 1.05)
        buffer_printf(out, ", %s%.*f times as many", over, ratio < 10, ratio);
    buffer_put(out, ".\n");
    search_free(search);
}

hw_status search_text_print(const Puzzle *puzzle, const SearchPlan *plan, Buffer *out)
{
    buffer_printf(out, "Start  %s\nGoal   %s\n", position_text(&puzzle->rules, &puzzle->start).text,
                  position_text(&puzzle->rules, &puzzle->goal).text);
    hw_status best = HW_NO_MEMORY;
    for (size_t i = 0; i < plan->algorithm_count; i++) {
        SearchOptions options = plan->options;
        options.algorithm = plan->algorithms[i];
        Search *search = search_run(puzzle, &options, plan->timeout);
        if (!search) {
            out->failed = true;
            break;
        }
        put_search(puzzle, &options, search, out);
        const hw_status status = search_result(search)->status;
        const uint64_t stored = search_result(search)->stored;
        search_free(search);
        if (plan->algorithm_count == 1 && options.algorithm != ALGORITHM_ONE_WAY &&
            puzzle_solvable(puzzle) && !status_is_limit(status) && stored > 0)
            put_comparison(puzzle, plan, stored, out);
        if (status < best)
            best = status;
    }
    return best;
}
