#include "support/puzzles.h"

#include "puzzles/notation.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/testing.h"

Puzzle puzzle_from(const char *text)
{
    Puzzle puzzle;
    hw_error error;
    if (puzzle_parse(span_of(text), &puzzle, NULL, &error) != HW_OK)
        fail_msg("%s: %s", text, error.message);
    return puzzle;
}

Position random_position(Random *random, const Rules *rules)
{
    Position shuffled = {{0}};
    for (uint8_t cell = 0; cell < rules->cell_count; cell++) {
        const uint64_t other = random_below(random, cell + 1U);
        shuffled.cells[cell] = shuffled.cells[other];
        shuffled.cells[other] = cell;
    }
    return rules->type == &SOLITAIRE_PUZZLE ? solitaire_position(shuffled.cells) : shuffled;
}

Position random_walk(Random *random, const Rules *rules, const Position *from, unsigned steps)
{
    Position position = *from;
    Move undo = {0, 0};
    while (steps > 0) {
        Move moves[MAX_MOVES];
        const size_t count = rules->type->moves(rules, &position, moves);
        const Move move = moves[random_below(random, count)];
        if (move_equal(move, undo))
            continue;
        position_apply(rules, &position, move);
        undo = move_reversed(move);
        steps--;
    }
    return position;
}

Puzzle random_puzzle(Random *random, const Rules *rules)
{
    Puzzle puzzle = {.rules = *rules, .start = random_position(random, rules)};
    do
        puzzle.goal = random_position(random, rules);
    while (!puzzle_solvable(&puzzle));
    return puzzle;
}

Puzzle random_near_puzzle(Random *random, const Rules *rules, unsigned steps)
{
    Puzzle puzzle = {.rules = *rules, .start = random_position(random, rules)};
    puzzle.goal = random_walk(random, rules, &puzzle.start, steps);
    return puzzle;
}
