/* An answer is a walk through the table of next moves. Each step waits for memory, so the cases of
 * a batch take their steps in turn, and the processor fetches for many of them at once. */
#include "puzzles/sliding/eight.h"

#include "puzzles/sliding/eight_table.h"
#include "puzzles/sliding/sliding.h"

#include <string.h>

static const char LETTERS[] = "dlru"; /* by Direction */

typedef struct {
    EightBoard board;
    uint32_t goal_blank;
    uint32_t answer;
} Walk;

/* Renames the tiles as the table has them. False if they are then in an odd order. */
static bool begin_walk(const EightCase *asked, Walk *walk)
{
    uint8_t goal_cells[EIGHT_CELLS] = {0};
    uint8_t start_cells[EIGHT_CELLS] = {0};
    for (unsigned cell = 0; cell < EIGHT_CELLS; cell++) {
        goal_cells[asked->goal[cell]] = (uint8_t)cell;
        start_cells[asked->start[cell]] = (uint8_t)cell;
    }
    *walk = (Walk){.board.blank = start_cells[EMPTY], .goal_blank = goal_cells[EMPTY]};
    uint32_t seen = 0;
    uint32_t inversions = 0; /* a bit for each, and pairs of them cancel */
    for (uint32_t place = 0; place < EIGHT_CELLS - 1; place++) {
        const uint32_t home = goal_cells[asked->start[place + (place >= walk->board.blank)]];
        const uint32_t name = home - (home > walk->goal_blank);
        walk->board.tiles |= name << EIGHT_TILE_BITS * place;
        inversions ^= seen >> name;
        seen |= 1U << name;
    }
    inversions ^= inversions >> 4;
    inversions ^= inversions >> 2;
    return ((inversions ^ inversions >> 1) & 1) == 0;
}

static bool has_arrived(const Walk *walk)
{
    return ((walk->board.tiles ^ EIGHT_TILES_IN_ORDER) | (walk->board.blank ^ walk->goal_blank)) ==
           0;
}

static Direction next_move(const Walk *walk)
{
    const uint32_t entry = walk->goal_blank * EIGHT_BOARDS + walk->board.blank * EIGHT_ORDERS +
                           EIGHT_HEAD_RANKS[walk->board.tiles % EIGHT_HALVES] +
                           EIGHT_TAIL_RANKS[walk->board.tiles / EIGHT_HALVES];
    const uint32_t word = EIGHT_MOVES[entry / EIGHT_MOVES_PER_WORD];
    return (Direction)(word >> 2 * (entry % EIGHT_MOVES_PER_WORD) & 3);
}

static void solve_batch(const EightCase *cases, size_t count, EightAnswer *answers)
{
    Walk walks[EIGHT_BATCH];
    size_t walking = 0;
    memset(answers, 0, count * sizeof *answers);
    for (uint32_t i = 0; i < count; i++) {
        Walk *walk = &walks[walking];
        answers[i].solvable = begin_walk(&cases[i], walk);
        walk->answer = i;
        walking += answers[i].solvable && !has_arrived(walk);
    }
    for (uint8_t length = 1; walking > 0; length++) {
        size_t kept = 0;
        for (size_t i = 0; i < walking; i++) {
            Walk walk = walks[i];
            const Direction direction = next_move(&walk);
            answers[walk.answer].moves[length - 1] = LETTERS[direction];
            answers[walk.answer].length = length;
            walk.board = eight_slide(walk.board, direction);
            walks[kept] = walk;
            kept += !has_arrived(&walk);
        }
        walking = kept;
    }
}

void eight_solve_all(const EightCase *cases, size_t count, EightAnswer *answers)
{
    for (size_t done = 0; done < count; done += EIGHT_BATCH)
        solve_batch(cases + done, min_size(count - done, EIGHT_BATCH), answers + done);
}

EightAnswer eight_solve(const Position *start, const Position *goal)
{
    EightCase asked;
    EightAnswer answer;
    memcpy(asked.start, start->cells, EIGHT_CELLS);
    memcpy(asked.goal, goal->cells, EIGHT_CELLS);
    solve_batch(&asked, 1, &answer);
    return answer;
}

Move eight_move(const Position *position, char letter)
{
    static const int STEPS[DIRECTION_COUNT] = {[DOWN] = 3, [LEFT] = -1, [RIGHT] = 1, [UP] = -3};
    uint16_t blank = 0;
    while (position->cells[blank] != EMPTY)
        blank++;
    return (Move){(uint16_t)(blank + STEPS[strchr(LETTERS, letter) - LETTERS]), blank};
}
