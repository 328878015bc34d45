/* Reading and printing Solitaire's positions and moves. A position is four squares by name, as in
 * d4,d5,e4,e6, or the online judges' eight numbers: a row and a column for each piece. */
#include "rules/notation.h"
#include "puzzles/solitaire/solitaire.h"

#include <string.h>

enum { COORDINATES = 2 * SOLITAIRE_PIECES };

/* Both count from 1. */
static int cell_at(uint64_t row, uint64_t column)
{
    if (row < 1 || row > SOLITAIRE_SIDE || column < 1 || column > SOLITAIRE_SIDE)
        return -1;
    return (int)((row - 1) * SOLITAIRE_SIDE + column - 1);
}

/* Takes a letter and a number off the front of `rest`. `*cell` is -1 if that is off the board. */
static bool square_next(Span *rest, int *cell)
{
    const int column = rest->length > 0 ? letter_index(rest->bytes[0]) : -1;
    Span after = text_from(*rest, rest->bytes + (column >= 0));
    uint64_t row;
    if (column < 0 || !span_to_number(span_take_digits(&after, SIZE_MAX), 99, &row))
        return false;
    *cell = cell_at(row, (uint64_t)column + 1);
    *rest = after;
    return true;
}

/* Rows are allowed only as the four pairs: ((4,4),(5,4),(4,5),(6,5)). */
static bool words_are_coordinates(Words words)
{
    const bool has_rows = words.count > 2 && words.at[2].gap >= GAP_ROW;
    for (size_t i = 0; i < words.count; i++)
        if (words.at[i].text.length != 1 || !text_has_any(words.at[i].text, "123456789") ||
            (i > 0 && ((words.at[i].gap >= GAP_ROW) != (has_rows && i % 2 == 0) ||
                       (!has_rows && separator_has_empty_cell(words.at[i].before)))))
            return false;
    return words.count == COORDINATES;
}

/* It is certain if one word is a square of the board, or several run together. */
static Match recognise(Words words)
{
    int cell;
    for (size_t i = 0; i < words.count; i++)
        for (Span rest = words.at[i].text; square_next(&rest, &cell) && cell >= 0;)
            if (rest.length == 0)
                return MATCH_CERTAIN;
    return words_are_coordinates(words) ? MATCH_POSSIBLE : MATCH_NO;
}

static hw_status read_position(Words words, Rules *rules, Position *position, hw_error *error)
{
    const bool by_numbers = words_are_coordinates(words);
    uint8_t cells[SOLITAIRE_PIECES] = {0};
    size_t count = 0;
    for (; by_numbers && count < SOLITAIRE_PIECES; count++) {
        const unsigned row = (unsigned)(words.at[2 * count].text.bytes[0] - '0');
        const unsigned column = (unsigned)(words.at[2 * count + 1].text.bytes[0] - '0');
        if (cell_at(row, column) < 0)
            return error_set(error, HW_BAD_INPUT, "row %u, column %u is off the board of 8×8", row,
                             column);
        cells[count] = (uint8_t)cell_at(row, column);
    }
    for (size_t i = 0; !by_numbers && i < words.count; i++) {
        for (Span rest = words.at[i].text; rest.length > 0;) {
            int cell = 0;
            if (!square_next(&rest, &cell) || cell < 0)
                return error_set(error, HW_BAD_INPUT, "%s is %s; the squares run from a1 to h8",
                                 word_quoted(words.at[i].text).text,
                                 cell < 0 ? "off the board" : "not a square");
            cells[count++ % SOLITAIRE_PIECES] = (uint8_t)cell;
        }
    }
    if (count != SOLITAIRE_PIECES)
        return error_set(error, HW_BAD_INPUT, "%zu piece%s; a Solitaire position has %d", count,
                         plural(count), SOLITAIRE_PIECES);
    for (size_t piece = 1; piece < SOLITAIRE_PIECES; piece++)
        if (memchr(cells, cells[piece], piece))
            return error_set(error, HW_BAD_INPUT, "two pieces on %s",
                             solitaire_square_name(cells[piece]).text);
    *rules = solitaire_rules();
    *position = solitaire_position(cells);
    return HW_OK;
}

static void label_as_written(Span text, Puzzle *puzzle)
{
    Puzzle labelled = {.rules = puzzle->rules};
    unsigned count = 0;
    uint64_t row = 0; /* of the judges' pair of numbers that has begun */
    while (text.length > 0 && count < 2 * SOLITAIRE_PIECES) {
        int cell = -1;
        const uint32_t character = square_next(&text, &cell) ? 0 : utf8_next(&text);
        if (character >= '1' && character <= '9') {
            cell = cell_at(row, character - '0');
            row = row == 0 ? character - '0' : 0;
        }
        if (cell < 0)
            continue;
        Position *position = count < SOLITAIRE_PIECES ? &labelled.start : &labelled.goal;
        position->cells[cell] = (uint8_t)(count++ % SOLITAIRE_PIECES + 1);
    }
    if (position_equal(&puzzle->rules, &labelled.start, &puzzle->start) &&
        position_equal(&puzzle->rules, &labelled.goal, &puzzle->goal))
        *puzzle = labelled;
}

