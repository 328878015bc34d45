#include "rules/rules.h"

#include <stdio.h>
#include <string.h>

bool rules_equal(const Rules *a, const Rules *b)
{
    return a->type == b->type && a->width == b->width && a->height == b->height &&
           a->data_size == b->data_size && memcmp(a->data, b->data, a->data_size) == 0;
}

ShortText rules_title(const Rules *rules)
{
    const NamedKind *kind = rules->type->kinds;
    while (rules_can_resize(rules) && kind->name &&
           (kind->width != rules->width || kind->height != rules->height))
        kind++;
    ShortText title;
    if (kind->name)
        snprintf(title.text, sizeof title.text, "%s", kind->title);
    else
        snprintf(title.text, sizeof title.text, "%d×%d", rules->width, rules->height);
    return title;
}

const char *rules_description(const Rules *rules)
{
    return rules->type->description ? rules->type->description : rules->type->kinds->title;
}

Rules rules_of_kind(const PuzzleType *type, const NamedKind *kind)
{
    return type->make_rules(kind->width, kind->height);
}

bool rules_can_resize(const Rules *rules)
{
    return rules->type->max_side > 0;
}

Rules rules_resized(const Rules *rules, int width, int height)
{
    const PuzzleType *type = rules->type;
    if (!rules_can_resize(rules))
        return *rules;
    return type->make_rules((unsigned)clamp_int(width, type->min_side, type->max_side),
                            (unsigned)clamp_int(height, type->min_side, type->max_side));
}

unsigned rules_branching(const Rules *rules)
{
    return rules->type->branching > 0 ? rules->type->branching : MAX_MOVES;
}

bool rules_default_goal(const Rules *rules, Position *goal)
{
    if (rules->type->default_goal)
        *goal = rules->type->default_goal(rules);
    return rules->type->default_goal != NULL;
}

Puzzle rules_example(const Rules *rules)
{
    if (rules->type->example)
        return rules->type->example(rules);
    Position goal = {{EMPTY}};
    rules_default_goal(rules, &goal);
    return (Puzzle){*rules, goal, goal};
}

const Heuristic *rules_heuristic(const Rules *rules, size_t index)
{
    for (const Heuristic *at = rules->type->heuristics; at && at->name; at++)
        if (index-- == 0)
            return at;
    return NULL;
}

const char *direction_name(Direction direction)
{
    static const char *const NAMES[] = {"down", "left", "right", "up", ""};
    return NAMES[direction];
}

Direction direction_opposite(Direction direction)
{
    return direction == NO_DIRECTION ? NO_DIRECTION : (Direction)(UP - direction);
}

bool position_equal(const Rules *rules, const Position *a, const Position *b)
{
    KeyWord key_a[MAX_KEY_WORDS];
    KeyWord key_b[MAX_KEY_WORDS];
    rules->type->pack(rules, a, key_a);
    rules->type->pack(rules, b, key_b);
    return key_equal(key_a, key_b, rules->key_words);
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
    return rules->type->direction ? rules->type->direction(rules, move) : NO_DIRECTION;
}

Move move_between(const Rules *rules, const KeyWord *from, const KeyWord *to)
{
    Position position;
    Move moves[MAX_MOVES];
    KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
    rules->type->unpack(rules, from, &position);
    rules->type->moves(rules, &position, moves);
    const size_t count = rules->type->expand(rules, from, children);
    for (size_t i = 0; i < count; i++)
        if (key_equal(&children[i * rules->key_words], to, rules->key_words))
            return moves[i];
    return (Move){0, 0};
}

bool puzzle_equal(const Puzzle *a, const Puzzle *b)
{
    return rules_equal(&a->rules, &b->rules) && position_equal(&a->rules, &a->start, &b->start) &&
           position_equal(&a->rules, &a->goal, &b->goal);
}

bool puzzle_solvable(const Puzzle *puzzle)
{
    const PuzzleType *type = puzzle->rules.type;
    return !type->solvable || type->solvable(&puzzle->rules, &puzzle->start, &puzzle->goal);
}

void puzzle_explain_unsolvable(const Puzzle *puzzle, Buffer *out)
{
    if (puzzle->rules.type->explain_unsolvable)
        puzzle->rules.type->explain_unsolvable(puzzle, out);
    else
        buffer_put(out, "no sequence of moves leads from the start to the goal");
}

static size_t packed_bytes(const Rules *rules)
{
    return min_size(rules->key_words * sizeof(KeyWord), MAX_CELLS);
}

void position_pack_bytes(const Rules *rules, const Position *position, KeyWord *key)
{
    key[rules->key_words - 1] = 0;
    memcpy(key, position->cells, packed_bytes(rules));
}

void position_unpack_bytes(const Rules *rules, const KeyWord *key, Position *position)
{
    *position = (Position){{EMPTY}};
    memcpy(position->cells, key, packed_bytes(rules));
}

size_t key_expand_by_moves(const Rules *rules, const KeyWord *key, KeyWord *children)
{
    const PuzzleType *type = rules->type;
    Position position;
    Move moves[MAX_MOVES];
    type->unpack(rules, key, &position);
    const size_t count = type->moves(rules, &position, moves);
    for (size_t i = 0; i < count; i++) {
        type->apply(&position, moves[i]);
        type->pack(rules, &position, children + i * rules->key_words);
        type->apply(&position, move_reversed(moves[i]));
    }
    return count;
}

int rules_neighbour(const Rules *rules, int cell, Direction direction)
{
    const int row = cell / rules->width + (direction == DOWN) - (direction == UP);
    const int column = cell % rules->width + (direction == RIGHT) - (direction == LEFT);
    if (row < 0 || row >= rules->height || column < 0 || column >= rules->width)
        return -1;
    return row * rules->width + column;
}

Direction move_direction_on_grid(const Rules *rules, Move move)
{
    if (move.from / rules->width == move.to / rules->width)
        return move.to > move.from ? RIGHT : LEFT;
    return move.to > move.from ? DOWN : UP;
}
