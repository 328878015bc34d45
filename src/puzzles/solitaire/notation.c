#include "puzzles/solitaire/notation.h"

#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>
#include <string.h>

enum { COORDINATES = 2 * SOLITAIRE_PIECES };

/* Both count from 1. */
static int cell_at(uint64_t row, uint64_t column)
{
    if (row < 1 || row > SOLITAIRE_SIDE || column < 1 || column > SOLITAIRE_SIDE)
        return -1;
    return (int)((row - 1) * SOLITAIRE_SIDE + column - 1);
}

bool square_next(Span *rest, int *cell)
{
    size_t length = 1;
    while (length < rest->length && byte_is_digit(rest->bytes[length]))
        length++;
    uint64_t row;
    if (rest->length == 0 || letter_index(rest->bytes[0]) < 0 ||
        !span_to_number((Span){rest->bytes + 1, length - 1}, 99, &row))
        return false;
    *cell = cell_at(row, (uint64_t)letter_index(rest->bytes[0]) + 1);
    *rest = (Span){rest->bytes + length, rest->length - length};
    return true;
}

bool word_is_squares(Span text)
{
    if (text.length == 0 || letter_index(text.bytes[0]) == letter_index('x'))
        return false;
    int cell;
    while (square_next(&text, &cell))
        continue;
    return text.length == 0;
}

bool words_are_coordinates(Words words)
{
    for (size_t i = 0; i < words.count; i++) {
        /* Rows are allowed only as the four pairs: ((4,4),(5,4),(4,5),(6,5)). */
        const bool ends_row = i > 0 && words.at[i].gap >= GAP_ROW;
        const Span text = words.at[i].text;
        if (text.length != 1 || text.bytes[0] < '1' || text.bytes[0] > '9' ||
            (i > 0 && ends_row != (i % 2 == 0 && words.count > 2 && words.at[2].gap >= GAP_ROW)))
            return false;
    }
    return words.count == COORDINATES;
}

static hw_status read_coordinates(Words words, uint8_t cells[SOLITAIRE_PIECES], hw_error *error)
{
    for (size_t piece = 0; piece < SOLITAIRE_PIECES; piece++) {
        const int row = words.at[2 * piece].text.bytes[0] - '0';
        const int column = words.at[2 * piece + 1].text.bytes[0] - '0';
        const int cell = cell_at((uint64_t)row, (uint64_t)column);
        if (cell < 0)
            return error_set(error, HW_BAD_INPUT,
                             "row %d, column %d is off the board; both run from 1 to 8", row,
                             column);
        cells[piece] = (uint8_t)cell;
    }
    return HW_OK;
}

static hw_status read_squares(Words words, uint8_t cells[SOLITAIRE_PIECES], hw_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++) {
        for (Span rest = words.at[i].text; rest.length > 0; count++) {
            const Span at = rest;
            int cell;
            if (!square_next(&rest, &cell))
                return error_set(error, HW_BAD_INPUT, "%s is not a square such as d4",
                                 word_quoted(words.at[i].text).text);
            if (cell < 0)
                return error_set(error, HW_BAD_INPUT,
                                 "%s is off the board, which runs from a1 to h8",
                                 word_quoted((Span){at.bytes, at.length - rest.length}).text);
            if (count < SOLITAIRE_PIECES)
                cells[count] = (uint8_t)cell;
        }
    }
    if (count != SOLITAIRE_PIECES)
        return error_set(error, HW_BAD_INPUT, "%zu piece%s; a Solitaire position has %d", count,
                         plural(count), SOLITAIRE_PIECES);
    return HW_OK;
}

hw_status pieces_read(Words words, Position *position, hw_error *error)
{
    uint8_t cells[SOLITAIRE_PIECES] = {0};
    const hw_status status = words_are_coordinates(words) ? read_coordinates(words, cells, error)
                                                          : read_squares(words, cells, error);
    if (status != HW_OK)
        return status;
    for (size_t piece = 1; piece < SOLITAIRE_PIECES; piece++)
        if (memchr(cells, cells[piece], piece))
            return error_set(error, HW_BAD_INPUT, "two pieces on %s",
                             solitaire_square_name(cells[piece]).text);
    *position = solitaire_position(cells);
    return HW_OK;
}

void pieces_label_as_written(Span text, Puzzle *puzzle)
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
    if (puzzle->rules.type->kind == KIND_SOLITAIRE &&
        position_equal(&puzzle->rules, &labelled.start, &puzzle->start) &&
        position_equal(&puzzle->rules, &labelled.goal, &puzzle->goal))
        *puzzle = labelled;
}

PositionText position_text_as_written(const Rules *rules, const Position *position)
{
    if (rules->type->kind != KIND_SOLITAIRE)
        return position_text(rules, position);
    uint8_t cells[SOLITAIRE_PIECES] = {0};
    PositionText printed;
    solitaire_cells_by_label(position, cells);
    snprintf(printed.text, sizeof printed.text, "%s,%s,%s,%s", solitaire_square_name(cells[0]).text,
             solitaire_square_name(cells[1]).text, solitaire_square_name(cells[2]).text,
             solitaire_square_name(cells[3]).text);
    return printed;
}

PuzzleText puzzle_text_as_written(const Puzzle *puzzle)
{
    PuzzleText printed;
    snprintf(printed.text, sizeof printed.text, "%s:%s",
             position_text_as_written(&puzzle->rules, &puzzle->start).text,
             position_text_as_written(&puzzle->rules, &puzzle->goal).text);
    return printed;
}
