#include "puzzles/sliding/notation.h"

#include "puzzles/sliding/sliding.h"

#include <stdio.h>
#include <string.h>

/* Tiles can be run together, as in 12X453786, only while each has one digit. */
enum { MAX_COMPACT_CELLS = 10, MAX_NUMBER = 999 };

typedef struct {
    unsigned values[MAX_CELLS];
    Gap gaps[MAX_CELLS]; /* before each */
    size_t count;
    bool compact;
} Cells;

bool shape_read(Span text, BoardSize *shape)
{
    static const char *const TIMES[] = {"x", "X", "×"};
    size_t digits = 0;
    while (digits < text.length && byte_is_digit(text.bytes[digits]))
        digits++;
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        const size_t end = digits + strlen(TIMES[i]);
        uint64_t width;
        uint64_t height;
        if (end < text.length && memcmp(text.bytes + digits, TIMES[i], end - digits) == 0 &&
            span_to_number((Span){text.bytes, digits}, 99, &width) &&
            span_to_number((Span){text.bytes + end, text.length - end}, 99, &height)) {
            *shape = (BoardSize){(size_t)width, (size_t)height};
            return true;
        }
    }
    return false;
}

hw_status shape_rules(BoardSize shape, Rules *rules, hw_error *error)
{
    if (shape.width < MIN_SIDE || shape.height < MIN_SIDE || shape.width > MAX_SIDE ||
        shape.height > MAX_SIDE)
        return error_set(error, HW_BAD_INPUT, "the board is %zu×%zu; each side must be %d to %d",
                         shape.width, shape.height, MIN_SIDE, MAX_SIDE);
    *rules = sliding_rules((unsigned)shape.width, (unsigned)shape.height);
    return HW_OK;
}

bool word_is_size(Span text)
{
    const bool small_board = text.length == 4 && memchr(text.bytes, '1', 4) &&
                             memchr(text.bytes, '2', 4) && memchr(text.bytes, '3', 4);
    BoardSize shape;
    return !small_board && shape_read(text, &shape);
}

static bool byte_is_blank(char byte)
{
    return byte == 'X' || byte == 'x' || byte == '_' || byte == '.';
}

bool cell_read(Span text, unsigned *value)
{
    uint64_t number = EMPTY;
    const bool blank = text.length == 1 && byte_is_blank(text.bytes[0]);
    if (!blank && !span_to_number(text, MAX_NUMBER, &number))
        return false;
    *value = (unsigned)number;
    return true;
}

/* One word for the board, or one for each row: 123/456/78X. */
static bool is_compact(Words words)
{
    const size_t width = words.at[0].text.length;
    if (words.count == 1)
        return true;
    size_t total = 0;
    bool all_tiles = true;
    for (size_t i = 0; i < words.count; i++) {
        const Span text = words.at[i].text;
        unsigned value;
        if (text.length < MIN_SIDE || (text.length != width && words.at[1].gap < GAP_ROW) ||
            (i > 1 && words.at[i].gap != words.at[1].gap))
            return false;
        total += text.length;
        all_tiles = all_tiles && cell_read(text, &value) && value < words.count;
    }
    return !all_tiles && total <= MAX_COMPACT_CELLS;
}

static bool has_digit(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (byte_is_digit(text.bytes[i]))
            return true;
    return false;
}

static hw_status refuse_word(Span text, hw_error *error)
{
    const char *exponent = memchr(text.bytes, '+', text.length);
    if (exponent && exponent > text.bytes && letter_index(exponent[-1]) == letter_index('e'))
        return error_set(error, HW_BAD_INPUT,
                         "%s is in a spreadsheet's scientific notation; format the column as text",
                         word_quoted(text).text);
    for (Span rest = text; has_digit(text) && rest.length > 0;) {
        const Span at = rest;
        utf8_next(&rest);
        const Span character = {at.bytes, at.length - rest.length};
        if (!byte_is_digit(at.bytes[0]) && !byte_is_blank(at.bytes[0]) &&
            character.length < text.length)
            return error_set(error, HW_BAD_INPUT, "%s in %s is neither a tile nor the blank, X",
                             word_quoted(character).text, word_quoted(text).text);
    }
    if (has_digit(text) && text.length == 9)
        return error_set(error, HW_BAD_INPUT,
                         "%s is a whole board, but more than a start and a goal are here; a "
                         "header can name those two columns",
                         word_quoted(text).text);
    return error_set(error, HW_BAD_INPUT, "%s is neither a tile nor the blank, X",
                     word_quoted(text).text);
}

