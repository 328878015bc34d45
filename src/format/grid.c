#include "format/grid.h"

void grid_add(Grid *grid, Span text, unsigned long line)
{
    grid->rows[grid->count++] =
        (GridRow){grid->text.length, text.length, line, grid->at_gap, line_summary(text)};
    grid->at_gap = false;
    buffer_append(&grid->text, text);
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

void grid_join(const Grid *grid, bool at_gap, Buffer *out, BoardSize *size)
{
    bool gap = false;
    for (size_t row = 0; row < grid->count; row++) {
        gap = gap || grid->rows[row].after_gap;
        if (is_size_row(grid, row, size))
            continue;
        if (out->length > 0)
            buffer_put(out, gap && at_gap ? ":" : "\n");
        buffer_append(out, grid_row_text(grid, row));
        gap = false;
    }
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
