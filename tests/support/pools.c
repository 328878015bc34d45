#include "support/pools.h"

#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

const char *const SMALL_SPLITS[] = {
    ".aab/aabb/acbb/cccc",
    "a.ab/aabb/acbb/cccc",
    "aaab/a.bb/acbb/cccc",
    NULL,
};

TablePool *small_pool(TablePoolOptions options)
{
    if (!options.variant)
        options.variant = SMALL_SPLITS;
    TablePool *pool = table_pool_new(&options);
    assert_non_null(pool);
    return pool;
}

PatternEstimate pool_filled_for(TablePool *pool, const Puzzle *puzzle)
{
    PatternEstimate estimate;
    while (pattern_tables_order(pool, puzzle, &estimate) == TABLES_COMING)
        table_pool_work(pool, 5000);
    assert_int_equal(pattern_tables_find(pool, puzzle, &estimate), TABLES_READY);
    return estimate;
}

SearchOptions options_with_pool(TablePool *pool)
{
    SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    options.pool = pool;
    return options;
}

Puzzle hard_fifteen(void)
{
    return puzzle_from("10,2,5,11/1,8,14,15/9,6,X,3/4,13,12,7");
}
