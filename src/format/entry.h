/* What a file yields, and the grammar of a list's line, which the other forms use too:
 *
 *     [NUMBER [NUMBER]] PUZZLE [NUMBER...] [MOVES [NUMBER...]]
 *
 * Each function returns whether it made a puzzle, and otherwise leaves a bad entry with the reason.
 */
#ifndef HALFWAY_FORMAT_ENTRY_H
#define HALFWAY_FORMAT_ENTRY_H

#include "puzzles/notation.h"

typedef enum {
    ENTRY_PUZZLE,
    ENTRY_BAD,     /* what should have been a puzzle; the rest of the file can still be read */
    ENTRY_SKIPPED, /* a title or a header, which the user should hear of */
    ENTRY_FAILED,  /* the file cannot be read any further; nothing follows */
} EntryType;

/* How many numbers, such as an index or a length, stand on each side of a puzzle. */
typedef struct {
    uint8_t before, after;
} SpareNumbers;

/* Its spans are valid until the next entry is read. */
typedef struct {
    EntryType type;
    unsigned long line;
    Puzzle puzzle;
    Span comment; /* on its first line */
    Span name;    /* the label on that line, or a table's field headed so, or its first; or empty */
    Span moves;   /* beside it; `bytes` is NULL if it has no place for any */
    SpareNumbers spare;
    bool has_other_moves; /* in another column, such as a key */
    bool goal_assumed;
    bool is_first_assumed;  /* and no earlier entry has had to say so */
    bool is_one_of_several; /* as a count, a label, an index or a header has said */
    hw_error error;         /* the message; of a puzzle, a note on it, or empty */
} Entry;

/* What may stand in place of moves. */
#define NO_SOLUTION_WORD "unsolvable"

bool entry_refuse(Entry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

/* A puzzle and nothing else. With a `goal`, which may be NULL, the text is a start for it. */
bool entry_from_text(Span text, const Goal *goal, Entry *entry);

/* The entry's `spare` is tried first, which settles a line that has two readings by chance. */
bool entry_from_line(Span text, const Goal *goal, Entry *entry);

#endif
