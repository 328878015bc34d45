/* The order of a test: the suite, then shrinking, then diagnosis, and the report. */
#include "judge/tester/experiment.h"

#include "judge/verdict.h"

#include <stdio.h>
#include <string.h>

/* Experiments may take this long, and as long again as a few runs that reach the limit. */
enum { EXPERIMENT_TIME = 20 * 1000, EXPERIMENT_LIMITS = 3 };

const char *test_verdict_name(TestVerdict verdict)
{
    static const char *const NAMES[] = {"accepted", "wrong-answer", "time-limit", "crash"};
    return NAMES[verdict];
}

/* A large suite has longer runs, so that a program which first builds tables is not started too
 * often. The cases of `generate --tricky` are a run of their own, since their order matters. */
static size_t run_length(const TestSuite *suite, size_t first)
{
    enum { MOST_RANDOM_RUNS = 20 };
    if (plan_takes_one_case(&suite->plan))
        return 1;
    if (first < suite->standard_count)
        return suite->standard_count - first;
    if (first < suite->tricky_count)
        return min_size(CASES_A_RUN, suite->tricky_count - first);
    const size_t share = suite->plan.random_count / MOST_RANDOM_RUNS;
    return min_size(share > CASES_A_RUN ? share : CASES_A_RUN, suite->cases.count - first);
}

/* A run that ends badly may lose the answers that it had, so its cases are counted alone. */
static size_t count_alone(Tester *tester, const KnownCase *cases, size_t count, size_t *hangs_left)
{
    size_t passed = 0;
    for (size_t i = 0; i<count && * hangs_left> 0; i++) {
        const Outcome outcome = tester_run(tester, &cases[i], 1);
        passed += outcome_passed(&outcome);
        *hangs_left -= outcome.end == RUN_TIMED_OUT;
    }
    return min_size(passed, count - 1);
}

/* Hangs. Waiting out the whole limit at every step would take minutes, so a hang is narrowed down
 * and investigated under a brief limit. Only a run under the real limit makes it a failure. */

/* A limit that is `least` and more, as the runs that finished need; 0 if that saves little. */
static Millis limit_above(const Tester *tester, Millis least)
{
    enum { TIMES_SLOWEST = 4 };
    const Millis limit = least + TIMES_SLOWEST * tester->slowest_finish;
    return 2 * limit <= tester->plan->time_limit ? limit : 0;
}

/* Until a run has finished, even the time that the program takes to start is unknown. */
static Millis brief_limit(const Tester *tester)
{
    enum { LEAST_UNTRIED = 500, LEAST_TRIED = 200 };
    return limit_above(tester, tester->has_finished ? LEAST_TRIED : LEAST_UNTRIED);
}

/* A copy whose failing input is only a suspect. It begins with these cases. */
static Tester hurried_copy(const Tester *tester, const KnownCase *cases, size_t count,
                           const Outcome *outcome)
{
    Tester hurried = *tester;
    hurried.failing = (CaseList){0};
    hurried.time_limit = brief_limit(tester);
    tester_keep(&hurried, cases, count, outcome);
    hurried.is_shrunk = tester->is_shrunk;
    return hurried;
}

/* Narrows down cases that were cut short, and keeps the result if it outlasts the real limit. The
 * program may just be slow, so little time is spent on looking. */
static bool catch_hang(Tester *tester, const KnownCase *cases, size_t count, const Outcome *cut)
{
    enum { LOOKING_LIMITS = 8, MOST_CASES = 2 };
    Tester hurried = hurried_copy(tester, cases, count, cut);
    hurried.time_left = LOOKING_LIMITS * hurried.time_limit;
    if (hurried.failing.count > 0)
        shrink_to_fewest_cases(&hurried);
    if (hurried.failing.count == 1 && hurried.failure.end == RUN_TIMED_OUT)
        shrink_to_nearest(&hurried);
    tester->error = hurried.error;
    tester->slowest_finish = hurried.slowest_finish;
    tester->has_finished = hurried.has_finished;
    if (tester_may_run(&hurried) && hurried.failure.end == RUN_TIMED_OUT &&
        hurried.failing.count <= MOST_CASES) {
        const Outcome outcome = tester_run(tester, hurried.failing.at, hurried.failing.count);
        if (outcome.end == RUN_TIMED_OUT)
            tester_keep(tester, hurried.failing.at, hurried.failing.count, &outcome);
    }
    case_list_free(&hurried.failing);
    return tester->failing.count > 0;
}

