/* Printing any puzzle and reading its moves, through its PuzzleNotation or generic code. */
#include "rules/notation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

ShortText rules_kind_name(const Rules *rules)
{
    ShortText name;
    if (rules_can_resize(rules))
        snprintf(name.text, sizeof name.text, "%dx%d", rules->width, rules->height);
    else
        snprintf(name.text, sizeof name.text, "%s", rules->type->kinds->name);
    return name;
}

hw_status size_to_rules(const PuzzleType *type, BoardSize size, Rules *rules, hw_error *error)
{
    if (size.width < type->min_side || size.height < type->min_side ||
        size.width > type->max_side || size.height > type->max_side)
        return error_set(error, HW_BAD_INPUT, "the board is %zu×%zu; each side must be %d to %d",
                         size.width, size.height, type->min_side, type->max_side);
    *rules = type->make_rules((unsigned)size.width, (unsigned)size.height);
    return HW_OK;
}

const NamedGoal *named_goal_find(const PuzzleType *type, Span name)
{
    for (const NamedGoal *goal = type->named_goals; goal && goal->name; goal++)
        if (word_is(name, goal->name) || (goal->synonym && word_is(name, goal->synonym)))
            return goal;
    return NULL;
}

const NamedGoal *named_goal_of(const Rules *rules, const Position *position)
{
    for (const NamedGoal *goal = rules->type->named_goals; goal && goal->name; goal++) {
        const Position named = goal->make(rules);
        if (position_equal(rules, position, &named))
            return goal;
    }
    return NULL;
}

PositionText position_text(const Rules *rules, const Position *position)
{
    return rules->type->notation->print_position(rules, position);
}

PositionText position_text_as_written(const Rules *rules, const Position *position)
{
    const PuzzleNotation *notation = rules->type->notation;
    return notation->print_as_written ? notation->print_as_written(position)
                                      : position_text(rules, position);
}

typedef PositionText PositionPrinter(const Rules *rules, const Position *position);

static void write_puzzle(const Puzzle *puzzle, PositionPrinter *print, PuzzleText *out)
{
    const Rules *rules = &puzzle->rules;
    const PuzzleNotation *notation = rules->type->notation;
    if (notation->print_puzzle) {
        const size_t length =
            (size_t)snprintf(out->text, sizeof out->text, "%s:", rules->type->name);
        notation->print_puzzle(puzzle, out->text + length, sizeof out->text - length);
    } else {
        snprintf(out->text, sizeof out->text, "%s:%s", print(rules, &puzzle->start).text,
                 print(rules, &puzzle->goal).text);
    }
}

PuzzleText puzzle_text(const Puzzle *puzzle)
{
    PuzzleText printed;
    write_puzzle(puzzle, position_text, &printed);
    return printed;
}

PuzzleText puzzle_text_as_written(const Puzzle *puzzle)
{
    PuzzleText printed;
    write_puzzle(puzzle, position_text_as_written, &printed);
    return printed;
}

void puzzle_print(const Puzzle *puzzle, Buffer *out)
{
    PuzzleText printed;
    write_puzzle(puzzle, position_text, &printed);
    buffer_put(out, printed.text);
}

void pieces_label_as_written(Span text, Puzzle *puzzle)
{
    if (puzzle->rules.type->notation->label_as_written)
        puzzle->rules.type->notation->label_as_written(text, puzzle);
}

void position_print_board(const Puzzle *puzzle, const Position *position, Buffer *out)
{
    const PuzzleNotation *notation = puzzle->rules.type->notation;
    if (notation->print_board)
        notation->print_board(puzzle, position, out);
    else
        buffer_printf(out, "%s\n", position_text(&puzzle->rules, position).text);
}

const char *rules_board_legend(const Rules *rules)
{
    return rules->type->notation->board_legend;
}

ShortText move_text(const Rules *rules, Move move)
{
    return rules->type->notation->print_move(rules, move);
}

void move_describe(const Rules *rules, const Position *before, Move move, Buffer *out)
{
    buffer_put(out, move_text(rules, move).text);
    if (rules->type->notation->print_move_remark)
        rules->type->notation->print_move_remark(rules, before, move, out);
}

const char *rules_move_separator(const Rules *rules)
{
    return rules->type->notation->move_width > 1 ? " " : "";
}

int rules_move_pitch(const Rules *rules)
{
    return rules->type->notation->move_width + (int)strlen(rules_move_separator(rules));
}

const char *rules_mover(const Rules *rules)
{
    return rules->type->notation->mover;
}

void path_print(const Rules *rules, const Path *path, size_t first, size_t end, Buffer *out)
{
    for (size_t i = first; i < end; i++) {
        if (i > first)
            buffer_put(out, rules_move_separator(rules));
        buffer_put(out, move_text(rules, path->moves[i]).text);
    }
}

void path_print_steps(const Puzzle *puzzle, const Path *path, Buffer *out)
{
    Position position = puzzle->start;
    const char *legend = rules_board_legend(&puzzle->rules);
    buffer_put(out, "\nStart");
    if (legend)
        buffer_printf(out, " (%s)", legend);
    buffer_put(out, "\n");
    position_print_board(puzzle, &position, out);
    for (size_t i = 0; i < path->length; i++) {
        buffer_printf(out, "\nStep %zu/%zu: ", i + 1, path->length);
        move_describe(&puzzle->rules, &position, path->moves[i], out);
        buffer_put(out, "\n");
        position_apply(&puzzle->rules, &position, path->moves[i]);
        position_print_board(puzzle, &position, out);
    }
}

