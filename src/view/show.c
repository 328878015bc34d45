#include "view/show.h"

#include "view/race.h"
#include "view/story.h"

static void forget_layouts(Show *show)
{
    for (size_t i = 0; i < MAX_ENTRANTS; i++)
        map_layout_free(&show->layouts[i]);
    show->race_frame = (MapFrame){0};
}

bool show_begin(Show *show, const Puzzle *puzzle, const SearchOptions *options, LineUp line_up)
{
    if (!contest_begin(&show->contest, puzzle, options, line_up))
        return false;
    forget_layouts(show);
    show->step = 0;
    show->viewpoint.cursor = (Cursor){0};
    if (!view_suits(show->viewpoint.view, &show->contest.puzzle.rules))
        show->viewpoint.view = VIEW_MAP;
    return true;
}

void show_free(Show *show)
{
    contest_free(&show->contest);
    forget_layouts(show);
}

void show_moment(const Show *show, size_t entrant, Moment *moment)
{
    const Search *search = show->contest.recorded[entrant];
    const uint32_t cap = search_record(search)->capped_at;
    size_t step = show->step;
    /* In a race, the steps that a full record left out still take their time. */
    if (contest_is_race(&show->contest) && step > cap)
        step = step < search_result(search)->expanded ? cap : SIZE_MAX;
    moment_at(search, step, moment);
}

void show_build(Scene *scene, Rect area, Show *show, Buffer *sentence)
{
    const Contest *contest = &show->contest;
    if (contest_is_race(contest)) {
        race_build(scene, area, show, sentence);
        return;
    }
    Moment moment;
    show_moment(show, 0, &moment);
    search_view_build(scene, area,
                      &(SearchView){contest->recorded[0], contest->one_way, &moment,
                                    &show->viewpoint, &show->layouts[0]});
    story_sentence(contest->recorded[0], &moment, show->by_state, sentence);
}

void show_title(const Show *show, Buffer *out)
{
    const Contest *contest = &show->contest;
    const Algorithm algorithm = contest->line_up.algorithms[0];
    const bool turns = algorithm == ALGORITHM_TWO_WAY && contest->options.turns != TURNS_SMALLER;
    const bool limited = contest->options.max_moves != ANY_LENGTH;
    if (contest_is_race(contest))
        buffer_put(out, limited ? "Race" : "Race: the same puzzle, the same scale");
    else
        buffer_put(out, turns || limited ? algorithm_short_title(algorithm)
                                         : algorithm_title(algorithm));
    if (turns && !contest_is_race(contest))
        buffer_printf(out, ", turns by %s", turns_name(contest->options.turns));
    if (limited)
        buffer_printf(out, ", at most %u move%s", contest->options.max_moves,
                      plural(contest->options.max_moves));
}