static hw_status read_cells(Words words, Cells *cells, hw_error *error)
{
    cells->count = 0;
    cells->compact = is_compact(words);
    for (const Word *word = words.at; word < words.at + words.count; word++) {
        const size_t step = cells->compact ? 1 : word->text.length;
        const Gap gap = cells->compact ? GAP_ROW : word->gap;
        for (size_t at = 0; at < word->text.length; at += step) {
            if (cells->count == MAX_CELLS)
                return error_set(error, HW_BAD_INPUT,
                                 "more than %d cells; the largest board is %d×%d", MAX_CELLS,
                                 MAX_SIDE, MAX_SIDE);
            if (!cell_read((Span){word->text.bytes + at, step}, &cells->values[cells->count]))
                return refuse_word(word->text, error);
            cells->gaps[cells->count++] = at == 0 ? gap : GAP_CELL;
        }
    }
    if (cells->compact && cells->count > MAX_COMPACT_CELLS)
        return error_set(error, HW_BAD_INPUT,
                         "%s has %zu cells; a 3×3 board has 9, and a larger one needs commas",
                         word_quoted(words.at[0].text).text, cells->count);
    return HW_OK;
}

static size_t count_gaps(const Cells *cells, Gap weakest)
{
    size_t count = 0;
    for (size_t i = 1; i < cells->count; i++)
        count += cells->gaps[i] >= weakest;
    return count;
}

/* A gap that stands between all cells, as in |1|2|3|, cannot be what ends the rows. */
static bool makes_rows(const Cells *cells, Gap weakest)
{
    const size_t gaps = count_gaps(cells, weakest);
    return gaps > 0 && gaps + 1 < cells->count;
}

static hw_status measure_rows(const Cells *cells, Gap weakest, BoardSize *shape, hw_error *error)
{
    *shape = (BoardSize){0, 0};
    for (size_t first = 0, end = 1; end <= cells->count; end++) {
        if (end < cells->count && cells->gaps[end] < weakest)
            continue;
        if (shape->height++ == 0)
            shape->width = end;
        if (end - first != shape->width)
            return error_set(error, HW_BAD_INPUT, "row %zu has %zu cell%s but row 1 has %zu",
                             shape->height, end - first, plural(end - first), shape->width);
        first = end;
    }
    return HW_OK;
}

static size_t count_value(const Cells *cells, unsigned value)
{
    size_t count = 0;
    for (size_t i = 0; i < cells->count; i++)
        count += cells->values[i] == value;
    return count;
}

static unsigned first_missing(const Cells *cells)
{
    unsigned missing = 0;
    while (count_value(cells, missing) > 0)
        missing++;
    return missing;
}

static hw_status refuse_no_blank(const Cells *cells, bool fills_board, hw_error *error)
{
    if (cells->count == 8 && cells->compact)
        return error_set(error, HW_BAD_INPUT,
                         "8 cells and no blank; a spreadsheet may have dropped a leading 0");
    if (fills_board && count_value(cells, (unsigned)cells->count) > 0)
        return error_set(error, HW_BAD_INPUT,
                         "%zu cell%s and no blank; write it as X or 0, not as %zu", cells->count,
                         plural(cells->count), cells->count);
    return error_set(error, HW_BAD_INPUT, "%zu cell%s and no blank; write it as X or 0",
                     cells->count, plural(cells->count));
}

