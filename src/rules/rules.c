#include "rules/rules.h"

#include <stdio.h>

bool rules_equal(const Rules *a, const Rules *b)
{
    return a->type->kind == b->type->kind && a->width == b->width && a->height == b->height;
}

bool rules_are_eight(const Rules *rules)
{
    return rules->width == 3 && rules->height == 3;
}

ShortText rules_title(const Rules *rules)
{
    if (rules->type->kind == KIND_SOLITAIRE)
        return (ShortText){"Solitaire"};
    if (rules_are_eight(rules))
        return (ShortText){"Eight"};
    if (rules->width == 4 && rules->height == 4)
        return (ShortText){"Fifteen"};
    ShortText title;
    snprintf(title.text, sizeof title.text, "%d×%d", rules->width, rules->height);
    return title;
}

int rules_neighbour(const Rules *rules, int cell, Direction direction)
{
    const int row = cell / rules->width + (direction == DOWN) - (direction == UP);
    const int column = cell % rules->width + (direction == RIGHT) - (direction == LEFT);
    if (row < 0 || row >= rules->height || column < 0 || column >= rules->width)
        return -1;
    return row * rules->width + column;
}

const char *direction_name(Direction direction)
{
    static const char *const NAMES[DIRECTION_COUNT] = {"down", "left", "right", "up"};
    return NAMES[direction];
}

Direction direction_opposite(Direction direction)
{
    return (Direction)(UP - direction);
}

bool position_equal(const Rules *rules, const Position *a, const Position *b)
{
    KeyWord key_a[MAX_KEY_WORDS];
    KeyWord key_b[MAX_KEY_WORDS];
    rules->type->pack(rules, a, key_a);
    rules->type->pack(rules, b, key_b);
    return key_equal(key_a, key_b, rules->key_words);
}

PositionText position_text(const Rules *rules, const Position *position)
{
    return rules->type->print_position(rules, position);
}

bool move_equal(Move a, Move b)
{
    return a.from == b.from && a.to == b.to;
}

bool move_is_legal(const Rules *rules, const Position *position, Move move)
{
    Move legal[MAX_MOVES];
    const size_t count = rules->type->moves(rules, position, legal);
    for (size_t i = 0; i < count; i++)
        if (move_equal(legal[i], move))
            return true;
    return false;
}

Move move_reversed(Move move)
{
    return (Move){move.to, move.from};
}

Direction move_direction(const Rules *rules, Move move)
{
    if (move.from / rules->width == move.to / rules->width)
        return move.to > move.from ? RIGHT : LEFT;
    return move.to > move.from ? DOWN : UP;
}

ShortText move_text(const Rules *rules, Move move)
{
    return rules->type->print_move(rules, move);
}

Move move_between(const Rules *rules, const KeyWord *from, const KeyWord *to)
{
    Position before;
    Position after;
    rules->type->unpack(rules, from, &before);
    rules->type->unpack(rules, to, &after);
    Move move = {0, 0};
    for (uint8_t cell = 0; cell < rules->cell_count; cell++) {
        if (before.cells[cell] != EMPTY && after.cells[cell] == EMPTY)
            move.from = cell;
        if (before.cells[cell] == EMPTY && after.cells[cell] != EMPTY)
            move.to = cell;
    }
    return move;
}

PuzzleText puzzle_text(const Puzzle *puzzle)
{
    PuzzleText printed;
    snprintf(printed.text, sizeof printed.text, "%s:%s",
             position_text(&puzzle->rules, &puzzle->start).text,
             position_text(&puzzle->rules, &puzzle->goal).text);
    return printed;
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b)
{
    return rules_equal(&a->rules, &b->rules) && position_equal(&a->rules, &a->start, &b->start) &&
           position_equal(&a->rules, &a->goal, &b->goal);
}

bool puzzle_solvable(const Puzzle *puzzle)
{
    return puzzle->rules.type->solvable(&puzzle->rules, &puzzle->start, &puzzle->goal);
}
