/* Tables: CSV or TSV files whose header names the column of the starts, and perhaps those of the
 * goals and the moves. The delimiter is the first with which the header has such headings. Fields
 * are quoted as in RFC 4180. */
#ifndef HALFWAY_FORMAT_TABLE_H
#define HALFWAY_FORMAT_TABLE_H

#include "format/entry.h"
#include "format/line.h"

#define NO_COLUMN SIZE_MAX
#define TITLE "a title or header"

/* All zeros is a file without such a header. */
typedef struct {
    char delimiter;
    size_t count;
    size_t name, start, goal; /* from 0; the goal may be NO_COLUMN */
    uint64_t move_columns;    /* a bit for each of the first that may hold moves */
    uint64_t count_columns;   /* and for those of them that may hold their number instead */
    bool has_index;    /* the first field of each line is its number, and no column has a name */
    bool may_be_title; /* it has one vague heading, so a line that is a puzzle stays whole */
    bool has_other_boards; /* and a note has said so */
    char description[96];  /* for the note on the header */
} Table;

static inline bool table_has_goal_first(const Table *table)
{
    return table->goal < table->start;
}

/* False, with `table` as it was, unless the line is such a header. */
bool table_read_header(const Line *line, Table *table);

typedef struct {
    Span whole, name, start, goal;
    Span comment; /* after a # in the start or the goal, or beyond the last column */
    bool fits;    /* it has the header's columns */
    bool is_open; /* it ends inside quotes, and so goes on in the next line */
} Record;

Record table_split(const Table *table, Span text);

/* Whether a line surely is a record, or begins one, and is no title, comment or row of a grid. */
bool table_has_record(const Table *table, const Line *line);

/* False if the record lacks the header's columns, as when a position's commas are not quoted. */
bool table_read_record(Table *table, const Record *record, const Goal *goal, Entry *entry);

/* For a puzzle that was read from a line without those columns. False if that refuses it. */
bool table_put_in_order(const Table *table, Span text, const Goal *goal, Entry *entry);

#endif
