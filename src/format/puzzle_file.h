/* Files of puzzles: one a line, or a single one drawn as grids. They are read as they arrive. */
#ifndef HALFWAY_FORMAT_PUZZLE_FILE_H
#define HALFWAY_FORMAT_PUZZLE_FILE_H

#include "format/stream.h"
#include "rules/rules.h"

typedef enum {
    ENTRY_PUZZLE,
    ENTRY_BAD,     /* what should have been a puzzle; the rest of the file can still be read */
    ENTRY_SKIPPED, /* a title or a header, which the user should hear of */
    ENTRY_FAILED,  /* the file cannot be read any further; nothing follows */
} EntryType;

typedef struct {
    EntryType type;
    unsigned long line;
    Puzzle puzzle;
    bool goal_assumed;
    bool goal_left_out; /* and that although the file has a column for it */
    hw_error error;     /* the message of every type but ENTRY_PUZZLE */
} Entry;

typedef struct PuzzleFile PuzzleFile;

/* With `towards`, the file holds starts for that puzzle's goal. It may be NULL. */
MUST_USE PuzzleFile *puzzle_file_new(ByteSource source, const Puzzle *towards);
void puzzle_file_free(PuzzleFile *file);

/* False at the end. It waits for no input beyond the entry's own line, except in a grid. */
bool puzzle_file_next(PuzzleFile *file, Entry *entry);

/* How many bytes of the source the entries so far have come from. */
uint64_t puzzle_file_offset(const PuzzleFile *file);

#endif
