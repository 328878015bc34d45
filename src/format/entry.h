/* Turning one line, record or group of rows into an Entry. puzzle_file.c decides which lines belong
 * together. Each function here returns whether it made a puzzle, and otherwise leaves a bad entry
 * with the reason. */
#ifndef HALFWAY_FORMAT_ENTRY_H
#define HALFWAY_FORMAT_ENTRY_H

#include "format/columns.h"
#include "format/grid.h"
#include "format/puzzle_file.h"

/* What earlier lines, or the user, have said about the rest of a file. */
typedef struct {
    const Goal *goal; /* or NULL */
    Columns columns;
    bool had_goals;
    SpareNumbers spare; /* as in the first line that had any */
} FileContext;

bool entry_refuse(Entry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line with its comment, or a table's record. */
bool entry_from_line(const FileContext *context, Span line, Entry *entry);

/* The same, but numbers may stand around the puzzle, and the reason suits a line of a list. */
bool entry_from_list_line(const FileContext *context, Span line, Entry *entry);

/* All the rows as one puzzle: a start, and perhaps a goal under it or beside it. */
bool entry_from_grid(const FileContext *context, const Grid *grid, Entry *entry);

/* `goal` may have no rows. */
bool entry_from_boards(const FileContext *context, const Grid *grid, Rows start, Rows goal,
                       Entry *entry);

#endif
