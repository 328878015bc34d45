#include "cli/show_options.h"

#include "cli/report.h"

static const char *refusal(const Arguments *arguments, const SearchPlan *plan, const Rules *rules,
                           View view)
{
    const bool racing = plan->algorithm_count > 1;
    if (plan->algorithm_count > MAX_RACERS)
        return "a race has two to four algorithms";
    if (racing && view != VIEW_MAP)
        return "a race is shown as maps; for another view, name one algorithm";
    if (!view_suits(view, rules))
        return "the heat view is for Solitaire; for a sliding board choose map, layers, queue or "
               "tree";
    if (option_given(arguments, OPTION_SCALE) && view != VIEW_MAP && view != VIEW_LAYERS)
        return "only the map and the layers have a --scale";
    return NULL;
}

static bool read_scale(const Arguments *arguments, bool racing, Viewpoint *viewpoint)
{
    enum { DEPTH, AREA, LOG, LINEAR };
    const bool layers = viewpoint->view == VIEW_LAYERS;
    const size_t usual_of_maps = racing ? AREA : DEPTH;
    const size_t usual = layers ? LOG : usual_of_maps;
    size_t scale = usual;
    if (!option_choice(arguments, OPTION_SCALE, &scale))
        return false;
    viewpoint->rescaled = scale != usual;
    if (layers == (scale >= LOG))
        return true;
    report_bad("%s", layers ? "the layers' --scale is log or linear"
                            : "a map's --scale is depth or area");
    return false;
}

bool show_options_read(const Arguments *arguments, const SearchPlan *plan, const Rules *rules,
                       WatchOptions *options)
{
    size_t view = VIEW_MAP;
    if (!option_choice(arguments, OPTION_VIEW, &view))
        return false;
    const char *reason = refusal(arguments, plan, rules, (View)view);
    if (reason) {
        report_bad("%s", reason);
        return false;
    }
    *options = (WatchOptions){.search = plan->options,
                              .viewpoint.view = (View)view,
                              .timeout = plan->timeout,
                              .paused = option_given(arguments, OPTION_PAUSED)};
    for (size_t i = 0; i < plan->algorithm_count; i++)
        options->algorithm_list.algorithms[options->algorithm_list.count++] = plan->algorithms[i];
    return read_scale(arguments, plan->algorithm_count > 1, &options->viewpoint);
}
