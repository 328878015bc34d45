/* The parts of the manual page and of the shells' completions that are made from the program's own
 * tables of commands, options, keys and settings, so that they cannot go out of date. Each function
 * appends the text for one marker in the templates of this folder. */
#ifndef HALFWAY_TOOLS_MANUAL_MANUAL_H
#define HALFWAY_TOOLS_MANUAL_MANUAL_H

#include "base/buffer.h"

void page_print_synopsis(Buffer *out);
void page_print_description(Buffer *out);
void page_print_commands(Buffer *out);
void page_print_keys(Buffer *out);
void page_print_settings(Buffer *out);

void completions_print_bash(Buffer *out);
void completions_print_fish(Buffer *out);
void completions_print_zsh(Buffer *out);

/* Escapes whatever roff would obey, or would typeset so that it could not be pasted. */
void roff_put(Span text, Buffer *out);

#endif
