/* Reading a judge's input, a batch of cases at a time. The judges' programs read tokens and not
 * lines, so a case may be spread over lines in any way. A board written as one word, the usual
 * form, is decoded straight from the stream. */
#include "judge/batch.h"
#include "judge/tokens.h"
#include "puzzles/notation.h"
#include "rules/words.h"

#include <inttypes.h>
#include <string.h>

static const uint8_t USUAL_GOAL[EIGHT_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, EMPTY};

/* One more than each character's cell, so that 0 is left for all the others. */
static const uint8_t CELL_CODES[256] = {
    ['X'] = 1, ['x'] = 1, ['0'] = 1, ['_'] = 1, ['.'] = 1, ['1'] = 2, ['2'] = 3,
    ['3'] = 4, ['4'] = 5, ['5'] = 6, ['6'] = 7, ['7'] = 8, ['8'] = 9,
};

static bool decode_board(const char *text, uint8_t cells[EIGHT_CELLS])
{
    unsigned seen = 0;
    for (size_t i = 0; i < EIGHT_CELLS; i++) {
        const unsigned code = CELL_CODES[(uint8_t)text[i]];
        seen |= 1U << code;
        cells[i] = (uint8_t)(code - 1);
    }
    return seen == (1U << (EIGHT_CELLS + 1)) - 2;
}

/* These return false, to end the input in one statement. */

static bool refuse_case(JudgeInput *input, const char *why)
{
    error_at_line(&input->error, input->last_line, "case %" PRIu64 ": %s", input->cases + 1, why);
    return false;
}

static bool run_dry(JudgeInput *input, bool within_case)
{
    const bool counted = input->format->counted;
    if (input->stream->error.status != HW_OK)
        input->error = input->stream->error;
    else if (within_case)
        error_at_line(&input->error, input->last_line,
                      "the input ends in the middle of case %" PRIu64 "%s", input->cases + 1,
                      !counted && input->format->problem == PROBLEM_SOLITAIRE
                          ? "; if it begins with a count, its format is solit"
                          : "");
    else if (counted && input->cases < input->promised)
        error_at_line(&input->error, input->last_line,
                      "the input ends after %" PRIu64 " case%s, but its count says %" PRIu64,
                      input->cases, plural(input->cases), input->promised);
    return false;
}

static bool next_token(JudgeInput *input, bool within_case, Span *token)
{
    if (!tokens_next(input->stream, token))
        return run_dry(input, within_case);
    input->last_line = input->stream->line + 1;
    return true;
}

static bool refuse_board(JudgeInput *input, Span text)
{
    Rules rules;
    Position position;
    hw_error cause;
    if (position_parse(text, &rules, &position, &cause) == HW_OK || text.length < EIGHT_CELLS - 1)
        error_set(&cause, HW_BAD_INPUT, "%s is not a 3×3 board", word_quoted(text).text);
    return refuse_case(input, cause.message);
}

/* Nine cells as one token, three or nine. */
static bool read_board_slowly(JudgeInput *input, bool within_case, uint8_t cells[EIGHT_CELLS])
{
    char text[EIGHT_CELLS];
    Span token;
    if (!next_token(input, within_case, &token))
        return false;
    const size_t step = token.length;
    if (EIGHT_CELLS % step != 0)
        return refuse_board(input, token);
    for (size_t filled = 0; filled < EIGHT_CELLS; filled += step) {
        if (filled > 0 && !next_token(input, true, &token))
            return false;
        if (token.length != step) {
            hw_error cause;
            error_set(&cause, HW_BAD_INPUT, "%s does not fit after %s in a 3×3 board",
                      word_quoted(token).text, word_quoted((Span){text, filled}).text);
            return refuse_case(input, cause.message);
        }
        memcpy(text + filled, token.bytes, step);
    }
    return decode_board(text, cells) || refuse_board(input, (Span){text, EIGHT_CELLS});
}

