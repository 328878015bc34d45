/* halfway check: plays someone's moves and gives a verdict on them. It searches for the canonical
 * solution to compare with. Where that search may not finish, a quick solution that is shorter
 * still proves the moves too long. */
#include "cli/arguments/puzzle_arguments.h"
#include "cli/arguments/search_plan.h"
#include "cli/commands/command.h"
#include "export/quoting.h"
#include "format/answer.h"
#include "judge/verdict.h"
#include "search/solvers.h"

/* How long to look for the shortest solution when the verdict no longer depends on it. */
enum { DETAIL_TIMEOUT = 5000 };

typedef struct {
    const Puzzle *puzzle;
    Buffer text;
    MoveString moves;
    const Path *canonical; /* NULL if it is not known */
    Path shorter;          /* a quick solution that beats the moves; or empty */
    const char *verdict;
    bool passed;
    Buffer message;
    const Entry *row; /* in a file of answers; or NULL */
} Check;

static void put_json_row(const Entry *row, Buffer *out)
{
    buffer_printf(out, ",\"line\":%lu,\"name\":", row->line);
    json_put_string(out, row->name.length > 0 ? row->name : span_of(""));
}

static void put_row_name(const Entry *row, Buffer *out)
{
    char name[256];
    if (row->name.length == 0) {
        buffer_printf(out, "line %lu: ", row->line);
        return;
    }
    text_make_visible(row->name, name, sizeof name);
    buffer_printf(out, "%s: ", name);
}

static void put_json(const Check *check, Buffer *out)
{
    const MoveString *moves = &check->moves;
    buffer_put(out, "{");
    json_put_puzzle(out, check->puzzle);
    buffer_printf(out, ",\"verdict\":\"%s\",\"passed\":%s,\"length\":%zu,\"legal_moves\":%zu",
                  check->verdict, json_truth(check->passed), moves->written, moves->legal.length);
    if (check->canonical) {
        buffer_printf(out,
                      ",\"shortest_length\":%zu,\"canonical_moves\":", check->canonical->length);
        json_put_moves(out, &check->puzzle->rules, check->canonical);
    } else {
        buffer_put(out, ",\"shortest_length\":null,\"canonical_moves\":null");
    }
    buffer_put(out, ",\"message\":");
    json_put_string(out, buffer_span(&check->message));
    if (check->row)
        put_json_row(check->row, out);
    buffer_put(out, "}");
}

static bool find_shorter(Check *check)
{
    if (solve_quickly(check->puzzle, &check->shorter) &&
        check->shorter.length < check->moves.written)
        return true;
    path_free(&check->shorter);
    return false;
}

static ExitStatus reach_verdict(Check *check, bool must_be_canonical)
{
    const Path *shorter = &check->shorter;
    if (!check->canonical && shorter->length > 0) {
        check->verdict = verdict_name(HW_LONGER);
        buffer_printf(&check->message,
                      "%s by at least %zu: %zu moves where these %zu will do: ", check->verdict,
                      check->moves.written - shorter->length, check->moves.written,
                      shorter->length);
        path_print(&check->puzzle->rules, shorter, 0, shorter->length, &check->message);
        return STATUS_NO;
    }
    if (!check->canonical && moves_arrive(check->puzzle, &check->moves)) {
        check->verdict = "gave-up";
        buffer_printf(&check->message,
                      "gave up: the %zu moves arrive, but the search for fewer hit a limit",
                      check->moves.written);
        return STATUS_GAVE_UP;
    }
    const hw_verdict verdict = verdict_of(check->puzzle, &check->moves, check->canonical);
    if (check->row && !must_be_canonical && verdict <= HW_SHORTEST)
        buffer_printf(&check->message, "a shortest solution, of %zu move%s", check->moves.written,
                      plural(check->moves.written));
    else
        verdict_explain(check->puzzle, buffer_span(&check->text), &check->moves, check->canonical,
                        &check->message);
    check->verdict = verdict_name(verdict);
    check->passed = verdict <= (must_be_canonical ? HW_CANONICAL : HW_SHORTEST);
    return check->passed ? STATUS_DONE : STATUS_NO;
}

/* Prints the verdict, and frees what the check holds. */
static ExitStatus finish(Check *check, const Arguments *arguments, ExitStatus status)
{
    Buffer out = {.failed = check->message.failed};
    if (option_given(arguments, OPTION_JSON)) {
        put_json(check, &out);
    } else {
        if (check->row) {
            put_row_name(check->row, &out);
            if (status != STATUS_GAVE_UP)
                buffer_put(&out, check->passed ? "right, " : "wrong, ");
        }
        buffer_append(&out, buffer_span(&check->message));
    }
    buffer_put(&out, "\n");
    path_free(&check->moves.legal);
    path_free(&check->shorter);
    buffer_free(&check->text);
    buffer_free(&check->message);
    return output_take(&out, status);
}

static ExitStatus mark(Check *check, const Arguments *arguments, const SearchPlan *plan)
{
    /* A large puzzle may take long to solve, and a string that fails needs no solution. */
    const bool worth_solving = moves_arrive(check->puzzle, &check->moves) ||
                               solvers_know_all_distances(&check->puzzle->rules);
    const bool is_beaten = worth_solving && find_shorter(check);
    const Millis timeout =
        is_beaten && !option_given(arguments, OPTION_TIMEOUT) ? DETAIL_TIMEOUT : plan->timeout;
    Search *search = worth_solving ? search_run(check->puzzle, &plan->options, timeout) : NULL;
    if (search && search_result(search)->status == HW_OK)
        check->canonical = &search_result(search)->path;
    const ExitStatus status =
        finish(check, arguments, reach_verdict(check, option_given(arguments, OPTION_CANONICAL)));
    search_free(search);
    return status;
}