/* One run of the suite. If it seems to hang, the real limit is waited out only once, and on the
 * smallest input. A false alarm is followed by the whole run, which raises the limits above. */
static Outcome run_watching_for_hang(Tester *tester, const KnownCase *cases, size_t count)
{
    enum { LEAST_PATIENCE = 1000 };
    const Millis patience = limit_above(tester, LEAST_PATIENCE);
    if (patience == 0 || tester->plan->counts_all)
        return tester_run(tester, cases, count);
    tester->time_limit = patience;
    const Outcome outcome = tester_run(tester, cases, count);
    tester->time_limit = tester->plan->time_limit;
    if (outcome.end != RUN_TIMED_OUT)
        return outcome;
    tester->is_shrunk = catch_hang(tester, cases, count, &outcome);
    return tester->is_shrunk ? tester->failure : tester_run(tester, cases, count);
}

static void run_suite(Tester *tester)
{
    enum { MOST_HANGS = 3 };
    const TestSuite *suite = tester->suite;
    TestReport *report = tester->report;
    size_t hangs_left = MOST_HANGS;
    char purpose[64];
    tester->purpose = purpose;
    for (size_t first = 0, count; first < suite->cases.count && hangs_left > 0; first += count) {
        const KnownCase *cases = &suite->cases.at[first];
        count = run_length(suite, first);
        snprintf(purpose, sizeof purpose, "%zu of %zu cases done", first, suite->cases.count);
        const Outcome outcome = run_watching_for_hang(tester, cases, count);
        const Run *run = &tester->last_run;
        if (!outcome.ran)
            break;
        report->runs++;
        report->time += run->time;
        report->slowest = run->time > report->slowest ? run->time : report->slowest;
        report->memory = run->memory > report->memory ? run->memory : report->memory;
        hangs_left -= outcome.end == RUN_TIMED_OUT;
        if (outcome.end == RUN_FINISHED)
            report->passed += outcome.right;
        else if (tester->plan->counts_all && count > 1)
            report->passed += count_alone(tester, cases, count, &hangs_left);
        if (outcome_passed(&outcome))
            continue;
        if (tester->failing.count == 0 || tester->is_shrunk)
            report->depends_on_seed = first >= suite->tricky_count;
        if (tester->failing.count == 0)
            tester_keep(tester, cases, count, &outcome);
        if (!tester->plan->counts_all)
            break;
    }
    tester->purpose = "";
}

static void investigate(Tester *tester)
{
    TestReport *report = tester->report;
    report->mistake = NULL;
    buffer_truncate(&report->explanation, 0);
    tester->purpose = "making the failing input smaller";
    if (!tester->is_shrunk)
        shrink_to_fewest_cases(tester);
    if (tester->failure.end != RUN_TIMED_OUT)
        tester->time_limit = tester->plan->time_limit;
    if (!tester->is_shrunk && tester->failing.count == 1)
        shrink_to_nearest(tester);
    tester->purpose = "looking for the cause";
    if (tester->failing.count > 1) {
        if (!diagnose_sequence(tester))
            describe_failures(tester);
    } else if (!diagnose_special_case(tester) && !diagnose_sliding(tester) &&
               !diagnose_solitaire(tester)) {
        describe_failures(tester);
    }
}