/* The judges' numbers, with one of the usual slips. */
static hw_status find_slip(Words words, hw_error *error)
{
    size_t times[SOLITAIRE_SIDE + 1] = {0};
    bool repeats = false;
    for (size_t i = 0; i < words.count; i++) {
        unsigned value;
        if (!cell_read(words.at[i].text, &value) || value > SOLITAIRE_SIDE)
            return HW_OK;
        repeats = times[value]++ > 0 || repeats;
    }
    if (words.count == 16 && times[EMPTY] > 0)
        return error_set(error, HW_BAD_INPUT,
                         "16 numbers up to 8 are no 4×4 board, and Solitaire's rows and columns "
                         "count from 1, not 0");
    if (words.count > 10 && words.count != 16 && times[EMPTY] == 0)
        return error_set(error, HW_BAD_INPUT,
                         "%zu numbers and no blank; Solitaire takes 16, and a board needs X or 0",
                         words.count);
    if (words_are_coordinates(words) && repeats)
        return error_set(error, HW_BAD_INPUT,
                         "8 cells and no blank; if they are Solitaire, put the goal on the same "
                         "line, or use halfway judge");
    return HW_OK;
}

static hw_status move_piece(MoveReader *reader, Span written, int from, int to, hw_error *error)
{
    if (from < 0 || to < 0)
        return move_reader_refuse(reader, written, "the board runs from a1 to h8");
    const Move move = {(uint8_t)from, (uint8_t)to};
    if (move_is_legal(reader->rules, &reader->position, move))
        return move_reader_play(reader, move, error);
    const ShortText text = move_text(reader->rules, move);
    const Span name = span_of(text.text);
    const int steps = solitaire_steps_between(from, to);
    if (reader->position.cells[from] == EMPTY)
        return move_reader_refuse(reader, name, "there is no piece on %.2s", name.bytes);
    if (from / SOLITAIRE_SIDE != to / SOLITAIRE_SIDE &&
        from % SOLITAIRE_SIDE != to % SOLITAIRE_SIDE)
        return move_reader_refuse(reader, name, "a piece moves along its row or its column");
    if (steps > 2)
        return move_reader_refuse(
            reader, name, "a piece steps one square or jumps one piece, not %d squares", steps);
    if (reader->position.cells[to] != EMPTY)
        return move_reader_refuse(reader, name, "there is already a piece on %s", name.bytes + 3);
    return move_reader_refuse(reader, name, "there is no piece on %s to jump over",
                              solitaire_square_name((from + to) / 2).text);
}

static hw_status read_moves(MoveReader *reader, Span word, hw_error *error)
{
    hw_status status = HW_OK;
    for (Span rest = word; status == HW_OK && rest.length > 0;) {
        const Span written = rest;
        int from = -1;
        int to = -1;
        const bool has_from = square_next(&rest, &from);
        Span after_dash = rest;
        if (rest.length > 0 && character_is_in(utf8_next(&after_dash), "-‐‑‒–—―−"))
            rest = after_dash;
        if (!has_from || !square_next(&rest, &to))
            return error_set(error, HW_BAD_INPUT, "%s is not a move such as d5-d3",
                             word_quoted(word).text);
        status = move_piece(reader, text_before(written, rest.bytes), from, to, error);
    }
    return status;
}

static PositionText print_as_written(const Position *position)
{
    uint8_t cells[SOLITAIRE_PIECES] = {0};
    solitaire_cells_by_label(position, cells);
    PositionText printed;
    char *next = printed.text;
    for (size_t piece = 0; piece < SOLITAIRE_PIECES; piece++, next += 3) {
        memcpy(next, solitaire_square_name(cells[piece]).text, 2);
        next[2] = piece + 1 < SOLITAIRE_PIECES ? ',' : '\0';
    }
    return printed;
}

/* Unpacking labels the pieces in the order of their squares' names. */
static PositionText print_position(const Rules *rules, const Position *position)
{
    KeyWord key;
    Position sorted;
    rules->type->pack(rules, position, &key);
    rules->type->unpack(rules, &key, &sorted);
    return print_as_written(&sorted);
}

static ShortText print_move(const Rules *rules, Move move)
{
    (void)rules;
    const ShortText from = solitaire_square_name(move.from);
    const ShortText to = solitaire_square_name(move.to);
    return (ShortText){{from.text[0], from.text[1], '-', to.text[0], to.text[1]}};
}

static void print_board(const Puzzle *puzzle, const Position *position, Buffer *out)
{
    static const char MARKS[2][2] = {{'.', '+'}, {'o', '@'}};
    buffer_put(out, "  a b c d e f g h\n");
    for (int row = 0; row < SOLITAIRE_SIDE; row++) {
        buffer_printf(out, "%d", row + 1);
        for (int cell = row * SOLITAIRE_SIDE; cell < (row + 1) * SOLITAIRE_SIDE; cell++)
            buffer_printf(out, " %c",
                          MARKS[position->cells[cell] != EMPTY][puzzle->goal.cells[cell] != EMPTY]);
        buffer_put(out, "\n");
    }
}

static void print_move_remark(const Rules *rules, const Position *before, Move move, Buffer *out)
{
    (void)rules;
    (void)before;
    if (solitaire_jumped_cell(move) >= 0)
        buffer_printf(out, " (over %s)", solitaire_square_name(solitaire_jumped_cell(move)).text);
}

static hw_status read_state(Span text, const Rules *rules, Position *position, hw_error *error)
{
    Word storage[COORDINATES + 1];
    Rules same = *rules;
    return read_position(words_of(text, storage, COUNT_OF(storage)), &same, position, error);
}

const PuzzleNotation SOLITAIRE_NOTATION = {
    .print_position = print_position,
    .print_move = print_move,
    .move_width = sizeof "d5-d3" - 1,
    .recognise = recognise,
    .read_position = read_position,
    .read_state = read_state,
    .example = "d4,d5,e4,e6:c3,d2,f3,f4",
    .help = "A Solitaire position is four squares, as d4,d5,e4,e6.",
    .board_legend = "o a piece, + a goal square, @ both",
    .print_board = print_board,
    .print_move_remark = print_move_remark,
    .read_moves = read_moves,
    .find_slip = find_slip,
    .label_as_written = label_as_written,
    .print_as_written = print_as_written,
};
