/* The forms that only a whole file tells: grids, boards with labels, and counted cases.
 *
 *     file  = [COUNT] board... | [SIZE] two grids side by side
 *     board = [LABEL] [SIZE] (the longest run of rows that is a position | a line of a list)
 *
 * The file is read with and without a count and sizes. A reading stands if it accounts for every
 * line. If none does, the first that has the file's shape tells what is wrong. */
#ifndef HALFWAY_FORMAT_BOARDS_H
#define HALFWAY_FORMAT_BOARDS_H

#include "format/entry.h"
#include "format/line.h"

/* All zeros is none. */
typedef struct {
    const Goal *goal; /* for all the starts; or NULL */
    Line *rows;
    size_t count, capacity;
    Buffer text;          /* of the rows last joined */
    struct Board *boards; /* from here on, the reading last tried */
    size_t board_count, case_count, given;
    bool is_whole; /* every board is sound and has its place */
    bool is_counted, has_failed;
} Boards;

/* A line of data, whose text must outlast the boards. */
void boards_add(Boards *boards, const Line *line);

/* Once all are added. `goal_first` is for grids side by side. */
bool boards_next(Boards *boards, bool goal_first, Entry *entry);
void boards_free(Boards *boards);

#endif
