/* The lines that are held until their file ends, because only all of them tell what they are: one
 * puzzle drawn as grids, boards with labels, or a count and that many cases. One puzzle is tried
 * first. Otherwise the rows are cut into boards, and each start is given its goal. */
#ifndef HALFWAY_FORMAT_HELD_LINES_H
#define HALFWAY_FORMAT_HELD_LINES_H

#include "format/entry.h"

/* All zeros is none. */
typedef struct {
    Grid grid;
    size_t rows_given;       /* how many of the rows have become entries */
    Rows leading_goal;       /* where goals stand before their starts: the last one */
    bool has_label_in_a_row; /* and not only on lines of their own, where one may be a title */
    bool has_boards;         /* they turned out to be several, to be taken in turn */
    bool in_pairs;           /* the boards are start, goal, start, goal */
} HeldLines;

/* Decides what the lines are. True if that made an entry. */
bool held_lines_finish(HeldLines *held, const FileContext *context, Entry *entry);

/* The next start with its goal, if `has_boards` is set and rows are left. */
void held_lines_take_puzzle(HeldLines *held, const FileContext *context, Entry *entry);

#endif
