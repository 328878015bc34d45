/* Files of puzzles, as docs/notation.md describes them: lists, tables, grids, labelled boards and
 * counted cases. Lists and tables are read as they arrive. */
#ifndef HALFWAY_FORMAT_PUZZLE_FILE_H
#define HALFWAY_FORMAT_PUZZLE_FILE_H

#include "format/stream.h"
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

typedef struct {
    EntryType type;
    SpareNumbers spare; /* if numbers were ignored */
    unsigned long line;
    Puzzle puzzle;
    Span comment; /* on its first line; valid until the next entry is read */
    bool goal_assumed;
    bool goal_left_out;     /* and that although the file has a column for it */
    bool is_lone_grid;      /* the file's one puzzle, drawn row by row */
    bool is_one_of_several; /* as a count, a label, an index or a header has said */
    bool numbers_ignored;   /* the first puzzle that has an index or a length beside it */
    hw_error error;         /* the message of every type but ENTRY_PUZZLE */
} Entry;

typedef struct PuzzleFile PuzzleFile;

/* With a `goal`, the file holds starts for it. It may be NULL. */
MUST_USE PuzzleFile *puzzle_file_new(ByteSource source, const Goal *goal);
void puzzle_file_free(PuzzleFile *file);

/* False at the end. In a list or a table it waits for no input beyond the entry's own. */
bool puzzle_file_next(PuzzleFile *file, Entry *entry);

/* How many bytes of the source the entries so far have come from. */
uint64_t puzzle_file_offset(const PuzzleFile *file);

#endif
