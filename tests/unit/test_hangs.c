/* How long `halfway test` waits for programs that hang or are slow. The programs are imagined, and
 * only say how long they would have run. */
#include "judge/tester/tester.h"
#include "support/testing.h"

#include <string.h>

enum { LIMIT = 10 * 1000 };

/* A solver of HDU 1043. */
typedef struct {
    Millis start_time, case_time;
    const char *fatal_case; /* it hangs on a case that begins so; or NULL */
    Millis waited;          /* for all its runs */
    Buffer outlasted;       /* the inputs on which it reached the real limit */
} Program;

static Millis time_needed(const Program *program, Span input)
{
    const char *fatal = program->fatal_case;
    Millis time = program->start_time;
    for (Span line; span_next_line(&input, &line); time += program->case_time)
        if (fatal && line.length >= strlen(fatal) && memcmp(line.bytes, fatal, strlen(fatal)) == 0)
            return NEVER;
    return time;
}

static void answer(Span text, Buffer *out)
{
    JudgeInput input = {.format = judge_format_named(span_of("hdu1043")),
                        .stream = stream_new(source_of_span(&text))};
    JudgeSolver *solver = judge_solver_new(ALGORITHM_AUTO);
    assert_true(input.stream && solver);
    for (Span output; judge_solver_next(solver, &input, &output);)
        buffer_append(out, output);
    judge_solver_free(solver);
    stream_free(input.stream);
}

static hw_status imagine_run(void *context, const RunRequest *request, Run *run, hw_error *error)
{
    (void)error;
    Program *program = context;
    run->time = time_needed(program, request->input);
    if (run->time < request->time_limit) {
        answer(request->input, &run->output);
    } else {
        run->end = RUN_TIMED_OUT;
        run->time = request->time_limit;
    }
    if (run->time == LIMIT)
        buffer_append(&program->outlasted, request->input);
    program->waited += run->time;
    return HW_OK;
}

static TestReport report_on(Program *program, const char *format_name)
{
    const JudgeFormat *format = judge_format_named(span_of(format_name));
    const TestPlan plan = {format, judge_rules(format), .seed = 1, .random_count = 16,
                           .time_limit = LIMIT};
    TestSuite suite;
    TestReport report;
    hw_error error;
    assert_int_equal(test_suite_make(&plan, &suite, &error), HW_OK);
    assert_int_equal(test_program(&suite, (Runner){imagine_run, program}, &report, &error), HW_OK);
    case_list_free(&suite.cases);
    return report;
}

TEST(the_limit_is_waited_out_once_and_on_the_input_that_is_reported)
{
    static const char *const CASES[][2] = {{"hdu1043", "x"}, {"poj1077", "x"}, {"hdu1043", ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Program program = {.start_time = 1, .fatal_case = CASES[i][1]};
        TestReport report = report_on(&program, CASES[i][0]);
        assert_int_equal(report.verdict, TEST_TIME_LIMIT);
        assert_string_equal(buffer_text(&report.message), "it was still running after 10 s");
        assert_int_equal(report.input_cases, 1);
        assert_string_equal(buffer_text(&report.input), buffer_text(&program.outlasted));
        assert_in_range(program.waited, LIMIT, LIMIT * 3 / 2);
        test_report_free(&report);
        buffer_free(&program.outlasted);
    }
}

TEST(a_slow_program_is_accepted_and_loses_little_to_false_alarms)
{
    static const Program SLOW[] = {
        {.start_time = 1500}, {.start_time = 400, .case_time = 200}, {.case_time = 390}};
    for (size_t i = 0; i < COUNT_OF(SLOW); i++) {
        Program program = SLOW[i];
        TestReport report = report_on(&program, "hdu1043");
        assert_int_equal(report.verdict, TEST_ACCEPTED);
        assert_int_equal(report.passed, report.total);
        assert_in_range(program.waited - report.time, 1, LIMIT * 2 / 3);
        test_report_free(&report);
    }
}

TEST(a_hang_is_still_found_after_a_false_alarm)
{
    Program program = {.start_time = 1500, .fatal_case = "x"};
    TestReport report = report_on(&program, "hdu1043");
    assert_int_equal(report.verdict, TEST_TIME_LIMIT);
    assert_int_equal(report.input_cases, 1);
    assert_int_equal(buffer_text(&report.input)[0], 'x');
    test_report_free(&report);
    buffer_free(&program.outlasted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_is_waited_out_once_and_on_the_input_that_is_reported),
        cmocka_unit_test(a_slow_program_is_accepted_and_loses_little_to_false_alarms),
        cmocka_unit_test(a_hang_is_still_found_after_a_false_alarm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
