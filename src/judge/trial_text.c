#include "judge/trial_text.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdlib.h>
#include <string.h>

/* A slide off the edge is still meant as left or right. */
ShortText trial_move_text(const Rules *rules, Move move)
{
    if (rules->type == &SLIDING_PUZZLE && abs(move.from - move.to) == 1)
        return (ShortText){{move.from < move.to ? 'l' : 'r'}};
    return move_text(rules, move);
}

static void write_pairing(const Puzzle *puzzle, Buffer *out)
{
    uint8_t from[SOLITAIRE_PIECES] = {0};
    uint8_t to[SOLITAIRE_PIECES] = {0};
    solitaire_cells_by_label(&puzzle->start, from);
    solitaire_cells_by_label(&puzzle->goal, to);
    buffer_put(out, "As written, it must take");
    for (size_t i = 0; i < SOLITAIRE_PIECES; i++)
        buffer_printf(out, " %s to %s%s", solitaire_square_name(from[i]).text,
                      solitaire_square_name(to[i]).text, i + 1 < SOLITAIRE_PIECES ? "," : ".");
}

static void write_goal_order(const Puzzle *puzzle, Buffer *out)
{
    const PositionText written = position_text_as_written(&puzzle->rules, &puzzle->goal);
    const PositionText sorted = position_text(&puzzle->rules, &puzzle->goal);
    buffer_printf(out, "It reads the goal as %s", written.text);
    if (strcmp(written.text, sorted.text) == 0)
        buffer_put(out, ", which happens to be sorted.");
    else
        buffer_printf(out, ". Sorted, that is %s.", sorted.text);
}

void approach_write_reading(Approach approach, const Puzzle *puzzle, Buffer *out)
{
    if (approach == MISTAKE_DISTINCT_PIECES)
        write_pairing(puzzle, out);
    else if (approach == MISTAKE_UNSORTED_GOAL)
        write_goal_order(puzzle, out);
}
