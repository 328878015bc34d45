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

/* Among rows such as 2x3 and 10, with their cells run together, a size has one digit. */
static bool is_size_row(const Grid *grid, size_t row, BoardSize *size)
{
    BoardSize read;
    if (row + 1 == grid->count || (row > 0 && !grid->rows[row].after_gap) ||
        !grid_read_size(grid_row_text(grid, row), &read))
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
    return alignment == BY_RIGHT_EDGE ? offset + word.text.length : offset;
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

/* Where a row that is one cell short has its gap, if the full rows beside it agree on that. */
static size_t find_gap(const Grid *grid, Rows rows, size_t row)
{
    const LineSummary *summary = &grid->rows[row].summary;
    for (Alignment alignment = 0; alignment < ALIGNMENTS; alignment++) {
        size_t gap = SIZE_MAX;
        bool agreed = true;
        for (size_t other = rows.first; other < rows.end && agreed; other++) {
            if (grid->rows[other].summary.words != summary->words + 1)
                continue;
            const size_t column =
                missing_column(grid_row_text(grid, other), grid_row_text(grid, row), alignment);
            agreed = column != SIZE_MAX && (gap == SIZE_MAX || gap == column);
            gap = column;
        }
        if (agreed)
            return gap;
    }
    return SIZE_MAX;
}

/* The cells without the row's own delimiters, and an X in column `gap`. */
static void put_cells(Span text, size_t gap, Buffer *out)
{
    size_t column = 0;
    for (Word word; word_next(&text, &word); column++)
        buffer_printf(out, "%s%.*s ", column == gap ? "X " : "", SPAN_ARGS(word.text));
    buffer_put(out, column == gap ? "X" : "");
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
        else
            buffer_append(out, grid_row_text(grid, row));
        gap = false;
    }
}

static void put_half(const Grid *grid, bool second, Buffer *out)
{
    for (size_t row = 0; row < grid->count; row++) {
        const size_t half = grid->rows[row].summary.words / 2;
        Span text = grid_row_text(grid, row);
        size_t column = 0;
        for (Word word; word_next(&text, &word); column++)
            if ((column >= half) == second)
                buffer_printf(out, "%.*s ", SPAN_ARGS(word.text));
        buffer_put(out, "\n");
    }
}

bool grid_join_halves(const Grid *grid, bool goal_first, Buffer *out)
{
    for (size_t row = 0; row < grid->count; row++)
        if (grid->rows[row].summary.words % 2 != 0)
            return false;
    put_half(grid, goal_first, out);
    buffer_put(out, ":");
    put_half(grid, !goal_first, out);
    return true;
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
