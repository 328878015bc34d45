#include "cli/search_plan.h"

#include "cli/report.h"
#include "cli/tables.h"
#include "cli/timing.h"
#include "search/solvers.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MOVES = 1000000 };

/* Tables are built on threads, which are too costly for a shorter step. */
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
    size_t stop = plan->options.stop;
    if (!option_choice(arguments, OPTION_STOP, &stop))
        return false;
    plan->options.stop = (StopRule)stop;
    if (!recorded && stop == STOP_PROVED)
        plan->options.algorithm = ALGORITHM_AUTO;
    size_t turns = plan->options.turns;
    uint64_t moves = plan->options.max_moves;
    uint64_t mebibytes = plan->options.max_memory >> 20;
    if (!read_algorithms(arguments, plan) || !option_choice(arguments, OPTION_TURNS, &turns) ||
        !option_number(arguments, OPTION_MAX_MOVES, 0, MOST_MOVES, &moves) ||
        !option_number(arguments, OPTION_MAX_MEMORY, 1, (SIZE_MAX >> 20) & 0xFFFFFF, &mebibytes) ||
        !option_duration(arguments, OPTION_TIMEOUT, &plan->timeout))
        return false;
    if (stop != STOP_PROVED && (!algorithm_can_be_watched(plan->options.algorithm) ||
                                option_given(arguments, OPTION_QUICK))) {
        report_bad("--stop %s is a rule for a named algorithm, so it does not go with %s",
                   stop_rule_name(plan->options.stop),
                   option_given(arguments, OPTION_QUICK) ? "--quick" : "auto");
        return false;
    }
    plan->options.turns = (Turns)turns;
    plan->options.max_moves = (unsigned)moves;
    plan->options.max_memory = (size_t)mebibytes << 20;
    return true;
}

static void refuse_view(const ViewType *view, const Rules *rules)
{
    Buffer names = {0};
    for (size_t i = 0; view_at(rules, i); i++) {
        if (i > 0)
            buffer_put(&names, view_at(rules, i + 1) ? ", " : " or ");
        buffer_put(&names, view_at(rules, i)->name);
    }
    report_bad("the %s view is for %s; for %s choose %s", view->name, view->only_for,
               rules_description(rules), buffer_text(&names));
    buffer_free(&names);
}

static bool read_view(const Arguments *arguments, bool racing, const Rules *rules,
                      const ViewType **view)
{
    size_t index = SIZE_MAX;
    if (!option_choice(arguments, OPTION_VIEW, &index))
        return false;
    const ViewType *named = index == SIZE_MAX ? view_default(rules) : view_at(NULL, index);
    if (racing && index == SIZE_MAX && !view_can_race(named))
        named = &MAP_VIEW;
    *view = view_find(rules, named->name);
    if (racing && !view_can_race(named)) {
        report_bad("a race is shown as maps; for another view, name one algorithm");
        return false;
    }
    if (!*view)
        refuse_view(named, rules);
    return *view != NULL;
}

static bool read_scale(const Arguments *arguments, bool racing, Viewpoint *viewpoint)
{
    const ViewType *view = viewpoint->view;
    size_t index = 0;
    if (!option_given(arguments, OPTION_SCALE))
        return true;
    if (!view->scales[0]) {
        report_bad("only the map and the layers have a --scale");
        return false;
    }
    if (!option_choice(arguments, OPTION_SCALE, &index))
        return false;
    const ShortText scale = OPTIONS[OPTION_SCALE].choices(index);
    viewpoint->rescaled = strcmp(scale.text, view->scales[racing]) != 0;
    if (!viewpoint->rescaled || strcmp(scale.text, view->scales[!racing]) == 0)
        return true;
    report_bad("%s --scale is %s or %s", view->scales_owner, view->scales[0], view->scales[1]);
    return false;
}

bool watch_options_read(const Arguments *arguments, const SearchPlan *plan, const Rules *rules,
                        WatchOptions *options)
{
    const bool racing = plan->algorithm_count > 1;
    if (plan->algorithm_count > MAX_RACERS) {
        report_bad("a race has two to four algorithms");
        return false;
    }
    *options = (WatchOptions){.search = plan->options,
                              .timeout = plan->timeout,
                              .paused = option_given(arguments, OPTION_PAUSED)};
    for (size_t i = 0; i < plan->algorithm_count; i++)
        options->algorithm_list.algorithms[options->algorithm_list.count++] = plan->algorithms[i];
    return read_view(arguments, racing, rules, &options->viewpoint.view) &&
           read_scale(arguments, racing, &options->viewpoint);
}

void search_plan_warn_if_not_canonical(const SearchPlan *plan)
{
    const AlgorithmType *algorithm = algorithm_type(plan->options.algorithm);
    if (!algorithm->optimal)
        report_at(NULL, 0, "the solutions of %s are not proved shortest", algorithm->short_title);
    else if (!search_is_optimal(&plan->options) && !plan->options.quick)
        report_at(NULL, 0, "with --stop touch, solutions are not proved shortest%s",
                  algorithm->takes_turns ? " where moves can form a cycle of odd length" : "");
    else if (algorithm->canonical && !search_is_canonical(&plan->options) && !plan->options.quick)
        report_at(NULL, 0,
                  "--stop touch gives a shortest solution, but not always the canonical one");
    else if (!algorithm->canonical)
        report_at(NULL, 0, "%s gives a shortest solution, but not always the canonical one",
                  algorithm->short_title);
}

bool search_take_tables(const Puzzle *puzzle, SearchOptions *options)
{
    if (algorithm_can_be_watched(options->algorithm) || !solvers_use_tables(&puzzle->rules))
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
        if (!tables_serve() && progress_is_due(&progress))
            search_report_progress(search, 0);
        if (clock_is_past(began, timeout))
            search_give_up(search);
    }
    return search;
}
