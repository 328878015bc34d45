/* Making a failing input small. A program's output may be lost when it hangs or crashes, so the
 * case that seems to fail is only the first suspect. An input is kept only after it has failed. */
#include "judge/tester/experiment.h"

#include <stdlib.h>
#include <string.h>

static bool try_each_alone(Tester *tester, const CaseList *run, size_t first)
{
    for (size_t i = 0; i < run->count; i++)
        if (tester_try(tester, &run->at[(first + i) % run->count], 1))
            return true;
    return false;
}

/* The earlier cases are tried from the nearest back. */
static bool try_pairs(Tester *tester, const CaseList *run, size_t last)
{
    for (size_t earlier = last; earlier-- > 0;)
        if (tester_try(tester, (const KnownCase[]){run->at[earlier], run->at[last]}, 2))
            return true;
    return false;
}

/* The last case of the shortest beginning of the run that fails, by bisection. */
static size_t find_failing_prefix(Tester *tester, const CaseList *run)
{
    size_t passing = 1;
    size_t failing = run->count;
    while (passing + 1 < failing) {
        const size_t middle = (passing + failing) / 2;
        if (tester_try(tester, run->at, middle))
            failing = middle;
        else
            passing = middle;
    }
    return failing - 1;
}

static void drop_needless_cases(Tester *tester)
{
    for (size_t dropped = 0; dropped + 1 < tester->failing.count && tester_may_run(tester);) {
        CaseList rest = {0};
        for (size_t i = 0; i < tester->failing.count; i++)
            if (i != dropped && !case_list_push(&rest, &tester->failing.at[i]))
                tester_note_no_memory(tester);
        dropped += !tester_try(tester, rest.at, rest.count);
        case_list_free(&rest);
    }
}

static void narrow_down(Tester *tester, const CaseList *run)
{
    const size_t blamed = tester->failure.blamed;
    if (tester->failure.end == RUN_FINISHED &&
        (tester_try(tester, &run->at[blamed], 1) || try_pairs(tester, run, blamed)))
        return;
    if (try_each_alone(tester, run, blamed) ||
        try_pairs(tester, run, find_failing_prefix(tester, run)))
        return;
    if (tester->failure.end != RUN_TIMED_OUT)
        drop_needless_cases(tester);
}

void shrink_to_fewest_cases(Tester *tester)
{
    CaseList run = {0};
    for (size_t i = 0; i < tester->failing.count; i++)
        if (!case_list_push(&run, &tester->failing.at[i]))
            tester_note_no_memory(tester);
    if (run.count > 1 && tester_may_run(tester))
        narrow_down(tester, &run);
    case_list_free(&run);
    /* Pairs are a finding only if each of the two passes alone. */
    if (tester->failing.count == 2) {
        const KnownCase pair[] = {tester->failing.at[0], tester->failing.at[1]};
        if (!tester_try(tester, &pair[0], 1))
            tester_try(tester, &pair[1], 1);
    }
}

static int compare_distances(const void *a, const void *b)
{
    const KnownCase *first = a;
    const KnownCase *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    /* qsort is not stable, and a seed must give the same report everywhere. */
    const int order = memcmp(&first->puzzle.start, &second->puzzle.start, sizeof(Position));
    return order ? order : memcmp(&first->puzzle.goal, &second->puzzle.goal, sizeof(Position));
}

/* The ends and the beginnings of a shortest path, and short walks from the goal and the start. */
static bool list_nearer(const TestPlan *plan, const KnownCase *known, CaseList *list)
{
    enum { MOST_STEPS = 32, LONGEST_WALK = 12 };
    const Puzzle *puzzle = &known->puzzle;
    const Rules *rules = &puzzle->rules;
    const unsigned stride = known->distance / MOST_STEPS + 1;
    Random random = {known->distance};
    Path path = {0};
    bool added = case_solve(puzzle, &path);
    for (unsigned length = 1; added && length < known->distance; length += stride) {
        KnownCase end = {*puzzle, length};
        KnownCase beginning = end;
        end.puzzle.start = path_position(rules, &path, &puzzle->start, path.length - length);
        beginning.puzzle.goal = path_position(rules, &path, &puzzle->start, length);
        added = case_list_push(list, &end) &&
                (plan_fixes_goal(plan) || case_list_push(list, &beginning));
        if (!added || length > LONGEST_WALK || !plan_is_sliding(plan))
            continue;
        end.puzzle.start = position_after_walk(rules, puzzle->goal, length, &random);
        beginning.puzzle.goal = position_after_walk(rules, puzzle->start, length, &random);
        added = case_list_add(list, &end.puzzle) &&
                (plan_fixes_goal(plan) || case_list_add(list, &beginning.puzzle));
    }
    path_free(&path);
    if (list->count > 0)
        qsort(list->at, list->count, sizeof *list->at, compare_distances);
    return added;
}

static bool keep_first_that_fails(Tester *tester, const CaseList *nearer)
{
    /* Where answers can be seen many at a time, only the wrong ones need a run of their own. */
    const bool previews = tester->failure.end == RUN_FINISHED && !plan_takes_one_case(tester->plan);
    Outcome *seen = previews ? tester_observe(tester, nearer) : NULL;
    bool found = false;
    for (size_t i = 0; i < nearer->count && !found; i++) {
        if (seen && !outcome_failed(&seen[i]))
            continue;
        const Outcome alone = tester_run(tester, &nearer->at[i], 1);
        found = outcome_failed(&alone) && alone.end == tester->failure.end;
        if (found)
            tester_keep(tester, &nearer->at[i], 1, &alone);
    }
    memory_free(NULL, seen);
    return found;
}

void shrink_to_nearest(Tester *tester)
{
    for (bool shrunk = true; shrunk && tester_may_run(tester);) {
        const KnownCase *known = &tester->failing.at[0];
        if (known->distance == ANY_LENGTH || known->distance < 2)
            return;
        CaseList nearer = {0};
        if (!list_nearer(tester->plan, known, &nearer))
            tester_note_no_memory(tester);
        shrunk = keep_first_that_fails(tester, &nearer);
        case_list_free(&nearer);
    }
}
