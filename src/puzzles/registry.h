/* The list of all puzzles, and their kinds by name. Adding a puzzle to halfway is one row in
 * registry.c; the parser, the options and the menus find it there. */
#ifndef HALFWAY_PUZZLES_REGISTRY_H
#define HALFWAY_PUZZLES_REGISTRY_H

#include "base/error.h"
#include "rules/rules.h"

/* NULL past the last. */
const PuzzleType *puzzle_type_at(size_t index);

/* The named kinds: each type's usual one, then each one's second, and so on. NULL past the last.
 * `rules` may be NULL. */
const NamedKind *kind_at(size_t index, Rules *rules);

/* The first of them, for when the user names none. */
Rules default_rules(void);

/* The usual kind of the type after this one, round and round. */
Rules rules_of_next_type(const Rules *rules);

/* A kind's name, or WIDTHxHEIGHT for the first type that can be resized. */
MUST_USE hw_status kind_parse(Span text, Rules *rules, hw_error *error);

#endif
