/* The pattern databases that searches share. It builds each when it is first ordered.
 *
 * The library touches no files. An owner who keeps tables between runs says so, and must then run
 * the bank's errands between steps: a table is not built before the owner has had a look for it. */
#ifndef HALFWAY_SEARCH_PATTERNS_PATTERN_BANK_H
#define HALFWAY_SEARCH_PATTERNS_PATTERN_BANK_H

#include "search/patterns/pattern_split.h"

/* All zeros is a bank for one thread, without a cache or a limit. */
typedef struct {
    bool kept;
    size_t threads;            /* to build on */
    Memory *memory;            /* must outlast the bank; may be NULL */
    const char *const *splits; /* NULL for STANDARD_SPLITS */
} BankOptions;

typedef enum {
    TABLES_NONE, /* there are none for such a board, or no memory for them */
    TABLES_UNORDERED,
    TABLES_COMING,
    TABLES_READY,
} TableSupply;

typedef enum { ERRAND_NONE, ERRAND_LOAD, ERRAND_SAVE } ErrandKind;

typedef struct {
    ErrandKind kind;
    ShortText name; /* fit for a file */
    void *bytes;    /* to fill, or to keep */
    size_t size;
} Errand;

typedef struct PatternBank PatternBank;

MUST_USE PatternBank *bank_new(const BankOptions *options);
void bank_free(PatternBank *bank);

/* Both fill in `estimate` when the tables for the puzzle's goal are ready. They stay for good. */
TableSupply bank_find(const PatternBank *bank, const Puzzle *puzzle, PatternEstimate *estimate);
TableSupply bank_order(PatternBank *bank, const Puzzle *puzzle, PatternEstimate *estimate);

/* Does about `budget` expansions' worth of building on each thread. */
void bank_work(PatternBank *bank, size_t budget);

/* Whether tables are being built, and if so how far they have come, from 0 to 1. */
bool bank_progress(const PatternBank *bank, double *share);

/* How many expansions a search should try without tables before it orders them; and what one has
 * spent so. Many easy puzzles together are worth the tables too. */
uint64_t bank_trial_budget(const PatternBank *bank);
void bank_note_trial(PatternBank *bank, uint64_t expanded);

/* The next errand, and its end. What is loaded is checked, so `succeeded` need not be trusted. */
Errand bank_errand(const PatternBank *bank);
void bank_errand_done(PatternBank *bank, bool succeeded);

#endif
