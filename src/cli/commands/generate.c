#include "cli/command.h"
#include "cli/progress.h"
#include "cli/subject.h"
#include "cli/tables.h"
#include "judge/tricky.h"
#include "puzzles/sliding/sliding.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const JudgeFormat *format; /* NULL for puzzle lines */
    DealSpec deal;
    uint64_t seed;
    uint64_t count;
} Order;

/* Each judge has its own idea of a typical case. */
static bool fit_to_judge(const JudgeFormat *format, DealSpec *deal)
{
    const Rules rules = judge_rules(format);
    if (!rules_equal(&rules, &deal->rules)) {
        report_bad("%s is a format for %s, not for %s", format->name, rules_title(&rules).text,
                   rules_title(&deal->rules).text);
        return false;
    }
    if (format->problem == PROBLEM_EIGHT && deal->goal_choice != GOAL_DEFAULT) {
        const Position usual = sliding_usual_goal(&rules);
        if (deal->goal_choice != GOAL_GIVEN || !position_equal(&rules, &usual, &deal->goal)) {
            report_bad("%s always has the goal 12345678X; hdu3567 takes others", format->name);
            return false;
        }
    }
    if (format->problem == PROBLEM_EIGHT_II && deal->goal_choice == GOAL_DEFAULT)
        deal->goal_choice = GOAL_RANDOM;
    if (format->problem == PROBLEM_SOLITAIRE && deal->difficulty == DIFFICULTY_DEFAULT)
        deal->difficulty = DIFFICULTY_JUDGE_MIX;
    return true;
}

static bool read_order(const Arguments *arguments, Order *order)
{
    *order = (Order){.count = 1};
    size_t format = JUDGE_FORMAT_COUNT;
    if (!option_choice(arguments, OPTION_FORMAT, &format) ||
        !option_number(arguments, OPTION_NUMBER, 0, UINT32_MAX, &order->count) ||
        !subject_read_seed(arguments, &order->seed))
        return false;
    if (format < JUDGE_FORMAT_COUNT)
        order->format = &JUDGE_FORMATS[format];
    const Rules usual = order->format ? judge_rules(order->format) : sliding_rules(3, 3);
    return subject_read_deal(arguments, &usual, &order->deal) &&
           (!order->format || fit_to_judge(order->format, &order->deal));
}

static void put_count(const JudgeFormat *format, uint64_t count, Buffer *out)
{
    if (format && format->counted)
        buffer_printf(out, "%" PRIu64 "\n", count);
}

static void put_puzzle(const JudgeFormat *format, const Puzzle *puzzle, Buffer *out)
{
    if (format)
        judge_put_case(format, puzzle, out);
    else
        buffer_printf(out, "%s\n", puzzle_text(puzzle).text);
}

static ExitStatus print_dealt(const Order *order)
{
    Dealer *dealer = dealer_new(&order->deal, order->seed);
    if (!dealer)
        return report_no_memory();
    Progress progress = progress_begin("puzzle", NULL);
    Buffer text = {0};
    hw_error error = {.status = HW_OK};
    /* The count goes out with the first puzzle, so that a deal that cannot be made prints nothing.
     */
    put_count(order->format, order->count, &text);
    for (uint64_t done = 0; done < order->count && !text.failed && output_is_sound();) {
        Puzzle puzzle;
        if (tables_deal(dealer, &puzzle, &error) != HW_OK)
            break;
        put_puzzle(order->format, &puzzle, &text);
        output_write(buffer_span(&text));
        buffer_truncate(&text, 0);
        done++;
        progress_update(&progress, done, done, order->count);
    }
    dealer_free(dealer);
    if (error.status == HW_OK)
        return output_take(&text, STATUS_DONE);
    buffer_free(&text);
    return report_error(NULL, &error);
}

static ExitStatus print_tricky(const Arguments *arguments, const Order *order)
{
    static const OptionId CLASHING[] = {OPTION_DISTANCE, OPTION_GOAL, OPTION_NUMBER};
    for (size_t i = 0; i < COUNT_OF(CLASHING); i++)
        if (option_given(arguments, CLASHING[i]))
            return report_bad("--tricky is a fixed list of cases, and takes no --%s",
                              OPTIONS[CLASHING[i]].name);
    const Rules *rules = &order->deal.rules;
    const bool is_solitaire = rules->type->kind == KIND_SOLITAIRE;
    if (!is_solitaire && (rules->width != 3 || rules->height != 3))
        return report_bad("--tricky has cases for eight and solitaire, which the judges ask");
    const Problem problem = is_solitaire ? PROBLEM_SOLITAIRE : PROBLEM_EIGHT_II;
    Buffer text = {0};
    if (order->format)
        tricky_write(order->format, &text);
    for (size_t i = 0; !order->format && i < tricky_count(problem); i++) {
        const Puzzle puzzle = tricky_puzzle(problem, i);
        put_puzzle(NULL, &puzzle, &text);
    }
    return output_take(&text, STATUS_DONE);
}

static ExitStatus run(const Arguments *arguments)
{
    if (arguments->operand_count > 1)
        return report_bad("generate takes one kind; for several puzzles, use --count");
    Order order;
    if (!read_order(arguments, &order))
        return STATUS_BAD;
    if (option_given(arguments, OPTION_TRICKY))
        return print_tricky(arguments, &order);
    const ExitStatus status = print_dealt(&order);
    if (status == STATUS_DONE && !option_given(arguments, OPTION_SEED) && isatty(STDERR_FILENO))
        report_at(NULL, 0, "to get the same again, add --seed %" PRIu64, order.seed);
    return status;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .usage = "[KIND] [OPTION...]",
    .summary = "deal puzzles, or test data in a judge's format",
    .description = "Deal solvable puzzles, uniformly among those that fit --distance and --goal, "
                   "and print one a line. KIND is eight (the default), solitaire, fifteen or "
                   "WIDTHxHEIGHT.\n"
                   "With --format, write a judge's input instead. For hdu3567 the goals are "
                   "random; for zoj1505 half the cases are YES, and most take 8 or 9 moves.",
    .examples = "halfway generate eight --distance 10-14 --count 30 --seed 7\n"
                "halfway generate solitaire --format zoj1505 --count 1000\n"
                "halfway generate eight --format hdu3567 --tricky",
    .options = DEAL_OPTIONS | OPTION_RANGE(OPTION_NUMBER, OPTION_TRICKY),
    .run = run,
};
