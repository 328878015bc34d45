/* Reading and printing sliding boards and their moves. A board's shape follows from its text: from
 * a size in front, from the gaps between its rows, or from the number of cells. Much of this file
 * works out what was meant by a mistyped board, so that the message can name the slip. */
#include "puzzles/sliding/move_notation.h"
#include "puzzles/sliding/sliding.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    unsigned values[MAX_CELLS];
    Gap gaps[MAX_CELLS]; /* before each */
    size_t count;
    bool compact;
} Cells;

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
                         "8 cells and no blank; a spreadsheet may have dropped a leading 0, or the "
                         "blank may be the last cell: write it as X");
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

/* Whether the words begin with a size, as in 3x2:1,2,3,4,0,5. */
static bool read_size(Words words, BoardSize *shape)
{
    return words.count > 1 && words.at[1].gap == GAP_COLON && shape_read(words.at[0].text, shape);
}

static hw_status make_board(const Cells *cells, BoardSize shape, bool sized, Rules *rules,
                            Position *position, hw_error *error)
{
    hw_status status = sized ? check_size(cells, shape, error) : measure(cells, &shape, error);
    if (status == HW_OK)
        status = size_to_rules(&SLIDING_PUZZLE, shape, rules, error);
    return status == HW_OK ? place_tiles(cells, position, error) : status;
}

static hw_status read_position(Words words, Rules *rules, Position *position, hw_error *error)
{
    BoardSize shape = {0, 0};
    const bool sized = read_size(words, &shape);
    Cells cells;
    const hw_status status = read_cells(words_from(words, sized), &cells, error);
    return status == HW_OK ? make_board(&cells, shape, sized, rules, position, error) : status;
}

/* Loose spellings. The blank is the one thing that is not a tile, so any slip among the tiles still
 * leaves two blanks or a tile missing, and is refused. */

typedef enum { CUT_NOT, CUT_AT_DASHES, CUT_INTO_DIGITS, CUT_INTO_HEX_DIGITS, CUTS } Cut;

static bool add_loose_cell(Cells *cells, Span text, Cut cut, Gap gap)
{
    unsigned value = EMPTY;
    const int letter = text.length == 1 ? letter_index(text.bytes[0]) : -1;
    if (cut == CUT_INTO_HEX_DIGITS && letter >= 0 && letter < 6)
        value = 10 + (unsigned)letter;
    else if (!cell_read(text, &value) && !span_is(text, "-1") && !span_is(text, "−1") &&
             (has_digit(text) || (text.length > 1 && text.bytes[0] == '#')))
        return false;
    if (cells->count == MAX_CELLS)
        return false;
    cells->values[cells->count] = value;
    cells->gaps[cells->count++] = gap;
    return true;
}

static Span take_piece(Span *rest, Cut cut)
{
    const Span whole = *rest;
    Span piece = whole;
    if (cut >= CUT_INTO_DIGITS) {
        utf8_next(rest);
        piece.length -= rest->length;
    } else if (cut == CUT_NOT || !span_split(whole, '-', &piece, rest)) {
        *rest = (Span){whole.bytes + whole.length, 0};
        piece = whole;
    }
    return piece;
}

/* As in 4,,5, or in /,4,5 at the beginning of a row. */
static bool follows_empty_field(const Word *word)
{
    size_t commas = 0;
    for (const char *at = word->text.bytes; at > word[-1].text.bytes + word[-1].text.length;) {
        const char byte = *--at;
        if (byte != ',' && byte != ' ')
            break;
        commas += byte == ',';
    }
    return commas > (word->gap < GAP_ROW);
}

/* Where words are cut up, each is a row. */
static bool read_loose_cells(Words words, Cut cut, Cells *cells)
{
    *cells = (Cells){.compact = cut >= CUT_INTO_DIGITS};
    for (const Word *word = words.at; word < words.at + words.count; word++) {
        Span after_first = word->text;
        take_piece(&after_first, cut);
        Gap gap = after_first.length > 0 ? GAP_ROW : word->gap;
        if (cut == CUT_NOT && word > words.at && follows_empty_field(word)) {
            if (!add_loose_cell(cells, span_of("X"), cut, gap))
                return false;
            gap = GAP_CELL;
        }
        Span rest = word->text;
        if (cut == CUT_INTO_HEX_DIGITS && rest.length == 18 && memcmp(rest.bytes, "0x", 2) == 0)
            rest = (Span){rest.bytes + 2, rest.length - 2};
        for (; rest.length > 0; gap = GAP_CELL)
            if (!add_loose_cell(cells, take_piece(&rest, cut), cut, gap))
                return false;
    }
    return cut == CUT_INTO_HEX_DIGITS ? cells->count == 16
                                      : !cells->compact || cells->count <= MAX_COMPACT_CELLS;
}

/* Without a blank, it is the number after the last tile, or else the last cell is left off. Eight
 * cells in a row are not completed: they may be Solitaire's, or have lost a 0 in front. */
