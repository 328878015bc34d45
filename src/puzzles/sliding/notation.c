/* Reading and printing sliding boards. The words are cut into cells; the shape follows from a size
 * in front, the gaps between rows, or the number of cells; a blank that is not written is supplied;
 * and then each tile must be there once, so that no slip leaves another board. */
#include "puzzles/sliding/sliding.h"

#include <stdio.h>
#include <string.h>

/* A flat list of fewer, such as 1 2 3 4, is more likely a row than a board with an odd blank. */
enum { LEAST_LOOSE_CELLS = 9 };

typedef struct {
    size_t number, first, end;
} Row;

typedef struct {
    unsigned values[MAX_CELLS];
    Gap gaps[MAX_CELLS];        /* before each */
    Span separators[MAX_CELLS]; /* likewise */
    size_t count;
    bool compact, has_lines;
    Span odd_blank, odd_word; /* the first cell that is no number and no usual blank */
    bool has_rows;
    Gap between_rows;
    Row shortest, longest;
    BoardSize shape;
} Cells;

typedef enum { CUT_AT_DASHES, CUT_INTO_DIGITS, CUT_INTO_HEX_DIGITS } Cut;

/* Cells are run together if each can have one digit, and the words are not already a board's tiles.
 * Two cells at most then stand alone, one on each side of a gap. */
static Cut choose_cut(Words words)
{
    size_t total = 0;
    size_t singles = 0;
    size_t dashes = 0;
    bool are_tiles = words.count > 1;
    bool are_even = true;
    for (const Word *word = words.at; word < words.at + words.count; word++) {
        unsigned value;
        for (size_t i = 0; i < word->text.length; i++)
            total += (word->text.bytes[i] & 0xC0) != 0x80;
        singles += word->text.length == 1;
        are_tiles = are_tiles && cell_read(word->text, &value) && value < words.count;
        are_even = are_even && word->text.length == words.at[0].text.length;
        dashes += memchr(word->text.bytes, '-', word->text.length) != NULL;
    }
    if (are_tiles || dashes > 1)
        return CUT_AT_DASHES;
    const Span first = words.at[0].text;
    const bool has_prefix = first.length == 18 && text_contains((Span){first.bytes, 2}, "0x");
    if (are_even && total == 16U + 2 * has_prefix)
        return CUT_INTO_HEX_DIGITS;
    return singles <= 2 && total <= MAX_COMPACT_CELLS ? CUT_INTO_DIGITS : CUT_AT_DASHES;
}

static Span take_cell(Span *rest, Cut cut)
{
    const Span whole = *rest;
    do
        utf8_next(rest);
    while (cut == CUT_AT_DASHES && rest->length > 0 && rest->bytes[0] != '-');
    const Span cell = text_before(whole, rest->bytes);
    if (cut == CUT_AT_DASHES && rest->length > 0)
        utf8_next(rest);
    return cell;
}

static hw_status refuse_word(Span cell, Span word, hw_error *error)
{
    const bool has_digits = text_has_any(word, ANY_DIGIT);
    const char *why = "is neither a tile nor the blank, X";
    if (text_contains(word, "E+") || text_contains(word, "e+"))
        why = "is in a spreadsheet's scientific notation; format the column as text";
    else if (text_has_any(cell, ANY_DIGIT) && !text_has_any(cell, "0123456789"))
        why = "has digits of an input method; type the plain 0 to 9";
    else if (has_digits && cell.length < word.length)
        return error_set(error, HW_BAD_INPUT, "%s in %s %s", word_quoted(cell).text,
                         word_quoted(word).text, why);
    else if (has_digits && word.length > MAX_COMPACT_CELLS)
        why = "has too many cells; a 3×3 board has 9, and a larger one needs commas";
    else if (has_digits && word.length == 9)
        why = "may be a whole board, but more than a start and a goal are here; put a colon "
              "after a name, or name the columns in a header";
    return error_set(error, HW_BAD_INPUT, "%s %s", word_quoted(word).text, why);
}

