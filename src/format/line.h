/* One line of a file, taken apart without a look at any other: its label, its text and its comment.
 */
#ifndef HALFWAY_FORMAT_LINE_H
#define HALFWAY_FORMAT_LINE_H

#include "puzzles/labels.h"

/* More than this above the first puzzle are some other file, or an endless one. */
enum { MAX_TITLE_LINES = 100 };

typedef enum {
    LINE_EMPTY,
    LINE_COMMENT, /* or a ruling, such as +---+---+ */
    LINE_WORDS,   /* a title, a header or a label */
    LINE_REMARK,  /* words such as "Output: 2", which label nothing */
    LINE_HEADER,  /* of a table, which only the file can tell */
    LINE_DATA,    /* all else: a puzzle or a part of one, perhaps mistyped */
} LineKind;

typedef struct {
    Span whole;
    Span text;    /* without the comment, and data without its label */
    Span label;   /* of data, on its own line and without the colon */
    Span comment; /* without its mark */
    unsigned long number;
    LineKind kind;
    Role role; /* that its label gives to the boards after it */
    size_t words, cells;
    bool is_sure;   /* the label is no more than that, and so cannot be a title */
    bool after_gap; /* an empty line or words stand before it */
    bool is_row;    /* it has the shape of a grid's row */
} Line;

Line line_read(Span whole);

Span line_without_comment(Span line);

#endif