/* The findings stand only if their input also outlasts the real limit. */
static bool investigate_hang_quickly(Tester *tester)
{
    const Millis brief = brief_limit(tester);
    if (tester->failure.end != RUN_TIMED_OUT || brief == 0)
        return false;
    Tester hurried =
        hurried_copy(tester, tester->failing.at, tester->failing.count, &tester->failure);
    if (hurried.failing.count > 0)
        investigate(&hurried);
    tester->error = hurried.error;
    tester->purpose = "confirming the failure";
    const bool stands =
        hurried.is_shrunk || tester_try(tester, hurried.failing.at, hurried.failing.count);
    if (stands && hurried.time_limit == brief)
        buffer_printf(&tester->report->explanation, " Those runs had a limit of %g s.",
                      (double)brief / 1000);
    case_list_free(&hurried.failing);
    return stands;
}

/* A program may depend on chance, or on memory that it never set. Then no experiment means much. */
static void confirm_failure(Tester *tester)
{
    TestReport *report = tester->report;
    if (tester->failure.end == RUN_TIMED_OUT)
        return;
    tester->time_left = NEVER;
    const Outcome again = tester_run(tester, tester->failing.at, tester->failing.count);
    if (!outcome_passed(&again))
        return;
    report->mistake = NULL;
    buffer_truncate(&report->explanation, 0);
    buffer_put(&report->explanation, "The cause is unknown. It passed when given the same input "
                                     "again, so it does not always do the same.");
}

static void put_command(const Tester *tester, const KnownCase *shown, Buffer *out)
{
    const Puzzle *puzzle = &shown->puzzle;
    const char *quote = plan_is_sliding(tester->plan) || plan_is_solitaire(tester->plan) ? "" : "'";
    const bool solvable = shown->distance != ANY_LENGTH;
    buffer_printf(out, "halfway %s %s", solvable ? "replay" : "watch", quote);
    puzzle_print(puzzle, out);
    buffer_put(out, quote);
    const char *answer = tester->failure.mark.answer;
    MoveString moves = {0};
    /* Only plain text goes between the quotes, whatever else the notation would read. */
    const bool is_plain = !answer[strspn(answer, "abcdefghlruDLRU12345678-, ")];
    if (solvable && tester->failure.end == RUN_FINISHED && answer[0] && is_plain &&
        moves_parse(span_of(answer), puzzle, &moves, NULL) == HW_OK)
        buffer_printf(out, strchr(answer, ' ') ? " --moves '%s'" : " --moves %s", answer);
    path_free(&moves.legal);
}

static void write_failure(const Tester *tester)
{
    TestReport *report = tester->report;
    const CaseList *failing = &tester->failing;
    const Outcome *failure = &tester->failure;
    const bool blames_case = failure->end == RUN_FINISHED;
    report->verdict = failure->verdict;
    report->input_cases = failing->count;
    if (blames_case && failing->count > 1)
        buffer_printf(&report->message, "case %zu: ", failure->blamed + 1);
    buffer_put(&report->message, failure->mark.fault);
    plan_put_input(tester->plan, failing->at, failing->count, &report->input);
    put_command(tester, &failing->at[blames_case ? failure->blamed : failing->count - 1],
                &report->command);
}

hw_status test_program(const TestSuite *suite, Runner runner, TestReport *report, hw_error *error)
{
    const TestPlan *plan = &suite->plan;
    *report = (TestReport){.total = suite->cases.count};
    Tester tester = {.suite = suite,
                     .plan = plan,
                     .runner = runner,
                     .report = report,
                     .time_limit = plan->time_limit,
                     .time_left = NEVER};
    run_suite(&tester);
    if (tester.failing.count > 0) {
        tester.time_left = EXPERIMENT_TIME + EXPERIMENT_LIMITS * plan->time_limit;
        if (!investigate_hang_quickly(&tester))
            investigate(&tester);
        confirm_failure(&tester);
        write_failure(&tester);
    }
    case_list_free(&tester.failing);
    if (report->message.failed || report->input.failed || report->explanation.failed ||
        report->command.failed)
        tester_note_no_memory(&tester);
    *error = tester.error;
    return error->status;
}

void test_report_free(TestReport *report)
{
    buffer_free(&report->message);
    buffer_free(&report->input);
    buffer_free(&report->explanation);
    buffer_free(&report->command);
}
