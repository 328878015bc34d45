#include "views/show.h"

#include "views/race.h"
#include "views/story.h"

static void forget_layouts(Show *show)
{
    for (size_t i = 0; i < MAX_RACERS; i++)
        map_layout_free(&show->layouts[i]);
    show->race_frame = (MapFrame){0};
}

bool show_begin(Show *show, const Puzzle *puzzle, const SearchOptions *options,
                AlgorithmList algorithm_list)
{
    if (!search_set_begin(&show->search_set, puzzle, options, algorithm_list))
        return false;
    forget_layouts(show);
    show->step = 0;
    show->viewpoint.cursor = (Cursor){0};
    if (!view_suits(show->viewpoint.view, &show->search_set.puzzle.rules))
        show->viewpoint.view = VIEW_MAP;
    return true;
}

void show_free(Show *show)
{
    search_set_free(&show->search_set);
    forget_layouts(show);
}

void show_moment(const Show *show, size_t racer, Moment *moment)
{
    const Search *search = show->search_set.recorded[racer];
    const uint32_t cap = search_record(search)->capped_at;
    size_t step = show->step;
    /* In a race, the steps that a full record left out still take their time. */
    if (search_set_is_race(&show->search_set) && step > cap)
        step = step < search_result(search)->expanded ? cap : SIZE_MAX;
    moment_at(search, step, moment);
}

void show_build(Scene *scene, Rect area, Show *show, Buffer *sentence)
{
    const SearchSet *search_set = &show->search_set;
    if (search_set_is_race(search_set)) {
        race_build(scene, area, show, sentence);
        return;
    }
    Moment moment;
    show_moment(show, 0, &moment);
    search_view_build(scene, area,
                      &(SearchView){search_set->recorded[0], search_set->one_way, &moment,
                                    &show->viewpoint, &show->layouts[0]});
    story_sentence(search_set->recorded[0], &moment, show->by_state, sentence);
}

void show_title(const Show *show, Buffer *out)
{
    const SearchSet *search_set = &show->search_set;
    const Algorithm algorithm = search_set->algorithm_list.algorithms[0];
    const bool turns = algorithm == ALGORITHM_TWO_WAY && search_set->options.turns != TURNS_SMALLER;
    const bool limited = search_set->options.max_moves != ANY_LENGTH;
    if (search_set_is_race(search_set))
        buffer_put(out, limited ? "Race" : "Race: the same puzzle, the same scale");
    else
        buffer_put(out, turns || limited ? algorithm_short_title(algorithm)
                                         : algorithm_title(algorithm));
    if (turns && !search_set_is_race(search_set))
        buffer_printf(out, ", turns by %s", turns_name(search_set->options.turns));
    if (limited)
        buffer_printf(out, ", at most %u move%s", search_set->options.max_moves,
                      plural(search_set->options.max_moves));
}