/* A word that holds several cells is a row, unless the rows are lines. A cell that is no tile, such
 * as B or *, is taken for the blank, unless it is a broken number or a spreadsheet's #N/A. */
static hw_status add_cells(const Word *word, Cut cut, Cells *cells, hw_error *error)
{
    Span rest = word->text;
    if (cut == CUT_INTO_HEX_DIGITS && rest.length > 16) /* 0x */
        rest = text_from(rest, rest.bytes + 2);
    for (const size_t first = cells->count; rest.length > 0; cells->count++) {
        const size_t at = cells->count;
        if (at == MAX_CELLS)
            return error_set(error, HW_BAD_INPUT, "the largest board has %d cells", MAX_CELLS);
        const Span cell = take_cell(&rest, cut);
        if (cut == CUT_INTO_HEX_DIGITS && text_has_any(cell, "abcdefABCDEF")) {
            cells->values[at] = 10 + (unsigned)letter_index(cell.bytes[0]);
        } else if (!cell_read(cell, &cells->values[at])) {
            if (cell.length > 1 && text_has_any(cell, ANY_DIGIT "#="))
                return refuse_word(cell, word->text, error);
            cells->values[at] = EMPTY;
            if (cells->odd_blank.length == 0) {
                cells->odd_blank = cell;
                cells->odd_word = word->text;
            }
        }
        const Gap gap = rest.length > 0 && !cells->has_lines ? GAP_ROW : word->gap;
        cells->gaps[at] = at == first ? gap : GAP_CELL;
        cells->separators[at] = at == first ? word->before : span_of("");
    }
    return HW_OK;
}

