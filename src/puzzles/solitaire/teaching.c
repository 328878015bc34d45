/* What lessons say about Solitaire: its counts, and its rank in the combinatorial number system,
 * term by term. */
#include "rules/teaching.h"

#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>

static double positions(const Puzzle *puzzle)
{
    return puzzle->rules.rank_count;
}

static double pairs(const Puzzle *puzzle)
{
    (void)puzzle;
    return SOLITAIRE_PIECES * (SOLITAIRE_PIECES - 1) / 2.0;
}

static const PuzzleFigure FIGURES[] = {
    {"positions", "a count of its positions", positions},
    {"reachable", "a count of its positions", positions},
    {"pairs", "pairs of pieces", pairs},
};

static RankWorking rank_working(const Rules *rules, const Position *position)
{
    RankWorking working = {
        .introduction = "The squares are sorted and numbered: a1 is 0, a2 is 1, and so on to h8.",
        .headings = {"square", "its number", "sets"}};
    KeyWord rest;
    for (rules->type->pack(rules, position, &rest); rest; rest &= rest - 1) {
        RankTerm *term = &working.terms[working.count++];
        const uint32_t square = lowest_bit(rest);
        const unsigned pieces = (unsigned)working.count;
        const int cell = (int)(square % SOLITAIRE_SIDE * SOLITAIRE_SIDE + square / SOLITAIRE_SIDE);
        const ShortText name = solitaire_square_name(cell);
        *term = (RankTerm){.cell = cell, .item = name, .digit = square, .value = 1};
        for (uint32_t taken = 0; taken < pieces; taken++)
            term->value = term->value * (square - taken) / (taken + 1);
        snprintf(term->factor.text, sizeof term->factor.text, "C(%u,%u)", (unsigned)square, pieces);
        snprintf(term->explanation, sizeof term->explanation,
                 "C(%u,%u) = %s ways to put %u piece%s on the squares before %s.", (unsigned)square,
                 pieces, text_grouped(term->value).text, pieces, plural(pieces), name.text);
    }
    return working;
}

const PuzzleTeaching SOLITAIRE_TEACHING = {
    .figures = FIGURES,
    .figure_count = COUNT_OF(FIGURES),
    .rank_working = rank_working,
};
