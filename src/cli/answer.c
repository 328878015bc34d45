#include "cli/answer.h"

#include "cli/clock.h"
#include "cli/steps_text.h"
#include "format/quoting.h"
#include "search/solutions.h"

#include <inttypes.h>

typedef struct {
    const Puzzle *puzzle;
    const AnswerStyle *style;
    SourceLine source;
    const SearchResult *result;
    Solutions *solutions; /* NULL unless they have been counted */
    Buffer out;
} Answer;

static void count_solutions(Answer *answer, const TablePool *pool, Millis began)
{
    const SearchPlan *plan = &answer->style->plan;
    Solutions *solutions = solutions_new(answer->puzzle, (unsigned)answer->result->path.length,
                                         plan->options.max_memory);
    if (solutions)
        solutions_use_tables(solutions, pool);
    while (solutions && !solutions_step(solutions, WORK_BETWEEN_CLOCKS) &&
           !clock_is_past(began, plan->timeout))
        continue;
    if (solutions && solutions_status(solutions) == HW_OK)
        answer->solutions = solutions;
    else
        solutions_free(solutions);
}

static bool pass_on(Buffer *out)
{
    const bool written = !out->failed && output_write(buffer_span(out));
    buffer_truncate(out, 0);
    return written;
}

static void put_solution(Answer *answer, const Path *path)
{
    buffer_printf(&answer->out, "%zu%s", path->length, path->length > 0 ? " " : "");
    path_print(&answer->puzzle->rules, path, 0, path->length, &answer->out);
    buffer_put(&answer->out, "\n");
    if (answer->style->steps)
        steps_print(answer->puzzle, path, &answer->out);
}

static void put_all(Answer *answer)
{
    const AnswerStyle *style = answer->style;
    const uint64_t count = solutions_count(answer->solutions);
    Path path = {0};
    uint64_t index = 0;
    for (; index < count && index < style->limit && pass_on(&answer->out); index++) {
        if (index > 0 && (style->json || style->steps))
            buffer_put(&answer->out, style->json ? "," : "\n");
        if (!solutions_path(answer->solutions, index, &path))
            answer->out.failed = true;
        else if (style->json)
            json_put_moves(&answer->out, &answer->puzzle->rules, &path);
        else
            put_solution(answer, &path);
    }
    path_free(&path);
}

static void put_text(Answer *answer, hw_status status)
{
    if (status == HW_OK && answer->style->all)
        put_all(answer);
    else if (status == HW_OK)
        put_solution(answer, &answer->result->path);
    else if (status == HW_TOO_LONG)
        buffer_printf(&answer->out, "more than %u\n", answer->style->plan.options.max_moves);
    else
        buffer_put(&answer->out, status == HW_UNSOLVABLE ? "unsolvable\n" : "gave up\n");
}

