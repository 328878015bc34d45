#include "support/histories.h"

#include "puzzles/maze/maze.h"
#include "puzzles/solitaire/solitaire.h"

#include <string.h>

static bool position_is_legal(const Rules *rules, const Position *position)
{
    if (rules->type == &MAZE_PUZZLE || rules->type == &DIAGONAL_MAZE_PUZZLE)
        return maze_square(position) < rules->cell_count &&
               !maze_is_wall(rules, maze_square(position));
    const int labels = rules->type == &SOLITAIRE_PUZZLE ? SOLITAIRE_PIECES : rules->cell_count - 1;
    int counts[UINT8_MAX + 1] = {0};
    for (int cell = 0; cell < rules->cell_count; cell++)
        counts[position->cells[cell]]++;
    for (int label = 1; label <= labels; label++)
        if (counts[label] != 1)
            return false;
    return counts[EMPTY] == rules->cell_count - labels;
}

bool puzzle_is_legal(const Puzzle *puzzle)
{
    return position_is_legal(&puzzle->rules, &puzzle->start) &&
           position_is_legal(&puzzle->rules, &puzzle->goal);
}

static const char *attempt_fault(const Attempt *attempt)
{
    if (!puzzle_is_legal(&attempt->puzzle) || !puzzle_solvable(&attempt->puzzle))
        return "an attempt has no legal, solvable puzzle";
    if (attempt->played > attempt->moves.length || attempt->elapsed < 0)
        return "an attempt's counts are impossible";
    Position position = attempt->puzzle.start;
    for (size_t i = 0; i < attempt->moves.length; i++) {
        if (!move_is_legal(&attempt->puzzle.rules, &position, attempt->moves.moves[i]))
            return "the history has an illegal move";
        position_apply(&attempt->puzzle.rules, &position, attempt->moves.moves[i]);
    }
    return NULL;
}

const char *history_fault(const Game *game)
{
    if (game->current >= game->attempt_count)
        return "there is no present attempt";
    for (size_t i = 0; i < game->attempt_count; i++) {
        const char *fault = attempt_fault(&game->attempts[i]);
        if (fault)
            return fault;
    }
    const Attempt *present = game_attempt(game);
    const Position end = path_position(&present->puzzle.rules, &present->moves,
                                       &present->puzzle.start, present->played);
    if (!position_equal(&present->puzzle.rules, &end, &game->position))
        return "the history does not replay to the board";
    return NULL;
}
