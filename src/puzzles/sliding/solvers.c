/* The solvers of sliding boards, by size. Eight is read from a table. Other boards of up to ten
 * cells are small enough for the generic solvers. Larger ones have those of big/. */
#include "search/solvers.h"

#include "puzzles/sliding/big/big_board.h"
#include "puzzles/sliding/big/quick.h"
#include "puzzles/sliding/eight.h"
#include "puzzles/sliding/sliding.h"

/* Each move is one look at the table, which counts as an expansion. */
static bool begin_eight(Search *search)
{
    const Puzzle *puzzle = &search->puzzle;
    SearchResult *result = &search->result;
    const EightAnswer answer = eight_solve(&puzzle->start, &puzzle->goal);
    result->expanded = result->bound = answer.length;
    if (answer.length > search->options.max_moves) {
        search_conclude(search, HW_TOO_LONG);
        return true;
    }
    result->meeting = answer.length;
    search_conclude(search, HW_OK);
    Position here = puzzle->start;
    for (size_t i = 0; i < answer.length; i++) {
        const Move move = eight_move(&here, answer.moves[i]);
        if (!path_push(&result->path, move))
            return false;
        position_apply(&puzzle->rules, &here, move);
    }
    return true;
}

static const SearchMethod EIGHT_TABLE = {0, begin_eight, NULL, NULL};

static const PuzzleSolvers *solvers_by_size(const Rules *rules)
{
    static const PuzzleSolvers EIGHT = {.fastest = &EIGHT_TABLE, .few_transpositions = true};
    static const PuzzleSolvers SMALL = {.quick = &QUICK, .few_transpositions = true};
    static const PuzzleSolvers BIG = {
        .fastest = &BIG_BOARD,
        .quick = &QUICK,
        .changes_pool = big_board_needs_pool,
        .few_transpositions = true,
    };
    if (rules->rank_count == 0)
        return &BIG;
    return rules->cell_count == EIGHT_CELLS ? &EIGHT : &SMALL;
}

const PuzzleSolvers SLIDING_SOLVERS = {.for_rules = solvers_by_size};
