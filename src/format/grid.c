#include "format/grid.h"

#include "base/memory.h"
#include "puzzles/notation.h"

#include <string.h>

void grid_add(Grid *grid, Span text, Span comment, unsigned long line, bool is_whole)
{
    GridRow *rows =
        memory_reserve(NULL, grid->rows, &grid->capacity, grid->count + 1, sizeof *rows);
    if (!rows) {
        grid->text.failed = true;
        return;
    }
    grid->rows = rows;
    rows[grid->count++] =
        (GridRow){grid->text.length, text.length, comment.length, line,
                  grid->at_gap,      is_whole,    grid->role,     line_summary(text)};
    grid->whole_count += is_whole;
    grid->role_counts[grid->role]++;
    grid->at_gap = false;
    grid->role = ROLE_NONE;
    buffer_append(&grid->text, text);
    buffer_append(&grid->text, comment);
}

void grid_free(Grid *grid)
{
    buffer_free(&grid->text);
    memory_free(NULL, grid->rows);
    *grid = (Grid){0};
}

Span grid_row_comment(const Grid *grid, size_t row)
{
    const Span text = grid_row_text(grid, row);
    return (Span){text.bytes + text.length, grid->text.failed ? 0 : grid->rows[row].comment_length};
}

bool line_read_numbers(Span text, size_t count, uint64_t *numbers)
{
    enum { LARGEST = 999999 };
    Word word;
    for (size_t i = 0; i < count; i++)
        if (!word_next(&text, &word) || word.text.bytes[0] == '0' ||
            !span_to_number(word.text, LARGEST, &numbers[i]))
            return false;
    return !word_next(&text, &word);
}

Span grid_row_text(const Grid *grid, size_t row)
{
    if (grid->text.failed)
        return span_of("");
    return (Span){buffer_text(&grid->text) + grid->rows[row].first, grid->rows[row].length};
}

bool grid_read_size(Span text, BoardSize *size)
{
    Word word;
    Word second;
    uint64_t side;
    if (!word_next(&text, &word) || word_next(&text, &second))
        return false;
    /* 1x3 is a row. So might 2x3 be, but not above a first row, where it is asked about. */
    if (shape_read(word.text, size))
        return size->width > 1 && size->height > 1;
    if (word.text.bytes[0] == '0' || !span_to_number(word.text, MAX_SIDE, &side))
        return false;
    *size = (BoardSize){(size_t)side, (size_t)side};
    return true;
}

/* "3 3" is a size only above rows of three: rows of two numbers may be Solitaire's. */
static bool read_size_of_next(const Grid *grid, size_t row, BoardSize *size)
{
    const Span text = grid_row_text(grid, row);
    uint64_t sides[2];
    if (!line_read_numbers(text, 2, sides))
        return grid_read_size(text, size);
    *size = (BoardSize){(size_t)sides[0], (size_t)sides[1]};
    return sides[0] == sides[1] && sides[0] > 2 && grid->rows[row + 1].summary.words == sides[0];
}

/* Among rows such as 2x3 and 10, with their cells run together, a size has one digit. */
static bool is_size_row(const Grid *grid, size_t row, BoardSize *size)
{
    BoardSize read;
    if (row + 1 == grid->count || (row > 0 && !grid->rows[row].after_gap) ||
        !read_size_of_next(grid, row, &read))
        return false;
    const LineSummary *summary = &grid->rows[row].summary;
    if (grid->rows[row + 1].summary.is_short_run && (summary->cells == 0 || summary->largest > 9))
        return false;
    if (size->width > 0 && (size->width != read.width || size->height != read.height))
        return false;
    *size = read;
    return true;
}

/* Ways to tell which column a cell stands in. */
typedef enum { BY_DELIMITERS, BY_RIGHT_EDGE, BY_LEFT_EDGE, ALIGNMENTS } Alignment;

static size_t place_of(Span row, Word word, Alignment alignment)
{
    const size_t offset = (size_t)(word.text.bytes - row.bytes);
    size_t delimiters = 0;
    for (size_t i = 0; i < offset; i++)
        delimiters += row.bytes[i] != '\0' && strchr(",;\t|", row.bytes[i]);
    if (alignment == BY_DELIMITERS)
        return delimiters;
    size_t column = 0;
    Span before = {row.bytes, offset + (alignment == BY_RIGHT_EDGE ? word.text.length : 0)};
    for (; before.length > 0; column++)
        utf8_next(&before);
    return column;
}

