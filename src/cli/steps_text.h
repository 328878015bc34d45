/* Every board on the way, drawn in plain text. */
#ifndef HALFWAY_CLI_STEPS_TEXT_H
#define HALFWAY_CLI_STEPS_TEXT_H

#include "rules/path.h"

/* The start and the board after each move, each under an empty line and a caption. */
void steps_print(const Puzzle *puzzle, const Path *path, Buffer *out);

#endif
