/* Tables: CSV or TSV files whose header names the column of the starts, and perhaps that of the
 * goals. The delimiter is the first with which the header has such headings. Fields are quoted as
 * in RFC 4180, and other columns are ignored, whatever they hold. */
#ifndef HALFWAY_FORMAT_COLUMNS_H
#define HALFWAY_FORMAT_COLUMNS_H

#include "base/text.h"

#define NO_COLUMN SIZE_MAX

/* All zeros is a file without such a header. */
typedef struct {
    char delimiter;
    size_t count;
    size_t start, goal; /* from 0; the goal may be NO_COLUMN */
    bool may_be_title;  /* it has one vague heading, so a line that is a puzzle stays whole */
} Columns;

/* False, with `columns` as it was, unless the line is such a header. A comment must name both. */
bool columns_read_header(Span line, bool in_comment, Columns *columns);

/* Whether the record ends inside quotes, and so goes on in the next line. */
bool columns_record_is_open(const Columns *columns, Span record);

typedef struct {
    Span start, goal; /* either may be empty */
    Span comment;     /* after a # in one of those two, or beyond the last column */
} Fields;

/* False if the record does not fit the header, as when a position's commas are not quoted. */
bool columns_pick(const Columns *columns, Span record, Fields *fields);

/* For a line that does not fit the header. START:GOAL keeps its order under any other header. */
bool columns_put_goal_first(const Columns *columns, Span line);

/* Whether the first or the last field is empty, whatever the delimiter. */
bool columns_has_empty_end(Span line);

#endif
