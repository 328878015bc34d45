/* What a line of a file seems to be, whether or not it is a puzzle. Counts of its kinds of words
 * tell a title, which may be skipped, from a mistyped puzzle, which must be reported. */
#ifndef HALFWAY_FORMAT_LINE_SUMMARY_H
#define HALFWAY_FORMAT_LINE_SUMMARY_H

#include "base/text.h"

typedef struct {
    size_t words;
    size_t cells; /* the words that are a small number or the blank */
    size_t blanks;
    unsigned smallest, largest; /* of the cells */
    size_t named_cells;         /* the words of a notation without numbered cells, such as d4 */
    size_t lettered;            /* the words of letters alone */
    bool has_prose;             /* a word that no slip in a puzzle would make */
    bool has_board;             /* a word with too many different digits for a date or a year */
    bool is_ruling;             /* nothing but brackets, or a line such as +---+---+ */
    bool is_short_run;          /* one word that may be a row with its cells run together: 1X3 */
} LineSummary;

LineSummary line_summary(Span line);

Span line_without_comment(Span line);
Span line_comment(Span line); /* without its # */

/* More than this above the first puzzle are some other file, or an endless one. */
enum { MAX_TITLE_LINES = 100 };

/* Words, and nothing that might be a mistyped puzzle. */
bool line_is_title(const LineSummary *summary);

#endif
