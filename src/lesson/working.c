#include "lesson/working.h"

#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>

static Working cantor_working(const Rules *rules, const Position *position)
{
    Working working = {.count = rules->cell_count};
    uint32_t factorial = 1;
    for (size_t after = 0; after < working.count; after++) {
        const size_t cell = working.count - 1 - after;
        Term *term = &working.terms[cell];
        factorial *= after > 0 ? (uint32_t)after : 1;
        for (size_t later = cell + 1; later < working.count; later++)
            term->digit += position->cells[later] < position->cells[cell];
        term->item = text_grouped(position->cells[cell]);
        term->value = term->digit * factorial;
        snprintf(term->factor.text, sizeof term->factor.text, "%zu!", after);
    }
    return working;
}

static Working combination_working(const Rules *rules, const Position *position)
{
    Working working = {0};
    KeyWord rest;
    for (rules->type->pack(rules, position, &rest); rest; rest &= rest - 1) {
        Term *term = &working.terms[working.count++];
        const uint32_t square = lowest_bit(rest);
        *term =
            (Term){.item = solitaire_square_name(
                       (int)(square % SOLITAIRE_SIDE * SOLITAIRE_SIDE + square / SOLITAIRE_SIDE)),
                   .digit = square,
                   .value = 1};
        for (uint32_t taken = 0; taken < working.count; taken++)
            term->value = term->value * (square - taken) / (taken + 1);
        snprintf(term->factor.text, sizeof term->factor.text, "C(%u,%u)", (unsigned)square,
                 (unsigned)working.count);
    }
    return working;
}

Working working_of_rank(const Rules *rules, const Position *position)
{
    return rules->type->kind == KIND_SLIDING ? cantor_working(rules, position)
                                             : combination_working(rules, position);
}

Puzzle puzzle_renamed(const Puzzle *puzzle)
{
    uint8_t names[MAX_CELLS] = {EMPTY};
    uint8_t next = 1;
    for (size_t cell = 0; cell < puzzle->rules.cell_count; cell++)
        if (puzzle->goal.cells[cell] != EMPTY)
            names[puzzle->goal.cells[cell]] = next++;
    Puzzle renamed = *puzzle;
    for (size_t cell = 0; cell < puzzle->rules.cell_count; cell++) {
        renamed.start.cells[cell] = names[puzzle->start.cells[cell]];
        renamed.goal.cells[cell] = names[puzzle->goal.cells[cell]];
    }
    return renamed;
}
