#include "boards/intent.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>

PRINTF_LIKE(1, 2)
static Intent refuse(const char *format, ...)
{
    Intent intent = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(intent.refusal, sizeof intent.refusal, format, arguments);
    va_end(arguments);
    return intent;
}

static bool in_line(const Rules *rules, int a, int b)
{
    return a / rules->width == b / rules->width || a % rules->width == b % rules->width;
}

static Intent hop(const Rules *rules, const Position *position, int piece, Direction direction)
{
    Intent intent = {.count = 1};
    if (solitaire_piece_move(position, (uint8_t)piece, direction, &intent.moves[0]))
        return intent;
    const ShortText name = solitaire_square_name(piece);
    const int next = rules_neighbour(rules, piece, direction);
    if (next < 0)
        return refuse("%s cannot go %s: that is off the board.", name.text,
                      direction_name(direction));
    const int landing = rules_neighbour(rules, next, direction);
    if (landing < 0)
        return refuse("%s cannot jump over %s: it would land off the board.", name.text,
                      solitaire_square_name(next).text);
    return refuse("%s cannot jump over %s: %s is taken, and a jump clears only one piece.",
                  name.text, solitaire_square_name(next).text, solitaire_square_name(landing).text);
}

Intent intent_of_arrow(const Rules *rules, const Position *position, int piece, Direction direction)
{
    static const char *const COMES_FROM[DIRECTION_COUNT] = {"above", "to the right of",
                                                            "to the left of", "below"};
    if (rules->type->kind == KIND_SOLITAIRE)
        return hop(rules, position, piece, direction);
    Intent intent = {.count = 1};
    if (sliding_blank_move(rules, position, direction_opposite(direction), &intent.moves[0]))
        return intent;
    return refuse("No tile can slide %s: there is none %s the blank.", direction_name(direction),
                  COMES_FROM[direction]);
}

Intent intent_of_blank(const Rules *rules, const Position *position, Direction direction)
{
    Intent intent = {.count = 1};
    if (sliding_blank_move(rules, position, direction, &intent.moves[0]))
        return intent;
    return refuse("The blank cannot go %s: that is off the board.", direction_name(direction));
}

static Intent slide_line(const Rules *rules, const Position *position, int cell)
{
    uint8_t blank = sliding_blank(rules, position);
    if (cell == blank)
        return refuse("That is the blank. Click a tile in line with it.");
    if (!in_line(rules, cell, blank))
        return refuse("Tile %d cannot slide: it is not in line with the blank.",
                      position->cells[cell]);
    const Direction toward_tile = move_direction(rules, (Move){blank, (uint8_t)cell});
    Intent intent = {0};
    while (blank != cell) {
        const uint8_t next = (uint8_t)rules_neighbour(rules, blank, toward_tile);
        intent.moves[intent.count++] = (Move){next, blank};
        blank = next;
    }
    return intent;
}

Intent intent_of_cell(const Rules *rules, const Position *position, int piece, int cell)
{
    if (rules->type->kind == KIND_SLIDING)
        return slide_line(rules, position, cell);
    const Move move = {(uint8_t)piece, (uint8_t)cell};
    if (move_is_legal(rules, position, move))
        return (Intent){.moves = {move}, .count = 1};
    return refuse("%s cannot reach %s: %s.", solitaire_square_name(piece).text,
                  solitaire_square_name(cell).text,
                  position->cells[cell] != EMPTY
                      ? "that square is taken"
                      : "it steps one square straight, or jumps one piece");
}

static void list_words(const ShortText *words, size_t count, Buffer *out)
{
    for (size_t i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? ", " : " or ";
        buffer_printf(out, "%s%s", i == 0 ? " " : joint, words[i].text);
    }
}

void intent_list_choices(const Position *position, int piece, Buffer *out)
{
    static const Direction ORDER[] = {LEFT, RIGHT, UP, DOWN};
    ShortText steps[DIRECTION_COUNT];
    ShortText jumps[DIRECTION_COUNT];
    size_t step_count = 0;
    size_t jump_count = 0;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        Move move;
        if (!solitaire_piece_move(position, (uint8_t)piece, ORDER[i], &move))
            continue;
        if (solitaire_jumped_cell(move) >= 0)
            jumps[jump_count++] = solitaire_square_name(solitaire_jumped_cell(move));
        else
            snprintf(steps[step_count++].text, sizeof steps[0].text, "%s",
                     direction_name(ORDER[i]));
    }
    buffer_printf(out, "%s can", solitaire_square_name(piece).text);
    buffer_put(out, step_count > 0 ? " step" : "");
    list_words(steps, step_count, out);
    if (jump_count > 0)
        buffer_put(out, step_count > 0 ? ", or jump over" : " jump over");
    list_words(jumps, jump_count, out);
    buffer_put(out, step_count + jump_count > 0 ? "." : "not move.");
}