/* The one column of `full` in which `row` has no cell; SIZE_MAX if they are not so aligned. */
static size_t missing_column(Span full, Span row, Alignment alignment)
{
    size_t missing = SIZE_MAX;
    size_t last_place = SIZE_MAX;
    Span rest = row;
    Word cell;
    bool has_cell = word_next(&rest, &cell);
    Span above = full;
    Word heading;
    for (size_t column = 0; word_next(&above, &heading); column++) {
        const size_t place = place_of(full, heading, alignment);
        const bool matches = has_cell && place_of(row, cell, alignment) == place;
        if (place == last_place || (!matches && missing != SIZE_MAX))
            return SIZE_MAX;
        last_place = place;
        if (matches)
            has_cell = word_next(&rest, &cell);
        else
            missing = column;
    }
    return has_cell ? SIZE_MAX : missing;
}

/* Counts the gaps of more than one space, and returns the column after the last, or SIZE_MAX. */
static size_t wide_gap(Span row, size_t *count)
{
    size_t gap = SIZE_MAX;
    const char *end = row.bytes;
    Word word;
    for (size_t column = 0; word_next(&row, &word); column++) {
        if (word.text.bytes - end > (column > 0) && word.text.bytes[-1] == ' ') {
            gap = column;
            ++*count;
        }
        end = word.text.bytes + word.text.length;
    }
    return gap;
}

/* Rows that are typed with single spaces do not line up, so there the gap is the one wider space.
 */
static size_t find_unaligned_gap(const Grid *grid, Rows rows, size_t row)
{
    size_t count = 0;
    size_t gap = SIZE_MAX;
    bool is_short = false;
    for (size_t other = rows.first; other < rows.end; other++) {
        const size_t column = wide_gap(grid_row_text(grid, other), &count);
        gap = other == row ? column : gap;
        is_short = is_short || grid->rows[other].summary.words == grid->rows[row].summary.words + 1;
    }
    return is_short && count == 1 ? gap : SIZE_MAX;
}

/* Where a row that is one cell short has its gap, if the full rows beside it agree on that. */
static size_t find_gap(const Grid *grid, Rows rows, size_t row)
{
    const LineSummary *summary = &grid->rows[row].summary;
    const bool has_tiles_only = summary->cells == summary->words;
    for (Alignment alignment = 0; has_tiles_only && alignment < ALIGNMENTS; alignment++) {
        size_t gap = SIZE_MAX;
        bool agreed = true;
        for (size_t other = rows.first; other < rows.end && agreed; other++) {
            const LineSummary *full = &grid->rows[other].summary;
            if (full->words != summary->words + 1 || full->cells != full->words)
                continue;
            const size_t column =
                missing_column(grid_row_text(grid, other), grid_row_text(grid, row), alignment);
            agreed = column != SIZE_MAX && (gap == SIZE_MAX || gap == column);
            gap = column;
        }
        if (agreed)
            return gap;
    }
    return has_tiles_only ? find_unaligned_gap(grid, rows, row) : SIZE_MAX;
}

/* The cells without the row's own delimiters, and an X in column `gap`. */
static void put_cells(Span text, size_t gap, Buffer *out)
{
    size_t column = 0;
    for (Word word; word_next(&text, &word); column++)
        buffer_printf(out, "%s%.*s ", column == gap ? "X " : "", SPAN_ARGS(word.text));
    buffer_put(out, column == gap ? "X" : "");
}

/* Where tiles are run together, as in 123/4 5/678, a space is the blank. False for other rows. */
static bool put_run_with_gap(const Grid *grid, Rows rows, size_t row, Buffer *out)
{
    char run[] = "   ";
    const size_t width = sizeof run - 1;
    const Span text = grid_row_text(grid, row);
    size_t full_rows = 0;
    for (size_t other = rows.first; other < rows.end; other++)
        full_rows += grid->rows[other].summary.is_short_run &&
                     span_trim(grid_row_text(grid, other)).length == width;
    if (full_rows == 0 || text.length > width)
        return false;
    memcpy(run, text.bytes, text.length);
    char *gap = strchr(run, ' ');
    if (!gap || strchr(gap + 1, ' ') || strspn(run, "123456789 ") < width)
        return false;
    *gap = 'X';
    buffer_put(out, run);
    return true;
}

/* Those of the rows that no empty line parts from this one. */
static Rows rows_around(const Grid *grid, Rows rows, size_t row)
{
    Rows around = {row, row + 1};
    while (around.first > rows.first && !grid->rows[around.first].after_gap)
        around.first--;
    while (around.end < rows.end && !grid->rows[around.end].after_gap)
        around.end++;
    return around;
}

static bool blank_is_a_gap(const Grid *grid, Rows rows)
{
    bool has_gap = false;
    for (size_t row = rows.first; row < rows.end; row++) {
        if (grid->rows[row].summary.blanks > 0)
            return false;
        has_gap = has_gap || find_gap(grid, rows, row) != SIZE_MAX;
    }
    return has_gap;
}

