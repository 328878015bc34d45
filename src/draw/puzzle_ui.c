#include "draw/puzzle_ui.h"

#include <stdio.h>

Intent intent_refuse(const char *format, ...)
{
    Intent intent = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(intent.refusal, sizeof intent.refusal, format, arguments);
    va_end(arguments);
    return intent;
}

static size_t registry_index(const Rules *rules)
{
    size_t index = 0;
    while (PUZZLE_UIS[index] && PUZZLE_UIS[index]->offers[0].rules().type != rules->type)
        index++;
    return index;
}

const PuzzleUi *puzzle_ui(const Rules *rules)
{
    return PUZZLE_UIS[registry_index(rules)];
}

Puzzle puzzle_sample(const Rules *rules)
{
    return puzzle_ui(rules)->sample(rules);
}

static size_t offer_count(const PuzzleUi *ui)
{
    size_t count = 0;
    while (ui->offers && ui->offers[count].rules)
        count++;
    return count;
}

const GameOffer *game_offer(size_t index)
{
    bool any = true;
    for (size_t round = 0; any; round++) {
        any = false;
        for (const PuzzleUi *const *ui = PUZZLE_UIS; *ui; ui++) {
            if (round >= offer_count(*ui))
                continue;
            if (index-- == 0)
                return &(*ui)->offers[round];
            any = true;
        }
    }
    return NULL;
}

Rules puzzle_next_kind(const Rules *rules)
{
    size_t index = registry_index(rules);
    do
        index = PUZZLE_UIS[index + 1] ? index + 1 : 0;
    while (offer_count(PUZZLE_UIS[index]) == 0);
    return PUZZLE_UIS[index]->offers[0].rules();
}
