#include "support/banks.h"

#include "support/puzzles.h"
#include "support/solving.h"
#include "support/testing.h"

const char *const SMALL_SPLITS[] = {
    ".aab/aabb/acbb/cccc",
    "a.ab/aabb/acbb/cccc",
    "aaab/a.bb/acbb/cccc",
    NULL,
};

PatternBank *small_bank(BankOptions options)
{
    if (!options.splits)
        options.splits = SMALL_SPLITS;
    PatternBank *bank = bank_new(&options);
    assert_non_null(bank);
    return bank;
}

PatternEstimate bank_filled_for(PatternBank *bank, const Puzzle *puzzle)
{
    PatternEstimate estimate;
    while (bank_order(bank, puzzle, &estimate) == TABLES_COMING)
        bank_work(bank, 5000);
    assert_int_equal(bank_find(bank, puzzle, &estimate), TABLES_READY);
    return estimate;
}

SearchOptions options_with_bank(PatternBank *bank)
{
    SearchOptions options = options_for(ALGORITHM_AUTO, TURNS_SMALLER);
    options.bank = bank;
    return options;
}

Puzzle hard_fifteen(void)
{
    return puzzle_from("10,2,5,11/1,8,14,15/9,6,X,3/4,13,12,7");
}
