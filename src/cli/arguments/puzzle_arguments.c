#include "cli/arguments/puzzle_arguments.h"

#include "base/random.h"
#include "cli/tables.h"
#include "format/answer.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

static void join_words(const char *const *words, size_t count, Buffer *text)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(text, "%s%s", i > 0 ? " " : "", words[i]);
}

hw_status arguments_parse_goal(const Arguments *arguments, Goal *goal, hw_error *error)
{
    const Span text = span_of(arguments->values[OPTION_GOAL]);
    hw_error cause;
    if (word_is(text, "random"))
        return error_set(error, HW_BAD_INPUT,
                         "--goal %s is for dealing a puzzle; here, write the goal out", text.bytes);
    if (goal_parse(text, goal, &cause) != HW_OK)
        return error_set(error, HW_BAD_INPUT, "--goal: %s", cause.message);
    return HW_OK;
}

static hw_status parse_text(const Arguments *arguments, Span text, GivenPuzzle *given,
                            hw_error *error)
{
    if (!option_given(arguments, OPTION_GOAL))
        return puzzle_parse(text, &given->puzzle, &given->goal_assumed, error);
    if (text_names_its_type(text))
        return error_set(error, HW_BAD_INPUT,
                         "this puzzle's text holds its goal; leave out --goal");
    Goal goal;
    const hw_status status = arguments_parse_goal(arguments, &goal, error);
    if (status != HW_OK)
        return status;
    return puzzle_parse_start(text, &goal, &given->puzzle, error);
}

static hw_status ask_for_puzzle(hw_error *error)
{
    Buffer examples = {0};
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->example)
            buffer_printf(&examples, "%s%s", examples.length > 0 ? " or " : ", such as ",
                          type->notation->example);
    error_set(error, HW_BAD_INPUT, "a puzzle is needed%s", buffer_text(&examples));
    buffer_free(&examples);
    return HW_BAD_INPUT;
}

/* The first that is given of the options for a drawn maze, or OPTION_COUNT. */
static OptionId drawing_option(const Arguments *arguments)
{
    static const OptionId IDS[] = {MAZE_OPTIONS};
    for (size_t i = 0; i < COUNT_OF(IDS); i++)
        if (option_given(arguments, IDS[i]))
            return IDS[i];
    return OPTION_COUNT;
}

bool arguments_read_path(const Arguments *arguments, const char **path)
{
    const char *maze = arguments->values[OPTION_MAZE];
    *path = maze ? maze : arguments->values[OPTION_FILE];
    if (maze && (arguments->operand_count > 0 || option_given(arguments, OPTION_FILE)))
        report_bad("give --maze or another puzzle, not both");
    else if (*path && arguments->operand_count > 0)
        report_bad("give a puzzle or --file, not both");
    else
        return true;
    return false;
}

hw_status arguments_parse_puzzle(const Arguments *arguments, GivenPuzzle *given, hw_error *error)
{
    *given = (GivenPuzzle){0};
    if (drawing_option(arguments) != OPTION_COUNT)
        return error_set(error, HW_BAD_INPUT, "--%s goes with --maze FILE%s",
                         OPTIONS[drawing_option(arguments)].name,
                         option_given(arguments, OPTION_DIAGONALS)
                             ? "; otherwise write maze8 in place of maze"
                             : "");
    if (arguments->operand_count == 0)
        return ask_for_puzzle(error);
    Buffer text = {0};
    join_words(arguments->operands, arguments->operand_count, &text);
    const hw_status status = text.failed ? error_no_memory(error)
                                         : parse_text(arguments, buffer_span(&text), given, error);
    if (status == HW_BAD_INPUT && access(buffer_text(&text), F_OK) == 0)
        error_set(error, status, "%s is a file, not a puzzle; put --file before it",
                  word_quoted(buffer_span(&text)).text);
    Rules rules;
    if (status == HW_BAD_INPUT && !shape_read(buffer_span(&text), &(BoardSize){0}) &&
        kind_parse(buffer_span(&text), &rules, NULL) == HW_OK)
        error_set(error, status, "%s is a kind of puzzle; halfway generate deals one",
                  word_quoted(buffer_span(&text)).text);
    buffer_free(&text);
    return status;
}