static void put_json_steps(Answer *answer)
{
    const Path *path = &answer->result->path;
    for (size_t i = 0; i <= path->length; i++) {
        const Position position =
            path_position(&answer->puzzle->rules, path, &answer->puzzle->start, i);
        buffer_printf(&answer->out, "%s\"%s\"", i == 0 ? ",\"steps\":[" : ",",
                      position_text(&answer->puzzle->rules, &position).text);
    }
    buffer_put(&answer->out, "]");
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

static void put_json(Answer *answer)
{
    Buffer *out = &answer->out;
    const SearchResult *result = answer->result;
    const Algorithm algorithm = answer->style->plan.options.algorithm;
    const bool quick = answer->style->plan.options.quick;
    const bool solved = result->status == HW_OK;
    const bool shortest = solved && !quick;
    buffer_put(out, "{");
    json_put_puzzle(out, answer->puzzle);
    buffer_printf(out, ",\"status\":\"%s\"", json_status(result->status));
    if (solved) {
        buffer_printf(out, ",\"length\":%zu,\"moves\":", result->path.length);
        json_put_moves(out, &answer->puzzle->rules, &result->path);
    } else {
        buffer_put(out, ",\"length\":null,\"moves\":null");
    }
    buffer_printf(out,
                  ",\"shortest\":%s,\"algorithm\":\"%s\",\"expanded\":%" PRIu64
                  ",\"stored\":%" PRIu64 ",\"canonical\":%s",
                  json_truth(shortest), quick ? "quick" : algorithm_name(algorithm),
                  result->expanded, result->stored,
                  json_truth(shortest && algorithm_is_canonical(algorithm)));
    if (answer->solutions && solutions_count(answer->solutions) < UINT64_MAX)
        buffer_printf(out, ",\"solutions\":%" PRIu64, solutions_count(answer->solutions));
    else
        buffer_printf(out, ",\"solutions\":%s", result->status == HW_UNSOLVABLE ? "0" : "null");
    if (!shortest && result->status != HW_UNSOLVABLE)
        buffer_printf(out, ",\"at_least\":%u", result->bound);
    if (solved && answer->style->steps)
        put_json_steps(answer);
    if (answer->solutions && answer->style->all) {
        buffer_put(out, ",\"all\":[");
        put_all(answer);
        buffer_put(out, "]");
    }
    buffer_put(out, "}\n");
}

static void add_notes(const Answer *answer, hw_status status, Millis began)
{
    const AnswerStyle *style = answer->style;
    const SourceLine source = answer->source;
    const uint64_t count = answer->solutions ? solutions_count(answer->solutions) : 0;
    if (style->all && count > style->limit)
        report_at(source.file, source.line,
                  "left out %s%s of the %s shortest solutions; see --limit",
                  count == UINT64_MAX ? "at least " : "", text_grouped(count - style->limit).text,
                  count == UINT64_MAX ? "countless" : text_grouped(count).text);
    if (status_of(status) != STATUS_GAVE_UP)
        return;
    const char *limit = clock_is_past(began, style->plan.timeout) ? "--timeout" : "--max-memory";
    if (status == HW_NO_MEMORY)
        limit = "the system's memory";
    if (answer->result->status == HW_OK)
        report_at(source.file, source.line, "gave up listing the solutions at the limit of %s",
                  limit);
    else
        report_at(source.file, source.line,
                  "gave up at the limit of %s; it takes at least %u move%s%s", limit,
                  answer->result->bound, plural(answer->result->bound),
                  answer->puzzle->rules.rank_count > 0 || style->plan.options.quick
                      ? ""
                      : " (--quick gives some solution at once)");
}

/* Beyond ten cells counting takes far longer than solving, so there it must be asked for. */
static bool wants_count(const Puzzle *puzzle, const AnswerStyle *style)
{
    return style->all ||
           (style->json && !style->plan.options.quick && puzzle->rules.rank_count > 0);
}

hw_status answer_print_found(const Puzzle *puzzle, const Search *search, const AnswerStyle *style,
                             SourceLine source, Millis spent)
{
    static const SearchResult NEVER_BEGUN = {.finished = true, .status = HW_NO_MEMORY};
    const Millis began = clock_now() - spent;
    Answer answer = {puzzle, style, source,
                     .result = search ? search_result(search) : &NEVER_BEGUN};
    hw_status status = answer.result->status;
    if (status == HW_OK && wants_count(puzzle, style))
        count_solutions(&answer, search_settings(search)->pool, began);
    if (status == HW_OK && style->all && !answer.solutions)
        status = HW_GAVE_UP;
    if (style->json)
        put_json(&answer);
    else
        put_text(&answer, status);
    if (answer.out.failed)
        status = HW_NO_MEMORY;
    pass_on(&answer.out);
    add_notes(&answer, status, began);
    buffer_free(&answer.out);
    solutions_free(answer.solutions);
    return status;
}

hw_status answer_print(const Puzzle *puzzle, const AnswerStyle *style, SourceLine source)
{
    const Millis began = clock_now();
    Search *search = search_run(puzzle, &style->plan.options, style->plan.timeout);
    const hw_status status = answer_print_found(puzzle, search, style, source, clock_now() - began);
    search_free(search);
    return status;
}

void answer_print_error(const AnswerStyle *style, const hw_error *error)
{
    Buffer out = {0};
    if (style->json) {
        buffer_put(&out, "{\"start\":null,\"goal\":null,\"status\":\"error\",\"message\":");
        json_put_string(&out, span_of(error->message));
        if (error->line > 0)
            buffer_printf(&out, ",\"line\":%lu", error->line);
    }
    buffer_put(&out, style->json ? "}\n" : "error\n");
    output_take(&out, STATUS_BAD);
}
