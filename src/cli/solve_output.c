#include "cli/solve_output.h"

#include "cli/timing.h"
#include "format/quoting.h"
#include "search/solutions.h"
#include "search/solvers.h"

#include <inttypes.h>

typedef struct {
    const Puzzle *puzzle;
    const SolveOptions *options;
    SourceLine source;
    const SearchResult *result;
    Solutions *solutions; /* NULL unless they have been counted */
    Buffer out;
    Millis began;
    bool cut_short; /* the list, by the timeout */
} Output;

static void count_solutions(Output *output, const TablePool *pool, Millis began)
{
    const SearchPlan *plan = &output->options->plan;
    Solutions *solutions = solutions_new(output->puzzle, (unsigned)output->result->path.length,
                                         plan->options.max_memory);
    if (solutions)
        solutions_use_tables(solutions, pool);
    while (solutions && !solutions_step(solutions, WORK_BETWEEN_CLOCKS) &&
           !clock_is_past(began, plan->timeout))
        continue;
    if (solutions && solutions_status(solutions) == HW_OK)
        output->solutions = solutions;
    else
        solutions_free(solutions);
}

static bool write_out(Buffer *out)
{
    const bool written = !out->failed && output_write(buffer_span(out));
    buffer_truncate(out, 0);
    return written;
}

static void put_solution(Output *output, const Path *path)
{
    buffer_printf(&output->out, "%zu%s", path->length, path->length > 0 ? " " : "");
    path_print(&output->puzzle->rules, path, 0, path->length, &output->out);
    buffer_put(&output->out, "\n");
    if (output->options->steps)
        path_print_steps(output->puzzle, path, &output->out);
}

static void put_all(Output *output)
{
    const SolveOptions *options = output->options;
    const uint64_t count = solutions_count(output->solutions);
    Path path = {0};
    uint64_t index = 0;
    for (; index < count && index < options->limit && write_out(&output->out); index++) {
        output->cut_short = index > 0 && options->timeout_given &&
                            clock_is_past(output->began, options->plan.timeout);
        if (output->cut_short)
            break;
        if (index > 0 && (options->json || options->steps))
            buffer_put(&output->out, options->json ? "," : "\n");
        if (!solutions_path(output->solutions, index, &path))
            output->out.failed = true;
        else if (options->json)
            json_put_moves(&output->out, &output->puzzle->rules, &path);
        else
            put_solution(output, &path);
    }
    path_free(&path);
}

static void put_text(Output *output, hw_status status)
{
    if (status == HW_OK && output->options->all)
        put_all(output);
    else if (status == HW_OK)
        put_solution(output, &output->result->path);
    else if (status == HW_TOO_LONG)
        buffer_printf(&output->out, "more than %u\n", output->options->plan.options.max_moves);
    else
        buffer_put(&output->out, status == HW_UNSOLVABLE ? "unsolvable\n" : "gave up\n");
}

static void put_json_steps(Output *output)
{
    const Path *path = &output->result->path;
    for (size_t i = 0; i <= path->length; i++) {
        const Position position =
            path_position(&output->puzzle->rules, path, &output->puzzle->start, i);
        buffer_printf(&output->out, "%s\"%s\"", i == 0 ? ",\"steps\":[" : ",",
                      position_text(&output->puzzle->rules, &position).text);
    }
    buffer_put(&output->out, "]");
}

static const char *json_status(hw_status status)
{
    switch (status) {
    case HW_OK: return "solved";
    case HW_UNSOLVABLE: return "unsolvable";
    case HW_TOO_LONG: return "too-long";
    default: return "gave-up";
    }
}

