/* Sliding boards whose distance does not matter: shuffled, or scrambled by random moves. */
#include "deal/method.h"

#include "puzzles/sliding/sliding.h"

static void swap_cells(Position *position, size_t a, size_t b)
{
    const uint8_t kept = position->cells[a];
    position->cells[a] = position->cells[b];
    position->cells[b] = kept;
}

Position dealer_random_tiles(Dealer *dealer, unsigned blank)
{
    const size_t tiles = dealer->spec.rules.cell_count - 1U;
    Position position = sliding_usual_goal(&dealer->spec.rules);
    for (size_t left = tiles; left > 1; left--)
        swap_cells(&position, left - 1, (size_t)random_below(&dealer->random, left));
    swap_cells(&position, tiles, blank);
    return position;
}

static Position random_board(Dealer *dealer)
{
    return dealer_random_tiles(
        dealer, (unsigned)random_below(&dealer->random, dealer->spec.rules.cell_count));
}

/* The given one, or one that is uniform over all boards. */
static void choose_goal(Dealer *dealer)
{
    dealer->puzzle.goal =
        dealer->spec.goal_choice == GOAL_GIVEN ? dealer->spec.goal : random_board(dealer);
}

void dealer_shuffle(Dealer *dealer)
{
    Puzzle *puzzle = &dealer->puzzle;
    choose_goal(dealer);
    puzzle->start = random_board(dealer);
    /* Swapping two tiles pairs each unsolvable board with one solvable board. */
    const size_t first = sliding_blank(&puzzle->rules, &puzzle->start) < 2 ? 2 : 0;
    if (!puzzle_solvable(puzzle))
        swap_cells(&puzzle->start, first, first + 1);
}

unsigned deal_scramble_length(const DealSpec *spec)
{
    switch (spec->difficulty) {
    case DIFFICULTY_EASY: return 12;
    case DIFFICULTY_MEDIUM: return 2U * spec->rules.cell_count;
    case DIFFICULTY_HARD: return 5U * spec->rules.cell_count;
    default: return 100U * spec->rules.cell_count;
    }
}

/* No move undoes the one before it. */
static void scramble(Dealer *dealer)
{
    Puzzle *puzzle = &dealer->puzzle;
    choose_goal(dealer);
    puzzle->start = puzzle->goal;
    int blank = sliding_blank(&puzzle->rules, &puzzle->start);
    int before = -1;
    for (unsigned left = deal_scramble_length(&dealer->spec); left > 0;) {
        const int next = rules_neighbour(&puzzle->rules, blank,
                                         (Direction)random_below(&dealer->random, DIRECTION_COUNT));
        if (next < 0 || next == before)
            continue;
        swap_cells(&puzzle->start, (size_t)blank, (size_t)next);
        before = blank;
        blank = next;
        left--;
    }
}

static bool step(Dealer *dealer, size_t budget)
{
    (void)budget;
    const Puzzle *puzzle = &dealer->puzzle;
    do {
        if (dealer->spec.difficulty == DIFFICULTY_DEFAULT)
            dealer_shuffle(dealer);
        else
            scramble(dealer);
    } while (position_equal(&puzzle->rules, &puzzle->start, &puzzle->goal));
    return true;
}

const DealMethod DEAL_SHUFFLED = {0, step, NULL};
