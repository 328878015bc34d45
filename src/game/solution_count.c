#include "game/solution_count.h"

enum { COUNT_MEMORY = 128 << 20 };

static bool is_about(const SolutionCount *solution_count, const Puzzle *puzzle)
{
    return solution_count->solutions && puzzle_equal(&solution_count->puzzle, puzzle);
}

bool solution_count_work(SolutionCount *solution_count, const Puzzle *puzzle, Advice best,
                         const TablePool *pool, size_t budget)
{
    if (best.certainty != ADVICE_EXACT)
        return false;
    if (!is_about(solution_count, puzzle)) {
        solution_count_free(solution_count);
        *solution_count =
            (SolutionCount){*puzzle, solutions_new(puzzle, best.distance, COUNT_MEMORY), false};
        if (solution_count->solutions)
            solutions_use_tables(solution_count->solutions, pool);
    }
    if (!solution_count->solutions || solution_count->finished)
        return false;
    solution_count->finished = solutions_step(solution_count->solutions, budget);
    return true;
}

void solution_count_free(SolutionCount *solution_count)
{
    solutions_free(solution_count->solutions);
    solution_count->solutions = NULL;
}

ShortText solution_count_text(const SolutionCount *solution_count, const Puzzle *puzzle)
{
    if (!is_about(solution_count, puzzle))
        return (ShortText){""};
    if (!solution_count->finished)
        return (ShortText){"…"};
    if (solutions_status(solution_count->solutions) != HW_OK)
        return (ShortText){"not known"};
    const uint64_t count = solutions_count(solution_count->solutions);
    return count == UINT64_MAX ? (ShortText){"countless"} : text_grouped(count);
}
