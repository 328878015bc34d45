#include "puzzles/registry.h"

#include "puzzles/maze/maze.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "rules/notation.h"

#include <stdio.h>

static const PuzzleType *const TYPES[] = {
    &SLIDING_PUZZLE,
    &SOLITAIRE_PUZZLE,
    &MAZE_PUZZLE,
    &DIAGONAL_MAZE_PUZZLE,
};

const PuzzleType *puzzle_type_at(size_t index)
{
    return index < COUNT_OF(TYPES) ? TYPES[index] : NULL;
}

static size_t count_kinds(const PuzzleType *type)
{
    size_t count = 0;
    while (type->kinds[count].name)
        count++;
    return count;
}

const NamedKind *kind_at(size_t index, Rules *rules)
{
    for (size_t round = 0, rounds = index + 1; round < rounds; round++) {
        for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
            if (round >= count_kinds(TYPES[i]) || index-- > 0)
                continue;
            if (rules)
                *rules = rules_of_kind(TYPES[i], &TYPES[i]->kinds[round]);
            return &TYPES[i]->kinds[round];
        }
    }
    return NULL;
}

Rules default_rules(void)
{
    return rules_of_kind(TYPES[0], TYPES[0]->kinds);
}

Rules rules_of_next_type(const Rules *rules)
{
    for (size_t i = 1; i < COUNT_OF(TYPES); i++)
        if (TYPES[i - 1] == rules->type)
            return rules_of_kind(TYPES[i], TYPES[i]->kinds);
    return default_rules();
}

static hw_status refuse_kind(Span text, hw_error *error)
{
    char names[sizeof error->message] = "";
    size_t length = 0;
    const NamedKind *kind;
    for (size_t i = 0; length < sizeof names && (kind = kind_at(i, NULL)); i++)
        length += (size_t)snprintf(names + length, sizeof names - length, "%s%s", i > 0 ? ", " : "",
                                   kind->name);
    return error_set(error, HW_BAD_INPUT, "%s is not a kind of puzzle; choose %s or WIDTHxHEIGHT",
                     word_quoted(text).text, names);
}

hw_status kind_parse(Span text, Rules *rules, hw_error *error)
{
    text = span_trim(text);
    const NamedKind *kind;
    for (size_t i = 0; (kind = kind_at(i, NULL)); i++) {
        if (word_is(text, kind->name)) {
            kind_at(i, rules);
            return HW_OK;
        }
    }
    BoardSize size;
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (TYPES[i]->max_side > 0 && shape_read(text, &size))
            return size_to_rules(TYPES[i], size, rules, error);
    return refuse_kind(text, error);
}
