/* Keeps a pool's tables in the cache folder. What goes wrong there only costs time. */
#ifndef HALFWAY_STORE_TABLE_CACHE_H
#define HALFWAY_STORE_TABLE_CACHE_H

#include "search/table_pool.h"

/* Serves all the pool's requests. Returns 0, or the errno value of a table that was not saved. */
int table_cache_serve(TablePool *pool);

#endif
