#include "cli/search_plan.h"

#include "cli/report.h"
#include "cli/tables.h"
#include "cli/timing.h"

#include <stdio.h>

enum { MOST_MOVES = 1000000 };

/* Tables are built on threads, which are too dear for a shorter step. */
enum { WORK_WITH_TABLES = 100000 };

static bool add_algorithm(const Arguments *arguments, Span name, SearchPlan *plan)
{
    if (plan->options.recorded && span_is(name, algorithm_name(ALGORITHM_AUTO))) {
        report_bad("auto looks its answers up, so there is no search to show; name an algorithm");
        return false;
    }
    size_t index;
    if (!option_find_choice(arguments, OPTION_ALGORITHM, name, &index))
        return false;
    for (size_t i = 0; i < plan->algorithm_count; i++) {
        if (plan->algorithms[i] == (Algorithm)index) {
            report_bad("--algorithm names %.*s twice", SPAN_ARGS(name));
            return false;
        }
    }
    plan->algorithms[plan->algorithm_count++] = (Algorithm)index;
    return true;
}

static bool read_algorithms(const Arguments *arguments, SearchPlan *plan)
{
    if (!option_given(arguments, OPTION_ALGORITHM)) {
        plan->algorithms[plan->algorithm_count++] = plan->options.algorithm;
        return true;
    }
    Span rest = span_of(arguments->values[OPTION_ALGORITHM]);
    for (Span name; span_split(rest, ',', &name, &rest);)
        if (!add_algorithm(arguments, name, plan))
            return false;
    if (!add_algorithm(arguments, rest, plan))
        return false;
    plan->options.algorithm = plan->algorithms[0];
    if (plan->algorithm_count == 1 || plan->options.recorded)
        return true;
    report_bad("--algorithm takes one name here; several make a race in halfway watch");
    return false;
}

bool search_plan_read(const Arguments *arguments, bool recorded, SearchPlan *plan)
{
    *plan = (SearchPlan){.options = search_options(recorded), .timeout = DEFAULT_TIMEOUT_MILLIS};
    if (!recorded)
        plan->options.algorithm = ALGORITHM_AUTO;
    size_t turns = plan->options.turns;
    uint64_t moves = plan->options.max_moves;
    uint64_t mebibytes = plan->options.max_memory >> 20;
    if (!read_algorithms(arguments, plan) || !option_choice(arguments, OPTION_TURNS, &turns) ||
        !option_number(arguments, OPTION_MAX_MOVES, 0, MOST_MOVES, &moves) ||
        !option_number(arguments, OPTION_MAX_MEMORY, 1, (SIZE_MAX >> 20) & 0xFFFFFF, &mebibytes) ||
        !option_duration(arguments, OPTION_TIMEOUT, &plan->timeout))
        return false;
    plan->options.turns = (Turns)turns;
    plan->options.max_moves = (unsigned)moves;
    plan->options.max_memory = (size_t)mebibytes << 20;
    return true;
}

void search_plan_warn_if_not_canonical(const SearchPlan *plan)
{
    if (!algorithm_is_canonical(plan->options.algorithm))
        report_at(NULL, 0, "%s gives a shortest solution, but not always the canonical one",
                  algorithm_short_title(plan->options.algorithm));
}

bool search_take_tables(const Puzzle *puzzle, SearchOptions *options)
{
    if (options->algorithm != ALGORITHM_AUTO || puzzle->rules.rank_count > 0)
        return false;
    options->pool = tables_pool(options->max_memory);
    return true;
}

void search_report_progress(const Search *search, unsigned long line)
{
    const SearchResult *result = search_result(search);
    char place[32] = "";
    if (line > 0)
        snprintf(place, sizeof place, "line %lu: ", line);
    report_progress_line("%sat least %u moves; %s expanded", place, result->bound,
                         text_grouped(result->expanded).text);
}

Search *search_run(const Puzzle *puzzle, const SearchOptions *options, Millis timeout)
{
    const Millis began = clock_now();
    SearchOptions settings = *options;
    const bool has_tables = search_take_tables(puzzle, &settings);
    Search *search = search_new(puzzle, &settings);
    Progress progress = {.noun = NULL};
    while (search && !search_step(search, has_tables ? WORK_WITH_TABLES : WORK_BETWEEN_CLOCKS)) {
        if (!progress.noun)
            progress = progress_begin("move", NULL);
        if (!tables_attend() && progress_is_due(&progress))
            search_report_progress(search, 0);
        if (clock_is_past(began, timeout))
            search_give_up(search);
    }
    return search;
}