static void put_json(Output *output)
{
    Buffer *out = &output->out;
    const SearchResult *result = output->result;
    const SearchOptions *search = &output->options->plan.options;
    const bool solved = result->status == HW_OK;
    const bool shortest = solved && search_is_optimal_for(search, &output->puzzle->rules);
    buffer_put(out, "{");
    json_put_puzzle(out, output->puzzle);
    buffer_printf(out, ",\"status\":\"%s\"", json_status(result->status));
    if (solved) {
        buffer_printf(out, ",\"length\":%zu,\"moves\":", result->path.length);
        json_put_moves(out, &output->puzzle->rules, &result->path);
    } else {
        buffer_put(out, ",\"length\":null,\"moves\":null");
    }
    buffer_printf(out,
                  ",\"shortest\":%s,\"algorithm\":\"%s\",\"expanded\":%" PRIu64
                  ",\"stored\":%" PRIu64 ",\"canonical\":%s",
                  json_truth(shortest), search->quick ? "quick" : algorithm_name(search->algorithm),
                  result->expanded, result->stored,
                  json_truth(solved && search_is_canonical(search)));
    if (output->solutions && solutions_count(output->solutions) < UINT64_MAX)
        buffer_printf(out, ",\"solutions\":%" PRIu64, solutions_count(output->solutions));
    else
        buffer_printf(out, ",\"solutions\":%s", result->status == HW_UNSOLVABLE ? "0" : "null");
    if (!shortest && result->status != HW_UNSOLVABLE)
        buffer_printf(out, ",\"at_least\":%u", result->bound);
    if (solved && output->options->steps)
        put_json_steps(output);
    if (output->solutions && output->options->all) {
        buffer_put(out, ",\"all\":[");
        put_all(output);
        buffer_put(out, "]");
    }
    buffer_put(out, "}\n");
}

static void add_notes(const Output *output, hw_status status, Millis began)
{
    const SolveOptions *options = output->options;
    const SourceLine source = output->source;
    const uint64_t count = output->solutions ? solutions_count(output->solutions) : 0;
    if (options->all && count > options->limit && !output->cut_short)
        report_at(source.file, source.line,
                  "left out %s%s of the %s shortest solutions; see --limit",
                  count == UINT64_MAX ? "at least " : "", text_grouped(count - options->limit).text,
                  count == UINT64_MAX ? "countless" : text_grouped(count).text);
    if (status_of(status) != STATUS_GAVE_UP)
        return;
    const char *limit = clock_is_past(began, options->plan.timeout) ? "--timeout" : "--max-memory";
    if (status == HW_NO_MEMORY)
        limit = "the system's memory";
    else if (output->result->too_deep)
        limit = "the search's depth";
    if (output->result->status == HW_OK)
        report_at(source.file, source.line, "gave up listing the solutions at the limit of %s",
                  limit);
    else
        report_at(source.file, source.line,
                  "gave up at the limit of %s; it takes at least %u move%s%s", limit,
                  output->result->bound, plural(output->result->bound),
                  !solvers_have_quick(&output->puzzle->rules) || options->plan.options.quick
                      ? ""
                      : " (--quick gives some solution at once)");
}

/* Counting needs the shortest length. Where it takes far longer than solving, it must be asked for.
 */
static bool wants_count(const Puzzle *puzzle, const SolveOptions *options)
{
    return options->all || (options->json && search_is_optimal(&options->plan.options) &&
                            solvers_count_cheaply(&puzzle->rules));
}

hw_status solve_print_result(const Puzzle *puzzle, const Search *search,
                             const SolveOptions *options, SourceLine source, Millis spent)
{
    static const SearchResult NEVER_BEGUN = {.finished = true, .status = HW_NO_MEMORY};
    const Millis began = clock_now() - spent;
    Output output = {puzzle, options, source,
                     .result = search ? search_result(search) : &NEVER_BEGUN, .began = began};
    hw_status status = output.result->status;
    if (status == HW_OK && wants_count(puzzle, options))
        count_solutions(&output, search_settings(search)->pool, began);
    if (status == HW_OK && options->all && !output.solutions)
        status = HW_GAVE_UP;
    if (options->json)
        put_json(&output);
    else
        put_text(&output, status);
    if (output.cut_short)
        status = HW_GAVE_UP;
    if (output.out.failed)
        status = HW_NO_MEMORY;
    write_out(&output.out);
    add_notes(&output, status, began);
    buffer_free(&output.out);
    solutions_free(output.solutions);
    return status;
}

hw_status solve_and_print(const Puzzle *puzzle, const SolveOptions *options, SourceLine source)
{
    const Millis began = clock_now();
    Search *search = search_run(puzzle, &options->plan.options, options->plan.timeout);
    const hw_status status =
        solve_print_result(puzzle, search, options, source, clock_now() - began);
    search_free(search);
    return status;
}

void solve_print_error(const SolveOptions *options, const hw_error *error)
{
    Buffer out = {0};
    if (options->json) {
        buffer_put(&out, "{\"start\":null,\"goal\":null,\"status\":\"error\",\"message\":");
        json_put_string(&out, span_of(error->message));
        if (error->line > 0)
            buffer_printf(&out, ",\"line\":%lu", error->line);
    }
    buffer_put(&out, options->json ? "}\n" : "error\n");
    output_take(&out, STATUS_BAD);
}
