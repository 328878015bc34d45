/* What `auto` does on sliding boards of more than ten cells: it runs conflict_search.h, and then
 * pattern_search.h where there are tables. The method itself is BIG_BOARD, in method.h. */
#ifndef HALFWAY_PUZZLES_SLIDING_BIG_BIG_BOARD_H
#define HALFWAY_PUZZLES_SLIDING_BIG_BIG_BOARD_H

#include "search/search.h"

/* Whether the search's next step may change a bank that other searches share. */
bool big_board_needs_pool(const Search *search);

#endif