static void supply_blank(Cells *cells)
{
    enum { LEAST_FLAT_TILES = 15 };
    if (count_value(cells, EMPTY) > 0)
        return;
    const bool has_shape = has_rows(cells);
    if (cells->count < MAX_CELLS && (has_shape || cells->count >= LEAST_FLAT_TILES)) {
        BoardSize shape;
        cells->values[cells->count] = EMPTY;
        cells->gaps[cells->count++] = GAP_CELL;
        if (measure(cells, &shape, NULL) == HW_OK)
            return;
        cells->count--;
    }
    for (size_t i = 0; i < cells->count; i++)
        if (cells->values[i] == cells->count)
            cells->values[i] = EMPTY;
}

static hw_status read_loosely(Words words, Rules *rules, Position *position, hw_error *error)
{
    enum { LEAST_FLAT_CELLS = 9 }; /* 1 2 3 4 is more likely a row than a board */
    BoardSize shape = {0, 0};
    const bool sized = read_size(words, &shape);
    for (Cut cut = CUT_NOT; cut < CUTS; cut++) {
        Cells cells;
        if (!read_loose_cells(words_from(words, sized), cut, &cells) ||
            (!sized && !has_rows(&cells) && cells.count < LEAST_FLAT_CELLS))
            continue;
        supply_blank(&cells);
        if (make_board(&cells, shape, sized, rules, position, NULL) == HW_OK)
            return HW_OK;
    }
    return read_position(words, rules, position, error);
}

/* Printing. */

static PositionText print_position(const Rules *rules, const Position *position)
{
    const bool compact = sliding_is_eight(rules);
    PositionText printed;
    char *next = printed.text;
    for (size_t cell = 0; cell < rules->cell_count; cell++) {
        const uint8_t tile = position->cells[cell];
        if (cell > 0 && !compact)
            *next++ = cell % rules->width == 0 ? '/' : ',';
        if (tile >= 10)
            *next++ = (char)('0' + tile / 10);
        *next++ = (char)(tile == EMPTY ? 'X' : '0' + tile % 10);
    }
    *next = '\0';
    return printed;
}

static ShortText print_move(const Rules *rules, Move move)
{
    return (ShortText){{direction_name(move_direction_on_grid(rules, move_reversed(move)))[0]}};
}

static void print_board(const Puzzle *puzzle, const Position *position, Buffer *out)
{
    const Rules *rules = &puzzle->rules;
    const int digits = rules->cell_count > 10 ? 2 : 1;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const char *after = (cell + 1) % rules->width == 0 ? "\n" : " ";
        if (position->cells[cell] == EMPTY)
            buffer_printf(out, "%*s%s", digits, "X", after);
        else
            buffer_printf(out, "%*d%s", digits, position->cells[cell], after);
    }
}

static void print_move_remark(const Rules *rules, const Position *before, Move move, Buffer *out)
{
    const Direction direction = move_direction_on_grid(rules, move);
    buffer_printf(out, " (the blank goes %s, tile %d %s)",
                  direction_name(direction_opposite(direction)), before->cells[move.from],
                  direction_name(direction));
}

/* Every cell once, with X or 0 for the blank: a character each, or apart by commas and slashes. */
static hw_status read_state(Span text, const Rules *rules, Position *position, hw_error *error)
{
    (void)error;
    const size_t count = rules->cell_count;
    const bool compact = text.length == count;
    bool used[MAX_CELLS] = {false};
    size_t at = 0;
    *position = (Position){{0}};
    for (size_t cell = 0; cell < count; cell++) {
        if (cell > 0 && !compact && at < text.length) {
            const char gap = text.bytes[at++];
            if (gap != ',' && (gap != '/' || cell % rules->width != 0))
                return HW_BAD_INPUT;
        }
        if (at == text.length)
            return HW_BAD_INPUT;
        const char first = text.bytes[at++];
        if (!byte_is_digit(first) && first != 'X' && first != 'x')
            return HW_BAD_INPUT;
        unsigned tile = byte_is_digit(first) ? (unsigned)(first - '0') : EMPTY;
        if (!compact && tile != EMPTY && at < text.length && byte_is_digit(text.bytes[at]))
            tile = 10 * tile + (unsigned)(text.bytes[at++] - '0');
        if (tile >= count || used[tile])
            return HW_BAD_INPUT;
        used[tile] = true;
        position->cells[cell] = (uint8_t)tile;
    }
    return at == text.length ? HW_OK : HW_BAD_INPUT;
}

const PuzzleNotation SLIDING_NOTATION = {
    .print_position = print_position,
    .print_move = print_move,
    .move_width = 1,
    .read_position = read_position,
    .read_state = read_state,
    .example = "12X453786",
    .help = "A sliding board is written row by row with X for the blank, as 12X453786 or "
            "1,2,3/4,X,5; alone, its goal is the tiles in order.",
    .mover = "blank",
    .print_board = print_board,
    .print_move_remark = print_move_remark,
    .read_loosely = read_loosely,
    .read_moves = sliding_read_moves,
};
