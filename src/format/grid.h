/* A puzzle that is drawn as grids, one row a line. The lines are collected until the file ends, and
 * then joined into one text for the parser, without the lines that only give a size. */
#ifndef HALFWAY_FORMAT_GRID_H
#define HALFWAY_FORMAT_GRID_H

#include "base/buffer.h"
#include "format/line_summary.h"
#include "rules/words.h"

/* Start and goal, each with its size, and the line that turned out to be neither. */
enum { MAX_GRID_ROWS = 2 * (MAX_SIDE + 1) + 1 };

typedef struct {
    size_t first, length; /* in the grid's text */
    unsigned long line;
    bool after_gap; /* an empty line or a label stood before it */
    LineSummary summary;
} GridRow;

/* All zeros is an empty grid. */
typedef struct {
    Buffer text;
    GridRow rows[MAX_GRID_ROWS];
    size_t count;
    bool at_gap;
} Grid;

void grid_add(Grid *grid, Span text, unsigned long line); /* there must be room */
Span grid_row_text(const Grid *grid, size_t row);

/* A line such as 3 or 4x3. */
bool grid_read_size(Span text, BoardSize *size);

/* Joins the rows into one text of the notation; `at_gap` puts a colon where the goal begins.
 * `size` stays as it is if no line gives one. */
void grid_join(const Grid *grid, bool at_gap, Buffer *out, BoardSize *size);

size_t grid_gap_count(const Grid *grid);

/* The line that is most likely at fault when the rows make no puzzle. */
unsigned long grid_odd_line(const Grid *grid);

#endif