static hw_status read_cells(Words words, Cells *cells, hw_error *error)
{
    const Cut cut = choose_cut(words);
    cells->has_lines = false;
    for (size_t i = 1; i < words.count; i++)
        cells->has_lines |= words.at[i].gap == GAP_LINE;
    cells->count = cells->odd_blank.length = 0;
    cells->compact = cut != CUT_AT_DASHES;
    for (size_t i = 0; i < words.count; i++)
        if (add_cells(&words.at[i], cut, cells, error) != HW_OK)
            return HW_BAD_INPUT;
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

/* The shape. */

/* A gap that stands between all cells, as in |1|2|3|, cannot be what ends the rows. */
static bool find_rows(Cells *cells, Gap weakest)
{
    Row row = {1, 0, 1};
    cells->between_rows = weakest;
    cells->shortest = (Row){0, 0, SIZE_MAX};
    cells->shape.width = 0;
    for (; row.end <= cells->count; row.end++) {
        if (row.end < cells->count && cells->gaps[row.end] < weakest)
            continue;
        if (row.end - row.first < cells->shortest.end - cells->shortest.first)
            cells->shortest = row;
        if (row.end - row.first > cells->shape.width) {
            cells->longest = row;
            cells->shape.width = row.end - row.first;
        }
        row = (Row){row.number + 1, row.end, row.end};
    }
    cells->shape.height = row.number - 1;
    return cells->shape.height > 1 && cells->shape.height < cells->count;
}

/* `size` is the one that stands in front, or zeros. Semicolons end rows where nothing else does. */
static hw_status find_shape(Cells *cells, BoardSize size, hw_error *error)
{
    const BoardSize *shape = &cells->shape;
    size_t side = MIN_SIDE;
    while (side * side < cells->count)
        side++;
    const bool by_others = find_rows(cells, GAP_ROW) || find_rows(cells, GAP_LINE);
    const bool by_semicolons = !by_others && size.width == 0 && find_rows(cells, GAP_SEMICOLON) &&
                               shape->width * shape->height == cells->count;
    if (by_semicolons && cells->count == side * side && shape->width != side)
        return error_set(error, HW_BAD_INPUT,
                         "this is %zu×%zu if the semicolons end rows, and %zu×%zu if not; put / "
                         "between rows",
                         shape->width, shape->height, side, side);
    cells->has_rows = by_others || by_semicolons;
    if (!cells->has_rows)
        cells->shape = size.width > 0 ? size : (BoardSize){side, side};
    if (size.width > 0 && (size.width != shape->width || size.height != shape->height))
        return error_set(error, HW_BAD_INPUT, "the size says %zu×%zu but the rows make %zu×%zu",
                         size.width, size.height, shape->width, shape->height);
    return HW_OK;
}

/* A blank that is not written. */

/* Where a separator stands in its row. */
typedef enum { AT_FRONT, INSIDE, AT_BACK, PLACES } Place;

/* What a separator has at one place in a row. */
typedef struct {
    size_t marks, spaces;
} Room;

static Room room_in(const Cells *cells, size_t cell, Place place)
{
    Span separator = cells->separators[cell];
    Room room = {0, 0};
    while (separator.length > 0) {
        const uint32_t character = utf8_next(&separator);
        const bool ends_row = character_is_in(character, cells->has_lines ? "\n/" : "/|");
        if (place == AT_BACK && (ends_row || character == ']'))
            break;
        ++*(character == ' ' ? &room.spaces : &room.marks);
        if (place == AT_FRONT && (ends_row || character == '[' || character == '"'))
            room = (Room){0, 0};
    }
    return room;
}

/* The most that the rows other than the shortest have there. */
static Room usual_room(const Cells *cells, Place place)
{
    Room most = {0, 0};
    for (size_t i = place == AT_BACK; i < cells->count; i++) {
        const bool begins_row = i == 0 || cells->gaps[i] >= cells->between_rows;
        const size_t owner = i - (place == AT_BACK);
        const Room room = room_in(cells, i, place);
        if (begins_row == (place != INSIDE) &&
            (owner < cells->shortest.first || owner >= cells->shortest.end))
            most = (Room){max_size(most.marks, room.marks), max_size(most.spaces, room.spaces)};
    }
    return most;
}

/* No other row shows what usually follows a colon, or the slash in 1 2 3 / 4 5. */
static bool front_can_show_gap(const Cells *cells)
{
    const Span front = cells->separators[cells->shortest.first];
    if (cells->shortest.first == 0)
        return text_contains(front, "\n") || !text_has_any(front, ":>→");
    return cells->shape.height > 2 || cells->compact || text_has_any(front, ",\n");
}

/* The one place in the shortest row that has more marks or spaces than such a place has in the
 * other rows; SIZE_MAX if there is none. One more space may be padding, or a stray one at the back.
 * A last row that shows no gap has its last cell left off. */
static size_t find_gap_in_row(const Cells *cells)
{
    const size_t first = cells->shortest.first;
    const size_t end = cells->shortest.end;
    const Room usual[PLACES] = {usual_room(cells, AT_FRONT), usual_room(cells, INSIDE),
                                usual_room(cells, AT_BACK)};
    const bool is_padded = usual[INSIDE].marks > 0 || usual[INSIDE].spaces > 1;
    size_t gap = end == cells->count ? end : SIZE_MAX;
    size_t found = 0;
    /* Of two rows, no other shows what usually ends the first. */
    for (size_t i = first; i < cells->count && i < end + (cells->shape.height > 2 || found == 0);
         i++) {
        const Place edge = i == first ? AT_FRONT : AT_BACK;
        const Place place = i == first || i == end ? edge : INSIDE;
        const Room room = room_in(cells, i, place);
        const bool allows_space = is_padded || (place == AT_BACK && !cells->compact);
        if (room.marks > usual[place].marks || room.spaces > usual[place].spaces + allows_space)
            gap = found++ == 0 && (i > first || front_can_show_gap(cells)) ? i : SIZE_MAX;
    }
    return gap;
}

/* An empty field, or else the last cell left off, if all others stand evenly apart. Eight cells are
 * not completed so: they may be Solitaire's, or have lost a 0 in front. */
static size_t find_gap_in_list(const Cells *cells)
{
    const Span front = cells->separators[0];
    bool are_even = !text_has_any(front, " ,;\t") || text_has_any(front, ":>→");
    for (size_t i = 0; i < cells->count; i++) {
        if (separator_has_empty_cell(cells->separators[i]))
            return i;
        are_even =
            are_even && (i == 0 || words_are_alike(cells->separators[i], cells->separators[1]));
    }
    return are_even && cells->count > LEAST_LOOSE_CELLS ? cells->count : SIZE_MAX;
}

/* It is the number after the last tile if the board is full, and else a gap. */
static void supply_blank(Cells *cells)
{
    const size_t full = cells->shape.width * cells->shape.height;
    for (size_t i = 0; full == cells->count && i < full; i++)
        cells->values[i] = cells->values[i] == full ? EMPTY : cells->values[i];
    if (full != cells->count + 1 || full > MAX_CELLS)
        return;
    const size_t gap = cells->has_rows ? find_gap_in_row(cells) : find_gap_in_list(cells);
    if (gap == SIZE_MAX)
        return;
    memmove(cells->values + gap + 1, cells->values + gap,
            (cells->count++ - gap) * sizeof *cells->values);
    cells->values[gap] = EMPTY;
}

/* What is wrong. */

static hw_status refuse_shape(const Cells *cells, bool sized, hw_error *error)
{
    static const char DROPPED[] =
        "a spreadsheet may have dropped a leading 0, or the blank may be the last cell: ";
    const BoardSize shape = cells->shape;
    const size_t full = shape.width * shape.height;
    const size_t count = cells->count;
    const size_t fewest = cells->shortest.end - cells->shortest.first;
    const bool has_blank = count_value(cells, EMPTY) > 0;
    if (cells->has_rows && count != full)
        return error_set(error, HW_BAD_INPUT, "row %zu has %zu cell%s but row %zu has %zu%s",
                         cells->shortest.number, fewest, plural(fewest), cells->longest.number,
                         shape.width, has_blank ? "" : "; write the blank as X or 0");
    if (sized && count != full)
        return error_set(error, HW_BAD_INPUT, "a %zu×%zu board has %zu cells, not %zu", shape.width,
                         shape.height, full, count);
    if (!has_blank)
        return error_set(error, HW_BAD_INPUT, "%zu cell%s and no blank; %swrite it as X or 0",
                         count, plural(count), count == 8 && cells->compact ? DROPPED : "");
    if (count + 1 == full && count_value(cells, (unsigned)count) > 0)
        return error_set(error, HW_BAD_INPUT,
                         "%zu cells, where a %zu×%zu board has %zu; %u is missing", count,
                         shape.width, shape.height, full, first_missing(cells));
    return error_set(error, HW_BAD_INPUT,
                     "%zu cell%s cannot make a square board; for another shape, put / between rows",
                     count, plural(count));
}

static ShortText tile_name(const char *noun, unsigned tile)
{
    ShortText name = {"the blank"};
    if (tile != EMPTY)
        snprintf(name.text, sizeof name.text, "%s%u", noun, tile);
    return name;
}

static hw_status refuse_tile(const Cells *cells, unsigned wrong, hw_error *error)
{
    const size_t times = count_value(cells, wrong);
    const ShortText missing = tile_name("", first_missing(cells));
    if (count_value(cells, EMPTY) == 0 && times == 1)
        return refuse_shape(cells, false, error);
    if (wrong >= cells->count)
        return error_set(error, HW_BAD_INPUT, "tile %u is beyond the last, %zu, and %s is missing",
                         wrong, cells->count - 1, missing.text);
    return error_set(error, HW_BAD_INPUT, "%s appears %s and %s is missing",
                     tile_name("tile ", wrong).text, times == 2 ? "twice" : "several times",
                     missing.text);
}

/* Returns how many were placed before one that is doubled, or no tile. */
static size_t place_tiles(const unsigned *tiles, size_t count, Position *position)
{
    bool seen[MAX_CELLS] = {false};
    size_t cell = 0;
    *position = (Position){{EMPTY}};
    for (; cell < count && tiles[cell] < count && !seen[tiles[cell]]; cell++) {
        seen[tiles[cell]] = true;
        position->cells[cell] = (uint8_t)tiles[cell];
    }
    return cell;
}

/* A size may stand first, as in 3x2:1,2,3,4,0,5. */
static hw_status read_position(Words words, Rules *rules, Position *position, hw_error *error)
{
    BoardSize size = {0, 0};
    const bool sized =
        words.count > 1 && words.at[1].gap == GAP_COLON && shape_read(words.at[0].text, &size);
    Cells cells;
    if ((sized && size_to_rules(&SLIDING_PUZZLE, size, rules, error) != HW_OK) ||
        read_cells(words_from(words, sized), &cells, error) != HW_OK ||
        find_shape(&cells, size, error) != HW_OK)
        return HW_BAD_INPUT;
    const size_t full = cells.shape.width * cells.shape.height;
    const bool may_be_loose = sized || cells.has_rows || full >= LEAST_LOOSE_CELLS;
    const size_t blanks = count_value(&cells, EMPTY);
    if (cells.odd_blank.length > 0 && (blanks > 1 || !may_be_loose || cells.count != full))
        return refuse_word(cells.odd_blank, cells.odd_word, error);
    if (blanks == 0 && may_be_loose)
        supply_blank(&cells);
    if (cells.count != full)
        return refuse_shape(&cells, sized, error);
    if (size_to_rules(&SLIDING_PUZZLE, cells.shape, rules, error) != HW_OK)
        return HW_BAD_INPUT;
    const size_t placed = place_tiles(cells.values, full, position);
    return placed == full ? HW_OK : refuse_tile(&cells, cells.values[placed], error);
}

/* Moves, or tiles that are letters, in place of a board. */
static hw_status find_slip(Words words, hw_error *error)
{
    bool are_moves = true;
    bool has_numbers = false;
    uint32_t letters = 0; /* a bit for each */
    for (const Word *word = words.at; word < words.at + words.count; word++) {
        has_numbers = has_numbers || text_has_any(word->text, "123456789");
        Direction direction;
        for (Span rest = word->text; are_moves && rest.length > 0; span_take_digits(&rest, 2))
            are_moves = direction_next(&rest, &direction);
        for (size_t i = 0; i < word->text.length; i++)
            if (letter_index(word->text.bytes[i]) >= 0 && !byte_is_blank(word->text.bytes[i]))
                letters |= 1U << letter_index(word->text.bytes[i]);
    }
    if (are_moves && letters != 1U << letter_index('d')) /* d4 is more likely a square */
        return error_set(error, HW_BAD_INPUT,
                         "these are moves, such as a scramble; write the board that they lead to");
    if (!has_numbers && (letters == (1U << 8) - 1 || letters == (1U << 15) - 1))
        return error_set(error, HW_BAD_INPUT,
                         "the tiles are letters; write them as numbers, with 1 for a");
    return HW_OK;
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
    const bool compact = text.length == rules->cell_count;
    unsigned tiles[MAX_CELLS];
    size_t cell = 0;
    size_t at = 0;
    for (; cell < rules->cell_count && at < text.length; cell++) {
        const char gap = (char)(cell > 0 && !compact ? text.bytes[at++] : ',');
        if (at == text.length || (gap != ',' && (gap != '/' || cell % rules->width != 0)))
            return HW_BAD_INPUT;
        const char first = text.bytes[at++];
        tiles[cell] = first == 'X' || first == 'x' ? EMPTY
                      : byte_is_digit(first)       ? (unsigned)(first - '0')
                                                   : MAX_CELLS;
        if (!compact && tiles[cell] != EMPTY && at < text.length && byte_is_digit(text.bytes[at]))
            tiles[cell] = 10 * tiles[cell] + (unsigned)(text.bytes[at++] - '0');
    }
    return at == text.length && place_tiles(tiles, cell, position) == rules->cell_count
               ? HW_OK
               : HW_BAD_INPUT;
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
    .run_digits = "0123456789ABCDEFabcdef",
    .print_board = print_board,
    .print_move_remark = print_move_remark,
    .find_slip = find_slip,
    .read_moves = sliding_read_moves,
};
