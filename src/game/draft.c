#include "game/draft.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

Puzzle draft_fresh(const Rules *rules)
{
    if (rules->type->kind == KIND_SOLITAIRE)
        return (Puzzle){*rules, solitaire_position((const uint8_t[]){26, 27, 34, 35}),
                        solitaire_position((const uint8_t[]){28, 29, 36, 37})};
    return (Puzzle){*rules, sliding_usual_goal(rules), sliding_usual_goal(rules)};
}

void draft_swap(Position *position, int a, int b)
{
    const uint8_t kept = position->cells[a];
    position->cells[a] = position->cells[b];
    position->cells[b] = kept;
}

void draft_shuffle(const Rules *rules, Position *position, Random *random)
{
    for (int count = rules->cell_count; count > 1; count--)
        draft_swap(position, count - 1, (int)random_below(random, (uint64_t)count));
}

/* Any two tiles will do, since a swap changes the parity of the inversions. */
Move draft_fix(const Puzzle *puzzle)
{
    uint8_t last[3] = {0};
    size_t count = 0;
    for (uint8_t cell = (uint8_t)puzzle->rules.cell_count; count < COUNT_OF(last) && cell > 0;
         cell--)
        if (puzzle->start.cells[cell - 1] != EMPTY)
            last[count++] = (uint8_t)(cell - 1);
    Position fixed = puzzle->start;
    draft_swap(&fixed, last[0], last[1]);
    return position_equal(&puzzle->rules, &fixed, &puzzle->goal) ? (Move){last[2], last[1]}
                                                                 : (Move){last[1], last[0]};
}

static void relabel(const Rules *rules, Position *position)
{
    KeyWord key[MAX_KEY_WORDS];
    rules->type->pack(rules, position, key);
    rules->type->unpack(rules, key, position);
}

Puzzle draft_finish(const Puzzle *puzzle)
{
    Puzzle finished = *puzzle;
    relabel(&finished.rules, &finished.start);
    relabel(&finished.rules, &finished.goal);
    return finished;
}