static hw_status measure_flat(const Cells *cells, BoardSize *shape, hw_error *error)
{
    size_t side = MIN_SIDE;
    while (side * side < cells->count)
        side++;
    const bool square = side * side == cells->count;
    if (makes_rows(cells, GAP_SEMICOLON) &&
        measure_rows(cells, GAP_SEMICOLON, shape, NULL) == HW_OK) {
        if (!square || shape->width == side || shape->width > MAX_SIDE || shape->height > MAX_SIDE)
            return HW_OK;
        return error_set(error, HW_BAD_INPUT,
                         "this is %zu×%zu if the semicolons end rows, and %zu×%zu if not; put / "
                         "between rows",
                         shape->width, shape->height, side, side);
    }
    *shape = (BoardSize){side, side};
    if (square)
        return HW_OK;
    if (count_value(cells, EMPTY) == 0)
        return refuse_no_blank(cells, false, error);
    if (cells->count + 1 == side * side && count_value(cells, (unsigned)cells->count) > 0)
        return error_set(error, HW_BAD_INPUT,
                         "%zu cells, where a %zu×%zu board has %zu; %u is missing", cells->count,
                         side, side, side * side, first_missing(cells));
    return error_set(error, HW_BAD_INPUT,
                     "%zu cell%s cannot make a square board; for another shape, put / between rows",
                     cells->count, plural(cells->count));
}

static bool has_rows(const Cells *cells)
{
    return makes_rows(cells, GAP_ROW) || makes_rows(cells, GAP_LINE);
}

static hw_status measure(const Cells *cells, BoardSize *shape, hw_error *error)
{
    if (!has_rows(cells))
        return measure_flat(cells, shape, error);
    return measure_rows(cells, makes_rows(cells, GAP_ROW) ? GAP_ROW : GAP_LINE, shape, error);
}

static hw_status check_size(const Cells *cells, BoardSize size, hw_error *error)
{
    if (cells->count != size.width * size.height)
        return error_set(error, HW_BAD_INPUT, "a %zu×%zu board has %zu cells, not %zu", size.width,
                         size.height, size.width * size.height, cells->count);
    if (!has_rows(cells))
        return HW_OK;
    BoardSize drawn;
    const hw_status status = measure(cells, &drawn, error);
    if (status != HW_OK || drawn.width == size.width)
        return status;
    return error_set(error, HW_BAD_INPUT, "the size says %zu×%zu but the rows make %zu×%zu",
                     size.width, size.height, drawn.width, drawn.height);
}

static hw_status refuse_tiles(const Cells *cells, unsigned wrong, hw_error *error)
{
    if (count_value(cells, EMPTY) == 0 && count_value(cells, wrong) == 1)
        return refuse_no_blank(cells, true, error);
    const unsigned missing = first_missing(cells);
    if (wrong >= cells->count)
        return error_set(error, HW_BAD_INPUT, "tile %u is beyond the last, %zu, and %u is missing",
                         wrong, cells->count - 1, missing);
    const size_t times = count_value(cells, wrong);
    ShortText names[2] = {{"the blank"}, {"the blank"}};
    ShortText often = {"twice"};
    if (wrong != EMPTY)
        snprintf(names[0].text, sizeof names[0].text, "tile %u", wrong);
    if (missing != EMPTY)
        snprintf(names[1].text, sizeof names[1].text, "%u", missing);
    if (times > 2)
        snprintf(often.text, sizeof often.text, "%zu times", times);
    return error_set(error, HW_BAD_INPUT, "%s appears %s and %s is missing", names[0].text,
                     often.text, names[1].text);
}

static hw_status place_tiles(const Cells *cells, Position *position, hw_error *error)
{
    bool seen[MAX_CELLS] = {false};
    *position = (Position){{EMPTY}};
    for (size_t i = 0; i < cells->count; i++) {
        const unsigned tile = cells->values[i];
        if (tile >= cells->count || seen[tile])
            return refuse_tiles(cells, tile, error);
        seen[tile] = true;
        position->cells[i] = (uint8_t)tile;
    }
    return HW_OK;
}

hw_status board_read(Words words, Rules *rules, Position *position, hw_error *error)
{
    BoardSize shape = {0, 0};
    const bool sized =
        words.count > 1 && words.at[1].gap == GAP_COLON && shape_read(words.at[0].text, &shape);
    Cells cells;
    hw_status status = read_cells(words_from(words, sized), &cells, error);
    if (status == HW_OK)
        status = sized ? check_size(&cells, shape, error) : measure(&cells, &shape, error);
    if (status == HW_OK)
        status = shape_rules(shape, rules, error);
    return status == HW_OK ? place_tiles(&cells, position, error) : status;
}
