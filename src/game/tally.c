#include "game/tally.h"

enum { TALLY_MEMORY = 128 << 20 };

static bool is_about(const Tally *tally, const Puzzle *puzzle)
{
    return tally->solutions && puzzle_equal(&tally->puzzle, puzzle);
}

bool tally_work(Tally *tally, const Puzzle *puzzle, Advice best, const PatternBank *bank,
                size_t budget)
{
    if (best.certainty != ADVICE_EXACT)
        return false;
    if (!is_about(tally, puzzle)) {
        tally_free(tally);
        *tally = (Tally){*puzzle, solutions_new(puzzle, best.distance, TALLY_MEMORY), false};
        if (tally->solutions)
            solutions_use_tables(tally->solutions, bank);
    }
    if (!tally->solutions || tally->finished)
        return false;
    tally->finished = solutions_step(tally->solutions, budget);
    return true;
}

void tally_free(Tally *tally)
{
    solutions_free(tally->solutions);
    tally->solutions = NULL;
}

ShortText tally_text(const Tally *tally, const Puzzle *puzzle)
{
    if (!is_about(tally, puzzle))
        return (ShortText){""};
    if (!tally->finished)
        return (ShortText){"…"};
    if (solutions_status(tally->solutions) != HW_OK)
        return (ShortText){"not known"};
    const uint64_t count = solutions_count(tally->solutions);
    return count == UINT64_MAX ? (ShortText){"countless"} : text_grouped(count);
}
