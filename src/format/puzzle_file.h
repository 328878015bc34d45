/* Files of puzzles, as docs/notation.md describes them. Their form follows from their lines, and
 * never from how those arrive. */
#ifndef HALFWAY_FORMAT_PUZZLE_FILE_H
#define HALFWAY_FORMAT_PUZZLE_FILE_H

#include "format/entry.h"
#include "format/stream.h"

/* What the user has said about a file. All zeros is nothing. */
typedef struct {
    const Goal *goal;  /* the file holds starts for it */
    DrawingKey key;    /* with a type, the file is a drawing */
    bool has_sections; /* inside a list, a comment such as "# Target" heads some and is no label */
} FileOptions;

typedef struct PuzzleFile PuzzleFile;

/* `options` may be NULL. */
MUST_USE PuzzleFile *puzzle_file_new(ByteSource source, const FileOptions *options);
void puzzle_file_free(PuzzleFile *file);

/* False at the end. Once a file is known to be a list or a table, this waits for no input beyond
 * the entry's own. */
bool puzzle_file_next(PuzzleFile *file, Entry *entry);

/* Whether it has read part of a puzzle, and needs more lines to answer. */
bool puzzle_file_is_holding(const PuzzleFile *file);

/* How many bytes of the source the entries so far have come from. */
uint64_t puzzle_file_offset(const PuzzleFile *file);

/* The only puzzle of a file, or else a bad or a failed entry. Notes on other lines are dropped. */
void puzzle_file_read_one(PuzzleFile *file, Entry *entry);

#endif
