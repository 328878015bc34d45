#include "views/playback.h"

void playback_begin(Playback *playback, const TraceSet *set)
{
    const Rules *rules = &set->traces[0]->puzzle.rules;
    Viewpoint *viewpoint = &playback->viewpoint;
    playback_free(playback);
    playback->set = *set;
    playback->step = 0;
    viewpoint->cursor = (Cursor){0};
    viewpoint->view = viewpoint->view ? view_find(rules, viewpoint->view->name) : NULL;
    if (!viewpoint->view)
        viewpoint->view = view_default(rules);
    playback->by_state = !playback_is_race(playback) && viewpoint->view->follows_states;
}

void playback_free(Playback *playback)
{
    for (size_t i = 0; i < MAX_RACERS; i++)
        map_layout_free(&playback->layouts[i]);
    playback->race_frame = (MapFrame){0};
}

size_t playback_length(const Playback *playback)
{
    const TraceSet *set = &playback->set;
    size_t length = set->traces[0]->step_count;
    for (size_t i = 0; i < set->count && playback_is_race(playback); i++)
        if (set->traces[i]->result.expanded > length)
            length = (size_t)set->traces[i]->result.expanded;
    return length;
}

Moment playback_moment(const Playback *playback, size_t racer)
{
    const Trace *trace = playback->set.traces[racer];
    size_t step = playback->step;
    /* In a race, the steps that a full trace left out still take their time. */
    if (playback_is_race(playback) && step > trace->capped_at)
        step = step < trace->result.expanded ? trace->capped_at : SIZE_MAX;
    return trace_moment(trace, step);
}

bool playback_gave_up(const Playback *playback)
{
    for (size_t i = 0; i < playback->set.count; i++)
        if (!status_is_limit(playback->set.traces[i]->result.status))
            return false;
    return true;
}

void playback_build(Scene *scene, Rect area, Playback *playback, Buffer *sentence)
{
    Moment moments[MAX_RACERS];
    for (size_t i = 0; i < playback->set.count; i++)
        moments[i] = playback_moment(playback, i);
    if (playback_is_race(playback)) {
        race_build(scene, area, playback, moments, sentence);
        return;
    }
    const Trace *trace = playback->set.traces[0];
    search_view_build(scene, area,
                      &(SearchView){trace, playback->set.baseline, moments, &playback->viewpoint,
                                    &playback->layouts[0]});
    narrate_moment(trace, moments, playback->by_state, sentence);
}

void playback_title(const Playback *playback, Buffer *out)
{
    const AlgorithmType *algorithm = playback->set.traces[0]->algorithm;
    const SearchOptions *options = &playback->set.traces[0]->options;
    const bool turns = algorithm->takes_turns && options->turns != TURNS_SMALLER;
    const bool limited = options->max_moves != ANY_LENGTH;
    const bool stops_otherwise = options->stop != STOP_PROVED;
    if (playback_is_race(playback))
        buffer_put(out,
                   limited || stops_otherwise ? "Race" : "Race: the same puzzle, the same scale");
    else
        buffer_put(out,
                   turns || limited || stops_otherwise ? algorithm->short_title : algorithm->title);
    if (turns && !playback_is_race(playback))
        buffer_printf(out, ", turns by %s", turns_name(options->turns));
    if (stops_otherwise)
        buffer_printf(out, ", stop at %s", stop_rule_name(options->stop));
    if (limited)
        buffer_printf(out, ", at most %u move%s", options->max_moves, plural(options->max_moves));
}