static ExitStatus mark_no_solution(Check *check, const Arguments *arguments)
{
    check->passed = !puzzle_solvable(check->puzzle);
    check->verdict = check->passed ? NO_SOLUTION_WORD : verdict_name(HW_INCOMPLETE);
    buffer_printf(&check->message, "%s: the answer says that there is no solution, %s",
                  check->verdict, check->passed ? "and there is none" : "but there is one");
    return finish(check, arguments, check->passed ? STATUS_DONE : STATUS_NO);
}

/* A row that cannot be marked still gets its line. */
static ExitStatus refuse_row(const Entry *row, const hw_error *error, const char *file,
                             const Arguments *arguments)
{
    Buffer out = {0};
    if (option_given(arguments, OPTION_JSON)) {
        buffer_put(
            &out,
            "{\"start\":null,\"goal\":null,\"verdict\":\"error\",\"passed\":false,\"message\":");
        json_put_string(&out, span_of(error->message));
        put_json_row(row, &out);
        buffer_put(&out, "}\n");
    } else {
        put_row_name(row, &out);
        buffer_put(&out, "error, not marked\n");
    }
    output_take(&out, STATUS_BAD);
    return report_error(file, error);
}

static ExitStatus mark_row(const Entry *entry, const char *file, const Arguments *arguments,
                           const SearchPlan *plan, MoveStyle style)
{
    Check check = {.puzzle = &entry->puzzle, .row = entry};
    const Span moves = entry->moves.bytes ? entry->moves : span_of("");
    Word words[2];
    const size_t count = words_of(moves, words, COUNT_OF(words)).count;
    uint64_t number;
    hw_error error;
    if (entry->has_other_moves)
        error_set(&error, HW_BAD_INPUT,
                  "two columns may hold moves; take out the one that is not to be marked");
    else if (count == 1 && word_is(words[0].text, NO_SOLUTION_WORD))
        return mark_no_solution(&check, arguments);
    else if (!entry->moves.bytes &&
             !position_equal(&entry->puzzle.rules, &entry->puzzle.start, &entry->puzzle.goal))
        error_set(&error, HW_BAD_INPUT,
                  "there are no moves after this puzzle; write them there or in "
                  "a column headed \"moves\", or give --moves");
    else if (count == 1 && span_to_number(words[0].text, 999, &number))
        error_set(&error, HW_BAD_INPUT, "%s may be a length or tiles; write the moves as letters",
                  word_quoted(words[0].text).text);
    else if (answer_parse(moves, style, check.puzzle, &check.moves, &check.text, &error) == HW_OK)
        return mark(&check, arguments, plan);
    buffer_free(&check.text);
    error.line = entry->line;
    return refuse_row(entry, &error, file, arguments);
}

static ExitStatus mark_file(const char *path, const Arguments *arguments, const SearchPlan *plan)
{
    MoveStyle style;
    InputFile input;
    PuzzleFile *file = arguments_read_move_style(arguments, &style)
                           ? arguments_open_puzzles(arguments, path, &input)
                           : NULL;
    if (!file)
        return STATUS_BAD;
    ExitStatus status = STATUS_DONE;
    bool is_empty = true;
    for (Entry entry; output_is_open() && puzzle_file_next(file, &entry); is_empty = false) {
        report_entry_notes(&entry, input.name);
        if (entry.type == ENTRY_PUZZLE)
            status = status_highest(status, mark_row(&entry, input.name, arguments, plan, style));
        else if (entry.type == ENTRY_BAD)
            status =
                status_highest(status, refuse_row(&entry, &entry.error, input.name, arguments));
        else
            status = status_highest(status, report_error(input.name, &entry.error));
    }
    puzzle_file_free(file);
    input_close(&input);
    return is_empty ? report_bad("%s: there are no answers to mark", input.name) : status;
}

static ExitStatus run(const Arguments *arguments)
{
    SearchPlan plan;
    const char *path;
    if (!search_plan_read(arguments, false, &plan) || !arguments_read_path(arguments, &path))
        return STATUS_BAD;
    if (!option_given(arguments, OPTION_MOVES))
        return option_given(arguments, OPTION_FILE)
                   ? mark_file(path, arguments, &plan)
                   : report_bad("check needs --moves, as in: halfway check 12X453786 --moves dd");
    GivenPuzzle given;
    Check check = {.puzzle = &given.puzzle};
    ExitStatus status = arguments_read_puzzle(arguments, &given);
    if (status == STATUS_DONE)
        status = arguments_read_moves(arguments, check.puzzle, &check.text, &check.moves);
    if (status == STATUS_DONE)
        return mark(&check, arguments, &plan);
    buffer_free(&check.text);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .usage = "(PUZZLE --moves MOVES | --file FILE) [OPTION...]",
    .summary = "say whether your moves solve a puzzle, and what is wrong if not",
    .description = "Play MOVES and print a verdict with its reason. 'canonical' and 'shortest' "
                   "pass; 'longer', 'incomplete' and 'illegal' fail with status 1.\n"
                   "Without --moves, mark each row of a list or table that has moves after its "
                   "puzzle, and print the row's name or line with its verdict.",
    .examples = "halfway check 12X453786 --moves dd\n"
                "halfway check 136X52478:1234567X8 --moves rruldldr --canonical\n"
                "halfway check --file answers.csv",
    .options = OPTION_LIST_OF(OPTION_MOVES, OPTION_PUZZLE_FILE, OPTION_GOAL, OPTION_DIRECTIONS,
                              OPTION_CANONICAL, OPTION_JSON, OPTION_TIMEOUT, OPTION_MAX_MEMORY,
                              MAZE_OPTIONS),
    .common_count = 6,
    .run = run,
};