hw_status move_reader_refuse(MoveReader *reader, Span name, const char *why, ...)
{
    MoveString *moves = reader->moves;
    if (moves->written++ > moves->legal.length)
        return HW_OK;
    text_make_visible(name, moves->illegal_move.text, sizeof moves->illegal_move.text);
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(moves->illegal_reason, sizeof moves->illegal_reason, why, arguments);
    va_end(arguments);
    return HW_OK;
}

hw_status move_reader_play(MoveReader *reader, Move move, hw_error *error)
{
    if (reader->moves->written++ > reader->moves->legal.length)
        return HW_OK;
    position_apply(reader->rules, &reader->position, move);
    return path_push(&reader->moves->legal, move) ? HW_OK : error_no_memory(error);
}

static bool take_prefix(Span *word, Span prefix)
{
    if (word->length < prefix.length || strncasecmp(word->bytes, prefix.bytes, prefix.length) != 0)
        return false;
    *word = text_from(*word, word->bytes + prefix.length);
    return true;
}

bool move_reader_take_direction(const MoveReader *reader, Span *word, Direction *direction)
{
    static const char *const COMPASS[DIRECTION_COUNT] = {"south", "west", "east", "north"};
    for (*direction = DOWN; reader->style != MOVES_AS_PRINTED && *direction < DIRECTION_COUNT;
         ++*direction)
        if (take_prefix(word, span_of(direction_name(*direction))) ||
            take_prefix(word, span_of(COMPASS[*direction])) ||
            take_prefix(word, (Span){COMPASS[*direction], 1}))
            return true;
    return direction_next(word, direction);
}

hw_status move_reader_take_repeats(const MoveReader *reader, Span *word, uint64_t *repeats,
                                   hw_error *error)
{
    enum { MOST_REPEATS = 99 };
    *repeats = 1;
    const Span count = span_take_digits(word, reader->style == MOVES_AS_PRINTED ? 0 : SIZE_MAX);
    if (count.length > 0 && (!span_to_number(count, MOST_REPEATS, repeats) || *repeats == 0))
        return error_set(error, HW_BAD_INPUT, "move %zu is repeated %s times; that must be 1 to %d",
                         reader->moves->written + 1, word_quoted(count).text, MOST_REPEATS);
    return HW_OK;
}

static hw_status read_printed_move(MoveReader *reader, Span text, hw_error *error)
{
    Move legal[MAX_MOVES];
    const size_t count = reader->rules->type->moves(reader->rules, &reader->position, legal);
    for (size_t i = 0; i < count; i++) {
        const ShortText name = move_text(reader->rules, legal[i]);
        if (strlen(name.text) == text.length &&
            strncasecmp(name.text, text.bytes, text.length) == 0)
            return move_reader_play(reader, legal[i], error);
    }
    return move_reader_refuse(reader, text, "there is no such move here");
}

/* Moves of one letter are printed with nothing between them. */
static hw_status read_printed_moves(MoveReader *reader, Span word, hw_error *error)
{
    const size_t width = *rules_move_separator(reader->rules) ? word.length : 1;
    hw_status status = HW_OK;
    for (size_t at = 0; status == HW_OK && at < word.length; at += width)
        status = read_printed_move(
            reader, (Span){word.bytes + at, min_size(width, word.length - at)}, error);
    return status;
}

hw_status moves_parse(Span text, const Puzzle *puzzle, MoveString *moves, hw_error *error)
{
    return moves_parse_in_style(text, MOVES_AS_PRINTED, puzzle, moves, error);
}

hw_status moves_parse_in_style(Span text, MoveStyle style, const Puzzle *puzzle, MoveString *moves,
                               hw_error *error)
{
    const PuzzleNotation *notation = puzzle->rules.type->notation;
    *moves = (MoveString){0};
    MoveReader reader = {&puzzle->rules, style, puzzle->start, moves};
    hw_status status = HW_OK;
    for (Word word; status == HW_OK && word_next(&text, &word);)
        status = notation->read_moves ? notation->read_moves(&reader, word.text, error)
                                      : read_printed_moves(&reader, word.text, error);
    if (status != HW_OK)
        path_free(&moves->legal);
    return status;
}

bool moves_arrive(const Puzzle *puzzle, const MoveString *moves)
{
    const Position end =
        path_position(&puzzle->rules, &moves->legal, &puzzle->start, moves->legal.length);
    return moves->written == moves->legal.length &&
           position_equal(&puzzle->rules, &end, &puzzle->goal);
}

hw_verdict verdict_of(const Puzzle *puzzle, const MoveString *moves, const Path *canonical)
{
    if (moves->written > moves->legal.length)
        return HW_ILLEGAL;
    if (!moves_arrive(puzzle, moves))
        return HW_INCOMPLETE;
    if (moves->legal.length > canonical->length)
        return HW_LONGER;
    return paths_first_difference(&moves->legal, canonical) < canonical->length ? HW_SHORTEST
                                                                                : HW_CANONICAL;
}