static bool read_board(JudgeInput *input, bool within_case, uint8_t cells[EIGHT_CELLS])
{
    Stream *stream = input->stream;
    tokens_skip_space(stream);
    if (stream->rest.length <= EIGHT_CELLS || !byte_is_space(stream->rest.bytes[EIGHT_CELLS]) ||
        !decode_board(stream->rest.bytes, cells))
        return read_board_slowly(input, within_case, cells);
    tokens_take(stream, EIGHT_CELLS);
    input->last_line = stream->line + 1;
    return true;
}

/* From 0. */
static bool read_coordinate(JudgeInput *input, bool within_case, unsigned *coordinate)
{
    Span token;
    uint64_t number;
    if (!next_token(input, within_case, &token))
        return false;
    if (span_to_number(token, SOLITAIRE_SIDE, &number) && number > 0) {
        *coordinate = (unsigned)number - 1;
        return true;
    }
    hw_error cause;
    error_set(&cause, HW_BAD_INPUT, "%s is not a row or a column from 1 to 8",
              word_quoted(token).text);
    return refuse_case(input, cause.message);
}

static bool read_placement(JudgeInput *input, bool within_case, uint8_t cells[SOLITAIRE_PIECES])
{
    for (size_t piece = 0; piece < SOLITAIRE_PIECES; piece++) {
        unsigned row;
        unsigned column;
        if (!read_coordinate(input, within_case || piece > 0, &row) ||
            !read_coordinate(input, true, &column))
            return false;
        cells[piece] = (uint8_t)(row * SOLITAIRE_SIDE + column);
        if (memchr(cells, cells[piece], piece)) {
            hw_error cause;
            error_set(&cause, HW_BAD_INPUT, "two pieces on row %u, column %u", row + 1, column + 1);
            return refuse_case(input, cause.message);
        }
    }
    return true;
}

static bool read_count(JudgeInput *input)
{
    Span token;
    if (!next_token(input, false, &token)) {
        if (input->error.status == HW_OK)
            error_set(&input->error, HW_BAD_INPUT, "the input has no count of cases to begin with");
        return false;
    }
    /* A board with 0 for its blank is a number too. */
    if (span_to_number(token, UINT32_MAX, &input->promised) &&
        (token.length != EIGHT_CELLS || !decode_board(token.bytes, (uint8_t[EIGHT_CELLS]){0})))
        return true;
    error_at_line(&input->error, input->last_line,
                  "the input must begin with the number of cases, not %s", word_quoted(token).text);
    return false;
}

static bool refuse_surplus(JudgeInput *input)
{
    Span token;
    if (next_token(input, false, &token))
        error_at_line(&input->error, input->last_line,
                      "the count says %" PRIu64 " case%s, but %s follows the last", input->promised,
                      plural(input->promised), word_quoted(token).text);
    return false;
}

static bool read_case(JudgeInput *input, JudgeBatch *batch)
{
    if (input->format->counted && input->cases == input->promised)
        return refuse_surplus(input);
    if (input->format->problem == PROBLEM_SOLITAIRE) {
        SolitaireCase *placement = &batch->placements[batch->count];
        return read_placement(input, false, placement->start) &&
               read_placement(input, true, placement->goal);
    }
    EightCase *boards = &batch->boards[batch->count];
    if (!read_board(input, false, boards->start))
        return false;
    if (input->format->problem == PROBLEM_EIGHT_II)
        return read_board(input, true, boards->goal);
    memcpy(boards->goal, USUAL_GOAL, EIGHT_CELLS);
    return true;
}

bool judge_input_next(JudgeInput *input, JudgeBatch *batch)
{
    if (!input->begun && input->format->counted)
        input->ended = !read_count(input);
    input->begun = true;
    batch->format = input->format;
    batch->before = input->cases;
    batch->count = 0;
    while (!input->ended && batch->count < JUDGE_BATCH) {
        input->ended = !read_case(input, batch);
        input->cases += !input->ended;
        batch->count += !input->ended;
        stream_note_find(input->stream);
        tokens_skip_space(input->stream);
        if (input->stream->rest.length == 0)
            break;
    }
    return batch->count > 0;
}
