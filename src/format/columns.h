/* The columns that the header of a CSV or TSV file names as start and goal. The delimiter is the
 * first with which the header has a heading for each; other columns are ignored. */
#ifndef HALFWAY_FORMAT_COLUMNS_H
#define HALFWAY_FORMAT_COLUMNS_H

#include "base/text.h"

/* All zeros is a file without such a header. */
typedef struct {
    char delimiter;
    size_t count;
    size_t start, goal; /* from 0 */
} Columns;

/* False, with `columns` as it was, unless the line names both. */
bool columns_read_header(Span line, Columns *columns);

/* False if the line does not fit the header, as when a position's commas are not quoted. */
bool columns_pick(const Columns *columns, Span line, Span *start, Span *goal);

/* For a line that does not fit the header. START:GOAL keeps its order under any other header. */
bool columns_put_goal_first(const Columns *columns, Span line);

/* Whether the first or the last field is empty, whatever the delimiter. */
bool columns_has_empty_end(Span line);

/* Whether a heading or a label has a word such as "goal" or "target" in it. */
bool text_names_goal(Span text);

#endif
