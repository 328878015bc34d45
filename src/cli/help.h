/* The text of --help, made from the tables of commands and options. */
#ifndef HALFWAY_CLI_HELP_H
#define HALFWAY_CLI_HELP_H

#include "cli/command.h"

/* The menu's help is that of the whole program. */
void help_print(const Command *command, Buffer *out);

#endif