void grid_join(const Grid *grid, Rows rows, bool at_gap, Buffer *out, BoardSize *size)
{
    bool gap = false;
    out->failed |= grid->text.failed;
    for (size_t row = rows.first; row < rows.end; row++) {
        gap = gap || grid->rows[row].after_gap;
        if (row + 1 < rows.end && is_size_row(grid, row, size))
            continue;
        if (out->length > 0)
            buffer_put(out, gap && at_gap ? ":" : "\n");
        const Rows board = rows_around(grid, rows, row);
        if (blank_is_a_gap(grid, board))
            put_cells(grid_row_text(grid, row), find_gap(grid, board, row), out);
        else if (!put_run_with_gap(grid, board, row, out))
            buffer_append(out, grid_row_text(grid, row));
        gap = false;
    }
}

/* False if a row has no middle. */
static bool put_half(const Grid *grid, bool second, Buffer *out)
{
    BoardSize size = {0, 0};
    const Rows rows = {is_size_row(grid, 0, &size), grid->count};
    for (size_t row = rows.first; row < rows.end; row++) {
        const size_t words = grid->rows[row].summary.words;
        const size_t gap = words % 2 != 0 ? find_gap(grid, rows, row) : SIZE_MAX;
        if (words % 2 != 0 && gap == SIZE_MAX)
            return false;
        const size_t half = (words + 1) / 2;
        Span text = grid_row_text(grid, row);
        for (size_t column = 0; column < 2 * half; column++) {
            Word word = {span_of("X"), GAP_CELL};
            if ((column == gap || word_next(&text, &word)) && (column >= half) == second)
                buffer_printf(out, "%.*s ", SPAN_ARGS(word.text));
        }
        buffer_put(out, "\n");
    }
    return size.width == 0 || size.height == rows.end - rows.first;
}

bool grid_join_halves(const Grid *grid, bool goal_first, Buffer *out)
{
    if (!put_half(grid, goal_first, out))
        return false;
    buffer_put(out, ":");
    return put_half(grid, !goal_first, out);
}

static bool is_board(const Grid *grid, Rows rows)
{
    Buffer text = {0};
    Rules rules;
    Position position;
    grid_join(grid, rows, false, &text, &(BoardSize){0, 0});
    const bool read = position_parse(buffer_span(&text), &rules, &position, NULL) == HW_OK;
    buffer_free(&text);
    return read;
}

/* A board ends at an empty line or a label, or else when it is square. */
bool grid_find_board(const Grid *grid, size_t first, Rows *rows)
{
    const GridRow *top = &grid->rows[first];
    *rows = (Rows){first, first + 1};
    if (top->is_whole)
        return true;
    BoardSize size;
    if (first + 1 < grid->count && read_size_of_next(grid, first, &size) && size.width > 1 &&
        grid->rows[first + 1].summary.words == size.width) {
        top++;
        rows->first = ++first;
    }
    size_t end = first + 1;
    while (end < grid->count && end - first < 2 * (size_t)MAX_SIDE && !grid->rows[end].after_gap &&
           !grid->rows[end].is_whole)
        end++;
    rows->end = end;
    if (is_board(grid, *rows))
        return true;
    const size_t width = top->summary.words;
    if (width > MAX_SIDE || top->summary.has_board)
        rows->end = first + 1;
    else if (width > 1 && first + 2 * width <= end)
        rows->end = first + width;
    return rows->end < end && is_board(grid, *rows);
}

size_t grid_gap_count(const Grid *grid)
{
    size_t gaps = 0;
    BoardSize size = {0, 0};
    for (size_t row = 1; row < grid->count; row++)
        gaps += !is_size_row(grid, row - 1, &size) && grid->rows[row].after_gap;
    return gaps;
}

unsigned long grid_odd_line(const Grid *grid)
{
    const GridRow *first = NULL;
    BoardSize size = {0, 0};
    for (size_t row = 0; row < grid->count; row++) {
        const LineSummary *summary = &grid->rows[row].summary;
        if (is_size_row(grid, row, &size))
            continue;
        if (!first)
            first = &grid->rows[row];
        if (summary->words != first->summary.words ||
            (summary->cells != summary->words && !summary->is_short_run))
            return grid->rows[row].line;
    }
    return (first ? first : grid->rows)->line;
}

bool grid_is_labelled(const Grid *grid)
{
    return grid->role_counts[ROLE_START] + grid->role_counts[ROLE_GOAL] > 0;
}

uint64_t grid_stated_count(const Grid *grid)
{
    uint64_t count;
    return grid->count > 0 && line_read_numbers(grid_row_text(grid, 0), 1, &count) ? count : 0;
}
