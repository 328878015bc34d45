/* What `auto` does on sliding boards of more than ten cells: it runs conflict_search.h, and then
 * pattern_search.h where there are tables. */
#ifndef HALFWAY_PUZZLES_SLIDING_BIG_BIG_BOARD_H
#define HALFWAY_PUZZLES_SLIDING_BIG_BIG_BOARD_H

#include "search/method.h"

extern const SearchMethod BIG_BOARD;

/* Whether the search's next step may change a bank that other searches share. */
bool big_board_needs_pool(const Search *search);

#endif
