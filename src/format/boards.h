/* The forms that only a whole file tells: grids, boards with labels, and counted cases.
 *
 *     file  = [COUNT] board... | [SIZE] two grids side by side
 *     board = [LABEL] [SIZE] (the longest run of rows that is a position | a line of a list)
 *
 * The file is read with and without a count and sizes. A reading stands if it accounts for every
 * line. If none does, the first that has the file's shape tells what is wrong. */
#ifndef HALFWAY_FORMAT_BOARDS_H
#define HALFWAY_FORMAT_BOARDS_H

#include "format/table.h"

/* The caller fills the first two fields, the rows and the caption. Each array ends with an item of
 * zeros. */
typedef struct {
    const Goal *goal; /* for all the starts; or NULL */
    const Table *header;
    Line *rows, *end;     /* the lines of data */
    Role caption;         /* of a label after the last of them */
    Buffer text;          /* of the rows last joined */
    struct Board *boards; /* from here on, the reading last tried */
    struct Board *next;   /* to be given; NULL until a reading is chosen */
    size_t board_count;
    uint64_t count; /* of cases, if the first row is that; or 0 */
} Boards;

/* Makes room for so many rows. False if there is no memory. */
MUST_USE bool boards_reserve(Boards *file, size_t rows);
bool boards_next(Boards *file, Entry *entry);
void boards_free(Boards *file);

#endif
