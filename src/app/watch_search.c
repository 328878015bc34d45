/* The watch screen's commands that choose the puzzle, the algorithms and their limits. */
#include "app/model.h"
#include "app/watch_state.h"
#include "puzzle/sliding.h"
#include "puzzle/solitaire.h"

#include <string.h>

static const LineUp RACES[] = {
    {{ALGORITHM_ONE_WAY, ALGORITHM_TWO_WAY}, 2},
    {{ALGORITHM_ONE_WAY, ALGORITHM_TWO_WAY, ALGORITHM_ASTAR}, 3},
    {{ALGORITHM_ONE_WAY, ALGORITHM_TWO_WAY, ALGORITHM_ASTAR, ALGORITHM_MM}, 4},
    {{ALGORITHM_TWO_WAY, ALGORITHM_ASTAR, ALGORITHM_IDASTAR, ALGORITHM_MM}, 4},
};

static LineUp alone(Algorithm algorithm)
{
    return (LineUp){{algorithm}, 1};
}

static LineUp next_race(LineUp present)
{
    for (size_t i = 0; i < COUNT_OF(RACES); i++)
        if (RACES[i].count == present.count &&
            memcmp(RACES[i].algorithms, present.algorithms, present.count * sizeof(Algorithm)) == 0)
            return RACES[(i + 1) % COUNT_OF(RACES)];
    return RACES[0];
}

static LineUp race_against(Algorithm algorithm)
{
    return algorithm_is_informed(algorithm) ? (LineUp){{ALGORITHM_TWO_WAY, algorithm}, 2}
                                            : RACES[0];
}

/* False if the race would have too few or too many. */
static bool toggle_entrant(LineUp *line_up, Algorithm algorithm)
{
    LineUp others = {0};
    for (size_t i = 0; i < line_up->count; i++)
        if (line_up->algorithms[i] != algorithm)
            others.algorithms[others.count++] = line_up->algorithms[i];
    if (others.count == MAX_ENTRANTS || others.count < 2)
        return false;
    if (others.count == line_up->count)
        others.algorithms[others.count++] = algorithm;
    *line_up = others;
    return true;
}

/* The first press sets the judge's limit; below one move there is no limit again. */
static unsigned changed_limit(unsigned limit, bool lower)
{
    if (limit == ANY_LENGTH)
        return SOLITAIRE_JUDGE_LIMIT;
    if (lower)
        return limit > 1 ? limit - 1 : ANY_LENGTH;
    return limit + 1;
}

static bool deal(WatchPane *watch, bool other_kind, Puzzle *puzzle)
{
    const Rules other =
        puzzle->rules.ops->kind == KIND_SLIDING ? solitaire_rules() : sliding_rules(3, 3);
    const DealSpec spec = other_kind ? (DealSpec){.rules = other} : watch->next_deal;
    return app_deal(watch->pane.app, &spec, puzzle);
}

/* The race is a screen of its own, so that the search waits below it as it was. */
static void open_race(WatchPane *watch)
{
    const Contest *contest = &watch->show.contest;
    const WatchOptions options = {.search = contest->options,
                                  .line_up = race_against(contest->line_up.algorithms[0]),
                                  .timeout = watch->timeout};
    Pane *pane = watch_pane_new(watch->pane.app, &contest->puzzle, &watch->next_deal, &options);
    WatchPane *race = (WatchPane *)pane;
    if (race) {
        race->opener = watch;
        race->timeline.speed = watch->timeline.speed;
    }
    app_push(watch->pane.app, pane);
}

/* The opener takes over a puzzle, turns or a limit that were changed during the race. */
static void return_to_opener(const WatchPane *race)
{
    const Contest *raced = &race->show.contest;
    const Contest *waiting = &race->opener->show.contest;
    const bool same = puzzle_equal(&raced->puzzle, &waiting->puzzle) &&
                      raced->options.turns == waiting->options.turns &&
                      raced->options.max_moves == waiting->options.max_moves;
    if (same || watch_begin(race->opener, &raced->puzzle, &raced->options, waiting->line_up))
        app_pop(race->pane.app);
    else
        app_notify_no_memory(race->pane.app);
}

static void toggle_race(WatchPane *watch)
{
    const Contest *contest = &watch->show.contest;
    if (!contest_is_race(contest))
        open_race(watch);
    else if (watch->opener)
        return_to_opener(watch);
    else if (watch_begin(watch, &contest->puzzle, &contest->options, alone(watch->favourite)))
        watch->show.viewpoint.rescaled = false;
    else
        app_notify_no_memory(watch->pane.app);
}

bool watch_change_search(WatchPane *watch, Command command)
{
    App *app = watch->pane.app;
    const Contest *contest = &watch->show.contest;
    const bool racing = contest_is_race(contest);
    Puzzle puzzle = contest->puzzle;
    SearchOptions options = contest->options;
    LineUp line_up = contest->line_up;
    switch (command.action) {
    case ACTION_NEW:
    case ACTION_OTHER_KIND:
        if (!deal(watch, command.action == ACTION_OTHER_KIND, &puzzle))
            return true;
        break;
    case ACTION_ALGORITHM:
        line_up = racing ? next_race(line_up)
                         : alone((Algorithm)((line_up.algorithms[0] + 1) % ALGORITHM_AUTO));
        break;
    case ACTION_RACE: toggle_race(watch); return true;
    case ACTION_PICK:
        if (toggle_entrant(&line_up, (Algorithm)(command.key - '1')))
            break;
        app_notify(app, bold(INK_BAD), "A race has two to four algorithms.");
        return true;
    case ACTION_TURNS:
        options.turns = (Turns)((options.turns + 1) % TURNS_COUNT);
        line_up = racing ? line_up : alone(ALGORITHM_TWO_WAY);
        break;
    case ACTION_LIMIT:
        options.max_moves = changed_limit(options.max_moves, command.key == '<');
        break;
    case ACTION_JUDGE_LIMIT:
        options.max_moves = options.max_moves == ANY_LENGTH ? SOLITAIRE_JUDGE_LIMIT : ANY_LENGTH;
        break;
    default: return false;
    }
    if (!watch_begin(watch, &puzzle, &options, line_up))
        app_notify_no_memory(app);
    return true;
}
