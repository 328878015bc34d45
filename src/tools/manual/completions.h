/* The parts of the shells' completions that come from the tables of commands and options. */
#ifndef HALFWAY_TOOLS_MANUAL_COMPLETIONS_H
#define HALFWAY_TOOLS_MANUAL_COMPLETIONS_H

#include "base/buffer.h"

void completions_print_bash(Buffer *out);
void completions_print_fish(Buffer *out);
void completions_print_zsh(Buffer *out);

#endif
