/* The lookup tables that searches share. */
#ifndef HALFWAY_SEARCH_TABLE_POOL_H
#define HALFWAY_SEARCH_TABLE_POOL_H

#include "puzzles/sliding/patterns/table_pool.h"

#endif
