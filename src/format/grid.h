/* Lines that mean something only together: the rows of a grid, a start and a goal under their
 * labels, or the cases after a count. They are held until the file ends, and are then put together
 * as texts for the parser. */
#ifndef HALFWAY_FORMAT_GRID_H
#define HALFWAY_FORMAT_GRID_H

#include "base/buffer.h"
#include "format/line_summary.h"
#include "puzzles/labels.h"
#include "rules/words.h"

/* Start and goal, each with its size, and the line that turned out to be neither. */
enum { MAX_GRID_ROWS = 2 * (MAX_SIDE + 1) + 1 };

typedef struct {
    size_t first, length, comment_length; /* in the grid's text, where the comment follows */
    unsigned long line;
    bool after_gap; /* an empty line or a label stood before it */
    bool is_whole;  /* a whole board or puzzle, and not a row of one */
    Role role;      /* of the label before it */
    LineSummary summary;
} GridRow;

/* All zeros is an empty grid. */
typedef struct {
    Buffer text; /* it has failed if a row could not be added */
    GridRow *rows;
    size_t count, capacity;
    size_t whole_count;
    size_t role_counts[ROLE_GOAL + 1];
    bool at_gap; /* these two are for the next row */
    Role role;
} Grid;

/* Some rows, from `first` to before `end`. */
typedef struct {
    size_t first, end;
} Rows;

void grid_add(Grid *grid, Span text, Span comment, unsigned long line, bool is_whole);
void grid_free(Grid *grid);
Span grid_row_text(const Grid *grid, size_t row);
Span grid_row_comment(const Grid *grid, size_t row);

/* A line such as 3 or 4x3. */
bool grid_read_size(Span text, BoardSize *size);

/* A line of exactly `count` whole numbers. */
bool line_read_numbers(Span text, size_t count, uint64_t *numbers);

/* Joins the rows into one text of the notation, with an X for a gap in their columns. `at_gap` puts
 * a colon where the goal begins. `size` stays as it is if no line gives one. */
void grid_join(const Grid *grid, Rows rows, bool at_gap, Buffer *out, BoardSize *size);

/* The same for two grids side by side. False if some row has no two equal halves. */
bool grid_join_halves(const Grid *grid, bool goal_first, Buffer *out);

/* The rows of the next board from `first` on. False if they make no board. */
bool grid_find_board(const Grid *grid, size_t first, Rows *rows);

/* Whether any row has been labelled as a start or a goal. */
bool grid_is_labelled(const Grid *grid);

/* The number on the first line, or 0. It may turn out to be a size. */
uint64_t grid_stated_count(const Grid *grid);

size_t grid_gap_count(const Grid *grid);

/* The line that is most likely at fault when the rows make no puzzle. */
unsigned long grid_odd_line(const Grid *grid);

#endif