PuzzleFile *arguments_open_puzzles(const Arguments *arguments, const char *path, InputFile *input)
{
    Goal goal;
    hw_error error;
    const bool has_goal = option_given(arguments, OPTION_GOAL);
    if (has_goal && arguments_parse_goal(arguments, &goal, &error) != HW_OK) {
        report_error(NULL, &error);
        return NULL;
    }
    if (!input_open(path, input))
        return NULL;
    const char *const *values = arguments->values;
    FileOptions options = {
        .goal = has_goal ? &goal : NULL,
        .key = {NULL, values[OPTION_WALL], values[OPTION_FROM], values[OPTION_TO]}};
    if (drawing_option(arguments) != OPTION_COUNT)
        options.key.type = puzzle_type_named(span_of(values[OPTION_DIAGONALS] ? "maze8" : "maze"));
    PuzzleFile *file = puzzle_file_new(input_source(input), &options);
    if (!file) {
        report_no_memory();
        input_close(input);
    }
    return file;
}

void report_entry_notes(const Entry *entry, const char *file)
{
    if (entry->type == ENTRY_PUZZLE && *entry->error.message)
        report_at(file, entry->line, "%s", entry->error.message);
    if (entry->is_first_assumed)
        report_assumed_goal(&entry->puzzle);
}

ExitStatus arguments_read_puzzle(const Arguments *arguments, GivenPuzzle *given)
{
    const char *path;
    hw_error error;
    if (!arguments_read_path(arguments, &path))
        return STATUS_BAD;
    if (!path) {
        if (arguments_parse_puzzle(arguments, given, &error) != HW_OK)
            return report_error(NULL, &error);
        report_if_goal_surprises(&given->puzzle, given->goal_assumed);
        return STATUS_DONE;
    }
    InputFile input;
    PuzzleFile *file = arguments_open_puzzles(arguments, path, &input);
    if (!file)
        return STATUS_BAD;
    Entry entry;
    puzzle_file_read_one(file, &entry);
    puzzle_file_free(file);
    input_close(&input);
    if (entry.type != ENTRY_PUZZLE)
        return report_error(input.name, &entry.error);
    report_entry_notes(&entry, input.name);
    *given = (GivenPuzzle){.puzzle = entry.puzzle};
    return STATUS_DONE;
}

/* Without a KIND, a goal that is written out says what the puzzle is. */
static hw_status read_rules(const Arguments *arguments, Rules *rules, hw_error *error)
{
    if (arguments->operand_count > 0)
        return kind_parse(span_of(arguments->operands[0]), rules, error);
    Goal goal = {0};
    if (option_given(arguments, OPTION_GOAL) &&
        arguments_parse_goal(arguments, &goal, NULL) == HW_OK && !goal.named)
        *rules = goal.rules;
    return HW_OK;
}

bool arguments_read_deal(const Arguments *arguments, const Rules *usual, DealSpec *deal)
{
    enum { MAX_JUMPS = 1000 };
    uint64_t jumps = 0;
    if (!option_number(arguments, OPTION_JUMPS, 0, MAX_JUMPS, &jumps))
        return false;
    *deal = (DealSpec){.rules = *usual,
                       .jumps = (unsigned)jumps,
                       .jumps_given = option_given(arguments, OPTION_JUMPS)};
    hw_error error;
    hw_status status = read_rules(arguments, &deal->rules, &error);
    if (status == HW_OK && option_given(arguments, OPTION_DISTANCE))
        status = deal_parse_distance(span_of(arguments->values[OPTION_DISTANCE]), deal, &error);
    if (status == HW_OK && option_given(arguments, OPTION_GOAL))
        status =
            deal_parse_goal(span_of(arguments->values[OPTION_GOAL]), position_parse, deal, &error);
    if (status != HW_OK)
        report_error(NULL, &error);
    return status == HW_OK;
}

