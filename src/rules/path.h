/* A sequence of moves, which grows as needed: a solution, or the moves of a game. */
#ifndef HALFWAY_RULES_PATH_H
#define HALFWAY_RULES_PATH_H

#include "base/buffer.h"
#include "base/memory.h"
#include "rules/rules.h"

/* All zeros is an empty path. */
typedef struct {
    Move *moves;
    size_t length;
    size_t capacity;
    Memory *memory; /* the allocator of the job that owns it, if one does */
} Path;

/* These return false when memory runs out. */
MUST_USE bool path_push(Path *path, Move move);
MUST_USE bool path_append(Path *path, const Path *tail);

/* Turns a path into the way back: the opposite moves in the opposite order. */
void path_reverse(Path *path);
void path_free(Path *path);

/* Where the first `count` moves lead. */
Position path_position(const Rules *rules, const Path *path, const Position *start, size_t count);

/* The index of the first move that differs, or the length of the shorter path. */
size_t paths_first_difference(const Path *a, const Path *b);

/* Moves `first` to `end` - 1 in the puzzle's notation. */
void path_print(const Rules *rules, const Path *path, size_t first, size_t end, Buffer *out);

/* The start and the board after each move as plain text, each under an empty line and a caption. */
void path_print_steps(const Puzzle *puzzle, const Path *path, Buffer *out);

#endif
