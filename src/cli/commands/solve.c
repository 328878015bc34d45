#include "cli/answer.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/queue.h"
#include "cli/subject.h"
#include "format/puzzle_file.h"

#include <string.h>

enum { DEFAULT_LIMIT = 1000 };

static bool read_quick(const Arguments *arguments, SearchPlan *plan)
{
    static const OptionId EXACT_ONLY[] = {OPTION_ALL, OPTION_ALGORITHM, OPTION_MAX_MOVES};
    plan->options.quick = option_given(arguments, OPTION_QUICK);
    for (size_t i = 0; plan->options.quick && i < COUNT_OF(EXACT_ONLY); i++) {
        if (option_given(arguments, EXACT_ONLY[i])) {
            report_bad("--%s is for shortest solutions, so it does not go with --quick",
                       OPTIONS[EXACT_ONLY[i]].name);
            return false;
        }
    }
    return true;
}

static bool read_style(const Arguments *arguments, AnswerStyle *style)
{
    *style = (AnswerStyle){
        .json = option_given(arguments, OPTION_JSON),
        .steps = option_given(arguments, OPTION_STEPS),
        .all = option_given(arguments, OPTION_ALL),
        .limit = DEFAULT_LIMIT,
    };
    if (option_given(arguments, OPTION_LIMIT) && !style->all) {
        report_bad("--limit goes with --all; for a limit on the length, use --max-moves");
        return false;
    }
    return option_number(arguments, OPTION_LIMIT, 1, UINT64_MAX, &style->limit) &&
           search_plan_read(arguments, false, &style->plan) && read_quick(arguments, &style->plan);
}

static ExitStatus solve_operands(const Arguments *arguments, const AnswerStyle *style)
{
    Subject subject;
    hw_error error;
    if (subject_parse_puzzle(arguments, &subject, &error) != HW_OK) {
        if (style->json)
            answer_print_error(style, &error);
        return report_error(NULL, &error);
    }
    const hw_status status = answer_print(&subject.puzzle, style, (SourceLine){NULL, 0});
    if (status == HW_UNSOLVABLE)
        report_unsolvable(&subject.puzzle, subject.goal_assumed);
    return status_of(status);
}

static void note_assumed_goal(const Entry *entry, const InputFile *input)
{
    if (entry->goal_left_out)
        report_at(input->name, entry->line, "the goal's column is empty; assuming %s",
                  position_text(&entry->puzzle.rules, &entry->puzzle.goal).text);
}

static ExitStatus solve_entry(const Entry *entry, const InputFile *input, const AnswerStyle *style)
{
    note_assumed_goal(entry, input);
    if (entry->type == ENTRY_PUZZLE)
        return status_of(
            answer_print(&entry->puzzle, style, (SourceLine){input->name, entry->line}));
    if (entry->type == ENTRY_BAD)
        answer_print_error(style, &entry->error);
    return report_error(input->name, &entry->error);
}

static void drain(void *queue)
{
    queue_drain(queue);
}

static ExitStatus solve_entries(PuzzleFile *file, InputFile *input, const AnswerStyle *style)
{
    Progress progress = progress_begin("puzzle", input);
    Queue queue = {.style = style, .progress = progress_begin("move", NULL)};
    input->before_waiting = drain;
    input->context = &queue;
    const bool takes_many_lines = !style->json && (style->steps || style->all);
    ExitStatus status = STATUS_DONE;
    uint64_t count = 0;
    Entry first = {.type = ENTRY_BAD};
    for (Entry entry; output_is_sound() && puzzle_file_next(file, &entry);) {
        const bool is_answered = entry.type == ENTRY_PUZZLE || entry.type == ENTRY_BAD;
        const bool after_gap = is_answered && count > 0 && takes_many_lines;
        if (is_answered && count++ == 0)
            first = entry;
        if (entry.type == ENTRY_PUZZLE &&
            queue_add(&queue, &entry.puzzle, (SourceLine){input->name, entry.line}, after_gap)) {
            note_assumed_goal(&entry, input);
            continue;
        }
        queue_drain(&queue);
        if (after_gap)
            output_write(span_of("\n"));
        status = status_highest(status, solve_entry(&entry, input, style));
        progress_update(&progress, count, puzzle_file_offset(file), input->size);
    }
    queue_drain(&queue);
    input->before_waiting = NULL;
    input->context = NULL;
    status = status_highest(status, queue.status);
    if (count == 0 && status == STATUS_DONE && !input->is_typed)
        report_at(input->name, 0, "there are no puzzles");
    if (count == 1 && first.type == ENTRY_PUZZLE && !puzzle_solvable(&first.puzzle))
        report_unsolvable(&first.puzzle, first.goal_assumed);
    return status;
}

static ExitStatus solve_file(const Arguments *arguments, const char *path, const AnswerStyle *style)
{
    Puzzle towards;
    hw_error error;
    const bool has_goal = option_given(arguments, OPTION_GOAL);
    if (has_goal && subject_parse_goal(arguments, &towards, &error) != HW_OK)
        return report_error(NULL, &error);
    InputFile input;
    if (!input_open(path, &input))
        return STATUS_BAD;
    if (input.is_typed)
        report_at(NULL, 0, "type one puzzle a line, and Ctrl-D to end");
    PuzzleFile *file = puzzle_file_new(input_source(&input), has_goal ? &towards : NULL);
    const ExitStatus status = file ? solve_entries(file, &input, style) : report_no_memory();
    puzzle_file_free(file);
    input_close(&input);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    AnswerStyle style;
    if (!read_style(arguments, &style))
        return STATUS_BAD;
    const char *path = arguments->values[OPTION_FILE];
    if (path && arguments->operand_count > 0)
        return report_bad("give a puzzle or --file, not both");
    if (style.plan.options.quick && !style.json)
        report_at(NULL, 0, "with --quick, solutions are not proved shortest");
    if (!style.all)
        search_plan_warn_if_not_canonical(&style.plan);
    if (arguments->operand_count > 1 ||
        (arguments->operand_count == 1 && strcmp(arguments->operands[0], "-") != 0))
        return solve_operands(arguments, &style);
    return solve_file(arguments, path ? path : "-", &style);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .usage = "[PUZZLE | --file FILE] [OPTION...]",
    .summary = "print the length and the moves of a shortest solution",
    .description = "Print the length and the moves of the canonical solution: of the shortest, the "
                   "one that comes first in alphabetical order. Sliding moves say where the blank "
                   "goes.\n"
                   "With no PUZZLE, read a file or standard input: one puzzle a line, or a single "
                   "one drawn as grids. Each gets a line: the solution, 'unsolvable', 'more than "
                   "N', 'gave up' or 'error'.",
    .examples = "halfway solve 12X453786\n"
                "halfway solve d4,d5,e4,e6:c3,d2,f3,f4 --max-moves 8\n"
                "halfway solve --file homework.csv --json\n"
                "halfway generate 10x10 | halfway solve --quick",
    .options = OPTION_BIT(OPTION_FILE) | OPTION_BIT(OPTION_GOAL) |
               OPTION_RANGE(OPTION_JSON, OPTION_LIMIT) | SEARCH_OPTIONS,
    .run = run,
};