/* Different each time, and short enough to write down. */
static uint64_t new_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random mixer = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40};
    return random_next(&mixer) % 1000000000;
}

bool arguments_read_seed(const Arguments *arguments, uint64_t *seed)
{
    *seed = new_seed();
    return option_number(arguments, OPTION_SEED, 0, UINT64_MAX, seed);
}

static hw_status deal_with_tables(GivenPuzzle *given, uint64_t seed, hw_error *error)
{
    Dealer *dealer = dealer_new(&given->deal, seed);
    if (!dealer)
        return error_no_memory(error);
    const hw_status status = tables_deal(dealer, &given->puzzle, error);
    dealer_free(dealer);
    return status;
}

bool arguments_ask_for_deal(const Arguments *arguments)
{
    return !option_given(arguments, OPTION_FILE) && drawing_option(arguments) == OPTION_COUNT &&
           (arguments->operand_count == 0 ||
            (arguments->operand_count == 1 &&
             text_is_meant_as_kind(span_of(arguments->operands[0]))));
}

static ExitStatus read_or_deal(const Arguments *arguments, uint64_t seed, bool challenging,
                               GivenPuzzle *given)
{
    if (!arguments_ask_for_deal(arguments)) {
        if (option_given(arguments, OPTION_DISTANCE))
            return report_bad("--distance is for dealing a puzzle, and one is given");
        if (option_given(arguments, OPTION_JUMPS))
            return report_bad("--jumps is for dealing a puzzle, and one is given");
        return arguments_read_puzzle(arguments, given);
    }
    *given = (GivenPuzzle){.dealt = true};
    const Rules usual = default_rules();
    if (!arguments_read_deal(arguments, &usual, &given->deal))
        return STATUS_BAD;
    given->deal.challenging = challenging;
    hw_error error;
    if (deal_with_tables(given, seed, &error) != HW_OK)
        return report_error(NULL, &error);
    return STATUS_DONE;
}

ExitStatus arguments_read_or_deal(const Arguments *arguments, uint64_t seed, GivenPuzzle *given)
{
    return read_or_deal(arguments, seed, false, given);
}

ExitStatus arguments_read_or_deal_game(const Arguments *arguments, uint64_t seed,
                                       GivenPuzzle *given)
{
    return read_or_deal(arguments, seed, !option_given(arguments, OPTION_SEED), given);
}

bool arguments_read_move_style(const Arguments *arguments, MoveStyle *style)
{
    size_t inverted = 0;
    const bool read = option_choice(arguments, OPTION_DIRECTIONS, &inverted);
    *style = inverted ? MOVES_INVERTED : MOVES_AS_TYPED;
    return read;
}

static hw_status read_moves_text(const Arguments *arguments, Buffer *text, hw_error *error)
{
    enum { MAX_BYTES = 16 << 20 };
    if (arguments->list)
        join_words(arguments->list, arguments->list_count, text);
    else
        buffer_put(text, arguments->values[OPTION_MOVES]);
    if (!span_is(buffer_span(text), "-"))
        return text->failed ? error_no_memory(error) : HW_OK;
    const char *path;
    if (arguments_read_path(arguments, &path) && path && strcmp(path, "-") == 0)
        return error_set(error, HW_BAD_INPUT,
                         "standard input can be read only once; name the puzzle's file");
    InputFile input;
    buffer_truncate(text, 0);
    const hw_status status = input_try_open("-", &input, error);
    return status == HW_OK ? input_take_all(&input, MAX_BYTES, text, error) : status;
}

ExitStatus arguments_read_moves(const Arguments *arguments, const Puzzle *puzzle, Buffer *text,
                                MoveString *moves)
{
    MoveStyle style;
    if (!arguments_read_move_style(arguments, &style))
        return STATUS_BAD;
    hw_error error;
    Buffer given = {0};
    hw_status status = read_moves_text(arguments, &given, &error);
    if (status == HW_OK)
        status = answer_parse(buffer_span(&given), style, puzzle, moves, text, &error);
    buffer_free(&given);
    return status == HW_OK ? STATUS_DONE : report_error("--moves", &error);
}
